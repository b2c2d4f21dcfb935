import assert from 'node:assert/strict';
import { existsFor, isOver, isWaiting, rulesOf } from '../../../api/engine/table/game.ts';
import { Outage } from '../gate.ts';
import { awaitedIn } from '../oracle.ts';

/** A node whose news is lost polls each second, and may need one poll to find a game and one to read it. */
const POLLS_MS = 2000;

/** PostgreSQL's client gives up on a commit after this long, and the lobby's polls count on that. */
const LONGEST_COMMIT_MS = 4000;

/**
 * For each kind of feed: what it may send, and what it `owes` of a game to a reader who waits.
 * Each takes its subscriber and the world.
 */
const READERS = {
  game({ name, gameId, viewerId, after }, { oracle }) {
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
        const game = oracle.entries.get(gameId).history[last];
        return game && (isOver(game) || !existsFor(game, viewerId));
      },
    };
  },

  lobby(_, world) {
    const owed = new Map();
    return {
      change({ before, game, events, at }) {
        if (world.isCluster && Math.abs(world.time.now() - at) > LONGEST_COMMIT_MS) return;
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
  const { oracle } = world;
  const readers = new Map();
  /** By game, the uptime of its last commit. */
  const storedAt = new Map();
  /** A poll waits for any commit that is held, so the next one counts from the last such time. */
  let heldAt = -Infinity;
  const mayLag = (gameId) =>
    world.gate.holds(gameId) ||
    (world.isCluster && world.time.uptime() <= Math.max(heldAt, storedAt.get(gameId)) + POLLS_MS);
  return {
    subscribed: ({ subscriber }) =>
      readers.set(subscriber, READERS[subscriber.kind](subscriber, world)),
    heard: ({ subscriber, ...item }) => readers.get(subscriber).hear(item),
    stored(change) {
      storedAt.set(change.game.config.id, world.time.uptime());
      readers.forEach((reader) => reader.change?.(change));
    },
    gone: ({ subscriber }) => readers.delete(subscriber),

    ended({ subscriber, error }) {
      const { name, gameId, viewerId } = subscriber;
      if (error instanceof Outage) return;
      if (!error) return assert(readers.get(subscriber).mayEnd?.(), `${name} was ended early.`);
      // The runtime is one commit behind the database until that commit is answered.
      const isHidden =
        gameId &&
        (world.gate.holds(gameId) || !existsFor(oracle.entries.get(gameId).game, viewerId));
      assert(isHidden && error.code === 'NOT_FOUND', `${name} was turned away: ${error.message}`);
    },

    stepped() {
      const now = world.time.uptime();
      if (world.gate.writes.some(({ uptime }) => uptime < now)) heldAt = now;
      const games = oracle.games.filter(({ config }) => !mayLag(config.id));
      for (const [{ name, isWaiting }, { owes }] of readers) {
        const game = isWaiting && games.find(owes);
        if (game)
          assert.fail(
            `${name} waits in vain for ${oracle.nameOf(game.config.id)} v${game.version}.`,
          );
      }
    },
  };
}
