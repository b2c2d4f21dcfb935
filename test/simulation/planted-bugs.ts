// Bugs that the checkers must catch, by promise. A bug may wrap the `store`, `cluster` or `time` that
// the runtime is given, wrap the `tournamentStore`, spy on the open `runtime`, or spy on other code `beforehand`.
import { vi } from 'vitest';
import { Refusal } from '../../api/engine/refusal.ts';
import { Executor } from '../../api/runtime/commit/executor.ts';
import { newGameId } from '../../api/runtime/lobby/codes.ts';
import { CommitConflict } from '../../db/errors.ts';
import { diceOf, seedOf } from '../rig/fleets.ts';
import { bots, modes } from '../rig/games.ts';
import { Outage } from './gate.ts';

const DUELS = [modes.BATTLESHIP, modes.ZEESLAG, modes.ARSENAL];

/** `instead` takes the real function, and then its arguments. */
function replace(owner, name, instead) {
  const real = owner[name].bind(owner);
  vi.spyOn(owner, name).mockImplementation((...input) => instead(real, ...input));
}

const inStore = (name, instead) => ({
  store: (store) => ({ [name]: (...input) => instead(store[name], ...input) }),
});

const inTournamentStore = (name, instead) => ({
  tournamentStore: (store) => ({ [name]: (...input) => instead(store[name], ...input) }),
});

const inCluster = (name, instead) => ({
  cluster: (cluster, world) => ({ [name]: (...input) => instead(cluster[name], world, ...input) }),
});

/** One of the cluster's queries finds nothing. */
const withoutQuery = (part, name) => ({
  cluster: (cluster) => ({ [part]: { ...cluster[part], [name]: async () => [] } }),
});

const inRuntime = (part, name, instead) => ({
  runtime: (runtime) => replace(runtime[part], name, instead),
});

const inRules = (owners, name, instead) => ({
  beforehand: () => owners.forEach((owner) => replace(owner, name, instead)),
});

const withDice = (dice) => (decide, position, seat, action, moment) =>
  decide(position, seat, action, { ...moment, chance: () => dice });

/** Callers still wait for the commit. Only the executor's listeners hear of it too soon. */
function publishingFirst() {
  let listeners;
  return {
    beforehand: () =>
      replace(Executor.prototype, 'onCommit', (_, listener) => listeners.push(listener)),
    store(store) {
      listeners = [];
      return {
        async commit(change) {
          // A table that is announced before it exists would fail for that reason instead.
          if (!change.before && !(await store.commit(change))) return false;
          if (change.before !== change.game)
            for (const listener of listeners) listener(change, true);
          return !change.before || store.commit(change);
        },
      };
    },
  };
}

/** These show only where there are several nodes. */
export const PLANTED_CLUSTER_BUGS = {
  'Told means stored': {
    'taking a lost race for a won one': inStore('commit', (commit, change) =>
      commit(change).catch((error) => error instanceof CommitConflict || Promise.reject(error)),
    ),
    "leaving a dead node's house bots": withoutQuery('overdue', 'houseBots'),
  },
  'No gaps': {
    'relying on the bus for the lobby': withoutQuery('catchUp', 'tablesChanged'),
    'relying on the bus for turns': withoutQuery('catchUp', 'runningGamesOf'),
  },
  'The server keeps the clocks': {
    "leaving a dead node's clocks": withoutQuery('overdue', 'clocks'),
    "leaving a dead node's rounds": withoutQuery('overdue', 'rounds'),
  },
  'Tournaments count each game once': {
    "leaving a dead node's tournaments": inTournamentStore('active', async () => []),
  },
};

