import assert from 'node:assert/strict';
import { errorCodes, Refusal } from '../../../api/engine/refusal.ts';
import { isInDoubt } from '../gate.ts';
import { authorOf, isStopOfBroken, isTurnBased, keyOf } from '../oracle.ts';

const hasOwnChecker = (author) => author === 'house bot' || author === 'tournament';

export function refusalChangesNothing(world) {
  const { oracle } = world;
  const carriedOut = new Set();
  /** The calls whose every sending has been refused. */
  const refused = new Set();
  const unanswered = new Set();
  return {
    sent(sending) {
      unanswered.add(sending);
      refused.delete(sending.call.key);
    },

    answered(sending) {
      const { call, error } = sending;
      const { key, isReuse } = call;
      // A call that was passed on to another node may yet be carried out there.
      if (error?.code !== 'UNAVAILABLE') unanswered.delete(sending);
      if (!error || isInDoubt(error) || world.isStrayRow(error)) return;
      const { code, message } = error;
      assert(
        error instanceof Refusal && code in errorCodes,
        `${key} failed without a code: ${error.stack}`,
      );
      assert(/^\S+( \S+){2,}\.$/.test(message), `The refusal of ${key} is no sentence: ${message}`);
      if (isReuse) return;
      assert(!carriedOut.has(key), `${key} was refused, and was carried out.`);
      if (![...unanswered].some((other) => other.call.key === key)) refused.add(key);
    },

    /** A refusal could also leave a change that does not bear its id, so each needs a cause. */
    stored(change) {
      const { before, game, events, request, at } = change;
      const author = authorOf(change);
      if (request) {
        assert(
          !refused.has(keyOf(request)),
          `${keyOf(request)} was carried out after its refusal.`,
        );
        carriedOut.add(keyOf(request));
      } else if (!hasOwnChecker(author) && isTurnBased(game) && !isStopOfBroken(world, change)) {
        // A clock that is renewed has no event.
        const isClocks =
          author === 'runtime' && (events.length === 0 || at >= before?.clock.deadline);
        assert(
          isClocks,
          `No call, bot or clock explains ${oracle.nameOf(game.config.id)} v${game.version}.`,
        );
      }
    },
  };
}
