import assert from 'node:assert/strict';
import { viewEvent, viewGame } from '../../../api/engine/table/view.ts';
import { Outage } from '../gate.ts';
import { awaitedIn, isTurnBased } from '../oracle.ts';
import { BOT_DELAY_MS } from '../world.ts';
import { gracePeriod } from './grace.ts';
import { same } from './same.ts';

const withoutClock = (game) => ({ ...game, clock: null, deadline: null });

export function toldMeansStored(world) {
  const { oracle } = world;
  const { hooks, isOverdue } = gracePeriod(world);
  /** By game, the uptime of its last event. */
  const changedAt = new Map();
  return {
    ...hooks,

    told({ viewerId, game: seen, events }) {
      const entry = oracle.entries.get(seen.id);
      const name = `${oracle.nameOf(seen.id)} v${seen.version}`;
      const game = entry?.history[seen.version];
      assert(game, `${viewerId} was told of ${name} before it was stored.`);
      const complaint = `${viewerId} was told of another ${name} than is stored.`;
      same(withoutClock(seen), withoutClock(viewGame(game, viewerId)), complaint);
      const stored = events.map(({ version }) => entry.events[version - 1]);
      same(
        events,
        stored.map((event) => event && viewEvent(game, event, seen.me?.seat ?? null)),
        complaint,
      );
    },

    stored({ game, events, uptime }) {
      if (events.length > 0) changedAt.set(game.config.id, uptime);
      const { name, history } = oracle.entries.get(game.config.id);
      same(withoutClock(game), withoutClock(history.at(-1)), `${name} differs from its events.`);
    },

    reopened(change) {
      const { before, game } = change;
      hooks.reopened(change);
      changedAt.set(game.config.id, world.time.uptime());
      const complaint = `A restart changed ${oracle.nameOf(game.config.id)}.`;
      same(withoutClock(game), withoutClock(before), complaint);
      assert(isTurnBased(game) || game.result, 'A round outlived its server.');
    },

    reported({ fault, gameId }) {
      const isPlanted = fault instanceof Outage || world.isStrayRow(fault, gameId);
      assert(isPlanted, `${oracle.nameOf(gameId)} met a fault: ${fault.stack}`);
    },

    stepped() {
      for (const game of oracle.running) {
        if (!awaitedIn(game).some(({ botLevel }) => botLevel)) continue;
        const isStuck = isOverdue(game, changedAt.get(game.config.id) + BOT_DELAY_MS);
        assert(!isStuck, `The house bot of ${oracle.nameOf(game.config.id)} does not go on.`);
      }
    },
  };
}
