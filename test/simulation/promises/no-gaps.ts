import assert from 'node:assert/strict';
import { existsFor, isOver, isWaiting, rulesOf } from '../../../api/engine/table/game.ts';
import { awaitedIn } from '../oracle.ts';

/**
 * For each kind of feed: what it may send, and what it `owes` of a game to a reader who waits.
 * Each takes its subscriber and the ledger.
 */
const READERS = {
  game({ name, gameId, viewerId, after }, ledger) {
    let last = after;
    return {
      hear({ game, events }) {
        last ??= game.version - events.length;
        for (const { version } of events) {
          assert(version === last + 1, `${name} got event ${version} after event ${last}.`);
          last = version;
        }
        assert(game.version === last, `${name} got v${game.version}, with events up to ${last}.`);
      },
      owes: ({ config, version }) => config.id === gameId && last !== version,
      mayEnd() {
        const game = ledger.entries.get(gameId).history[last];
        return game && (isOver(game) || !existsFor(game, viewerId));
      },
    };
  },

  lobby() {
    const owed = new Map();
    return {
      change({ before, game, events }) {
        const isNews = events.length > 0 && (isWaiting(game) || before?.status !== game.status);
        if (isNews && !game.config.isPrivate) owed.set(game.config.id, game.version);
      },
      hear: ({ game }) => game.version >= owed.get(game.id) && owed.delete(game.id),
      owes: ({ config }) => owed.has(config.id),
    };
  },

  turns({ name, viewerId }) {
    const heard = new Map();
    return {
      hear({ game, expects }) {
        const { id, version, deadline, mode } = game;
        const last = heard.get(id);
        const isRepeat = last?.version === version && last.deadline === deadline;
        assert(!isRepeat || mode === 'TERRITORY', `${name} got a turn twice.`);
        heard.set(id, { version, deadline, expects });
      },
      owes(game) {
        const seat = awaitedIn(game).find(({ accountId }) => accountId === viewerId)?.seat;
        if (!seat) return false;
        const last = heard.get(game.config.id);
        const expects = rulesOf(game).expects(game.position, seat);
        return last?.deadline !== game.clock.deadline || last.expects !== expects;
      },
    };
  },
};

export function noGaps(world) {
  const { ledger } = world;
  const readers = new Map();
  return {
    subscribed: ({ subscriber }) =>
      readers.set(subscriber, READERS[subscriber.kind](subscriber, ledger)),
    heard: ({ subscriber, ...item }) => readers.get(subscriber).hear(item),
    stored: (change) => readers.forEach((reader) => reader.change?.(change)),
    gone: ({ subscriber }) => readers.delete(subscriber),
    down: () => readers.clear(),

    ended({ subscriber, error }) {
      const { name, gameId, viewerId } = subscriber;
      if (!error) return assert(readers.get(subscriber).mayEnd?.(), `${name} was ended early.`);
      // The runtime is one commit behind the database until that commit is answered.
      const isHidden =
        gameId &&
        (world.gate.holds(gameId) || !existsFor(ledger.entries.get(gameId).game, viewerId));
      assert(isHidden && error.code === 'NOT_FOUND', `${name} was turned away: ${error.message}`);
    },

    stepped() {
      const games = ledger.games.filter(({ config }) => !world.gate.holds(config.id));
      for (const [{ name, isWaiting }, { owes }] of readers) {
        const game = isWaiting && games.find(owes);
        if (game)
          assert.fail(
            `${name} waits in vain for ${ledger.nameOf(game.config.id)} v${game.version}.`,
          );
      }
    },
  };
}
