import assert from 'node:assert/strict';
import { isInDoubt } from '../gate.ts';
import { keyOf } from '../oracle.ts';
import { same } from './same.ts';

const versionsOf = (events) => events.map(({ version }) => version);

export function retryActsOnce(world) {
  /** By call. */
  const commits = new Map();
  const firstAnswers = new Map();
  const retries = new WeakSet();
  return {
    stored({ request, game, events }) {
      if (!request) return;
      assert(!commits.has(keyOf(request)), `${keyOf(request)} was carried out twice.`);
      commits.set(keyOf(request), [game.config.id, versionsOf(events)]);
    },

    sent(sending) {
      const { key } = sending.call;
      if (commits.has(key) || firstAnswers.has(key)) retries.add(sending);
    },

    answered(sending) {
      const { call, update, error } = sending;
      const { key } = call;
      if (isInDoubt(error) || (error && world.isStrayRow(error))) return;
      if (call.isReuse) {
        assert(error?.code === 'REQUEST_ID_REUSED', `${key} was let through with other input.`);
      } else if (error) {
        assert(!retries.has(sending), `A retry of ${key} was refused: ${error.message}`);
      } else {
        const { game, events } = update;
        if (!firstAnswers.has(key)) firstAnswers.set(key, [game.id, events]);
        same([game.id, events], firstAnswers.get(key), `A retry of ${key} got other events.`);
        if (!commits.has(key)) return;
        same([game.id, versionsOf(events)], commits.get(key), `${key} got another call's events.`);
      }
    },
  };
}
