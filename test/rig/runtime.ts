import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { Accounts } from '../../api/accounts/accounts.ts';
import { Sessions } from '../../api/accounts/sessions.ts';
import { BackgroundJobs } from '../../api/concurrency/background-jobs.ts';
import { limitsWith } from '../../api/limits/limits.ts';
import { localCluster } from '../../api/runtime/cluster/local.ts';
import { openRuntime } from '../../api/runtime/runtime.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { FLEET } from './fleets.ts';
import { types } from './games.ts';
import { scratchDatabase } from './scratch.ts';

const limits = limitsWith({}, false);

/** What the rigs' stores have been asked and have not answered. */
const underWay = new Set();

function track(games) {
  for (const [name, method] of Object.entries(games)) {
    games[name] = (...input) => {
      const answer = method(...input);
      const forget = () => underWay.delete(answer);
      underWay.add(answer);
      Promise.resolve(answer).then(forget, forget);
      return answer;
    };
  }
}

/** Lets commits, and whatever they set off, run their course. It waits for none that a spy holds. */
export async function settle() {
  do {
    await Promise.allSettled(underWay);
    await new Promise(setImmediate);
  } while (underWay.size > 0);
}

/** Time that passes only when the test says so. */
export class StillTime {
  /** The uptime. It starts at the same figure as `now`, and differs only after an interruption. */
  #now;
  #shift = 0;
  #timers = new Set();
  #listeners = [];

  constructor(now = Date.UTC(2030, 0, 1)) {
    this.#now = now;
  }

  now = () => this.#now + this.#shift;
  uptime = () => this.#now;
  onInterruption = (listener) => this.#listeners.push(listener);

  /** As after a freeze of this length, or a step of the system clock, which may be negative. */
  interrupt(ms) {
    this.#shift += ms;
    for (const listener of this.#listeners) listener(ms);
  }

  after(ms, call) {
    const timer = { due: this.#now + ms, call };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Goes to the next timer and calls it. Gives false if the uptime came to `end` first. */
  advance(end) {
    const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
    this.#now = Math.max(this.#now, Math.min(end, next?.due ?? end));
    if (!next || next.due > end) return false;
    this.#timers.delete(next);
    next.call();
    return true;
  }

  /** Waits for what a timer has set off. */
  settle = settle;

  async pass(ms) {
    const end = this.#now + ms;
    do await this.settle();
    while (this.advance(end));
  }
}

/** A runtime on a real database file, with three guests and a clock of the test's own. */
export async function runtimeRig(options = {}) {
  const file = scratchDatabase();
  const time = new StillTime();
  const faults = [];
  const rig = { file, time, faults };

  async function open() {
    rig.store = await openSqlite(file, types);
    track(rig.store.games);
    rig.cluster = localCluster(rig.store.restartClocks);
    const report = (fault) => faults.push(fault);
    const parts = { store: rig.store.games, cluster: rig.cluster, types, limits, report, time };
    Object.assign(rig, await openRuntime({ ...parts, botDelayMs: 0, ...options }));
  }

  async function stop() {
    await rig.close();
    await rig.store.close();
  }

  await open();
  const sql = new Database(file);
  onTestFinished(() => {
    sql.close();
    return stop();
  });
  const sessions = new Sessions(rig.store.accounts, 90, rig.cluster, new BackgroundJobs(time));
  const accounts = new Accounts(rig.store.accounts, sessions, limits, rig.cluster.counters);
  const guest = async (name) => (await accounts.signInAsGuest(name, '')).account;
  const [ann, bob, eve] = await Promise.all(['Ann', 'Bob', 'Eve'].map(guest));

  return Object.assign(rig, {
    ann,
    bob,
    eve,
    guest,
    registered: async (username) =>
      (await accounts.register({ username, password: 'long enough' }, null, '')).account,
    botOf: async (owner, name) => (await accounts.createBot(owner, name, '')).account,
    /** A second connection, as a person with `sqlite3` would have. */
    sql,

    async restart({ downMs = 0 } = {}) {
      await stop();
      await time.pass(downMs);
      await open();
    },

    see: (gameId, viewer) => rig.queries.game(gameId, viewer?.id ?? null),

    create: async (host, terms) =>
      (await rig.lobby.create(host, { mode: 'BATTLESHIP', ...terms })).game,

    act: (player, gameId, { requestId, ...action }) =>
      rig.play.move(player.id, { gameId, requestId, ...action }, action),

    place: (player, gameId, asked = { ships: FLEET }) =>
      rig.act(player, gameId, {
        type: 'placeShips',
        ships: null,
        random: false,
        ready: true,
        ...asked,
      }),

    fire: (player, gameId, target, call) =>
      rig.play.move(player.id, { gameId, target, ...call }, { type: 'fire', target }),

    async started(terms) {
      const { id, code } = await rig.create(ann, terms);
      await rig.lobby.join(bob, { code });
      return id;
    },

    /** Ann and Bob have both placed FLEET; `first` is to fire. */
    async firing(terms) {
      const gameId = await rig.started(terms);
      await rig.place(ann, gameId);
      const { game } = await rig.place(bob, gameId);
      const [first, second] = game.playerTurn.accountId === ann.id ? [ann, bob] : [bob, ann];
      return { gameId, first, second };
    },
  });
}