export const PLANTED_BUGS = {
  'Told means stored': {
    'publishing before the commit': publishingFirst(),
    'answering before the commit': inStore('commit', async (commit, change) => {
      commit(change).catch(() => undefined);
      return true;
    }),
    'taking a failed commit for a good one': inStore('commit', (commit, change) =>
      commit(change).catch(() => true),
    ),
    'forgetting the house bots at a restart': inCluster('recover', async (recover, _, now) =>
      (await recover(now)).map((running) => ({ ...running, hasHouseBot: false })),
    ),
  },

  'A retry acts once': {
    'storing no request id': inStore('commit', (commit, change) =>
      commit({ ...change, request: null }),
    ),
    'forgetting request ids at a restart': {
      store(store) {
        const known = new Set();
        return {
          async commit(change) {
            const isStored = await store.commit(change);
            if (isStored) known.add(change.request?.requestId);
            return isStored;
          },
          receipt: async (accountId, id) => (known.has(id) ? store.receipt(accountId, id) : null),
        };
      },
    },
    'taking other input for a new call': inRuntime('lobby', 'create', (create, host, call) =>
      create(host, call).catch((error) => {
        if (error.code !== 'REQUEST_ID_REUSED') throw error;
        return create(host, { ...call, requestId: null });
      }),
    ),
  },

  'No gaps': {
    'resuming one event late': inRuntime('queries', 'watch', (watch, id, viewerId, after) =>
      watch(id, viewerId, after === 0 ? 1 : after),
    ),
    'resuming one event early': inRuntime('queries', 'watch', (watch, id, viewerId, after) =>
      watch(id, viewerId, after > 0 ? after - 1 : after),
    ),
    'holding back the last update': inRuntime('queries', 'watch', async (watch, ...input) => {
      const feed = await watch(...input);
      replace(feed, 'next', async (next) => {
        const item = await next();
        return item.value?.game.result ? new Promise(() => undefined) : item;
      });
      return feed;
    }),
    'leaving out the turns that already wait': inStore('idsOfRunningGames', async () => []),
  },

  'Secrets stay secret': {
    "giving spectators seat 1's view": inRules(DUELS, 'view', (view, position, viewpoint) =>
      view(position, viewpoint ?? 1),
    ),
    'sending events as they are stored': inRules(DUELS, 'viewFact', (_, fact) => fact),
    'naming a ship in a refusal': inRules(DUELS, 'decide', (decide, position, seat, ...more) => {
      const decision = decide(position, seat, ...more);
      const [ship] = position.waters[2 - seat].fleet;
      if (!(decision instanceof Refusal && ship)) return decision;
      return new Refusal(decision.code, `That cannot be done; try ${ship.cells[0]}.`);
    }),
    'listing private games': inStore('list', (list, { of, ...listing }) =>
      list({ ...listing, of: of && { ...of, viewerId: of.accountId } }),
    ),
  },

  'A refusal changes nothing': {
    'refusing a stale move after making it': inRuntime(
      'play',
      'move',
      async (move, id, call, action) => {
        const update = await move(id, { ...call, expectedVersion: null }, action);
        if (call.expectedVersion == null || update.events[0]?.version === call.expectedVersion + 1)
          return update;
        throw new Refusal('STALE_VERSION', 'The game has moved on; read it again.');
      },
    ),
    'resigning for a player who moves out of turn': {
      runtime: ({ play }) =>
        replace(play, 'move', (move, id, call, action) =>
          move(id, call, action).catch(async (error) => {
            if (error.code === 'NOT_YOUR_TURN') await play.leave(id, { gameId: call.gameId });
            throw error;
          }),
        ),
    },
    'refusing without a code': inRuntime('play', 'move', (move, ...input) =>
      move(...input).catch((error) => {
        throw error instanceof Refusal ? new Error(error.message) : error;
      }),
    ),
  },

  'The server keeps the clocks': {
    'counting the time that the server was down': inCluster('recover', (recover, { oracle }, now) =>
      recover(oracle.running[0]?.lastChange ?? now),
    ),
    'putting off the deadline at a reconnect': {
      runtime: ({ queries }, world) =>
        replace(queries, 'watch', async (watch, ...input) => {
          await world.store.restartClocks(world.time.now());
          return watch(...input);
        }),
    },
    'losing the timers of turns': {
      time: (time) => ({
        after: (ms, call) => time.after(ms, ms > 1000 ? () => undefined : call),
      }),
    },
    'taking no notice of a freeze': {
      time: () => ({ onInterruption() {} }),
    },
    'measuring lengths by the system clock': {
      time: (time) => ({ uptime: time.now }),
    },
    'taking a broken game for an outage': {
      store: (store) => ({
        commit: (change) =>
          store.commit(change).catch((error) => Promise.reject(new Outage(error.message))),
      }),
    },
  },

  'Chance can be checked': {
    'rolling a loaded die': inRules([modes.LUDO], 'decide', withDice({ below: () => 5 })),
    'drawing fleets from outside the seed': inRules(DUELS, 'decide', withDice(diceOf('fleets'))),
    'loading another seed': inStore('load', async (load, id) => {
      const game = await load(id);
      return game && { ...game, config: { ...game.config, seed: seedOf('another') } };
    }),
    'giving a house bot dice of its own': {
      beforehand() {
        const dice = diceOf('bots');
        for (const bot of Object.values(bots))
          replace(bot, 'act', (act, view, level) => act(view, level, dice));
      },
    },
  },

  'Tournaments count each game once': {
    'storing a result apart from its pairing': inTournamentStore('commit', (commit, delta) =>
      commit(delta.results.length > 0 ? { ...delta, pairings: [] } : delta),
    ),
    'storing no results': inTournamentStore('commit', (commit, delta) =>
      commit({ ...delta, results: [] }),
    ),
    "opening a pairing's game twice": inRuntime(
      'arranged',
      'open',
      async (open, terms, players) => {
        await open(terms, players);
        await open({ ...terms, id: newGameId(0) }, players);
      },
    ),
    'counting an aborted game': inRuntime('arranged', 'peek', async (peek, id) => {
      const game = await peek(id);
      if (game?.result?.reason !== 'ABANDONED') return game;
      return { ...game, result: { ...game.result, reason: 'PLAYED_OUT' } };
    }),
    'missing the end of a game': inTournamentStore('progressOf', async () => new Map()),
  },
};
