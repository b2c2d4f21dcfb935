import { describe, onTestFinished, test } from 'vitest';
import { Accounts } from '../../api/accounts/accounts.ts';
import { Sessions } from '../../api/accounts/sessions.ts';
import { BackgroundJobs } from '../../api/concurrency/background-jobs.ts';
import { limitsWith } from '../../api/limits/limits.ts';
import { openRuntime } from '../../api/runtime/runtime.ts';
import { FLEET, seedOf } from './fleets.ts';
import { types } from './games.ts';
import { postgresForm, sqliteForm } from './runtime-forms.ts';
import { it as withServers } from './with-servers.ts';

const limits = limitsWith({}, false);

/** What the rigs' databases have been asked and have not answered. */
const underWay = new Set();

function track(queries) {
  for (const [name, method] of Object.entries(queries)) {
    queries[name] = (...input) => {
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

/**
 * Stands for one part of a runtime. Calls go to the first two nodes in turn, so each finds its cache
 * out of date. Subscriptions go to the last, so whatever they hear has come from another node.
 */
function spread(rig, part, nextTurn) {
  const call = (method, input) => {
    const index = method.startsWith('watch') ? -1 : nextTurn() % Math.min(2, rig.nodes.length);
    return rig.nodes.at(index)[part][method](...input);
  };
  return new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...input) =>
          call(method, input),
    },
  );
}

/**
 * Runtimes on a real database, with three guests and a clock of the test's own. A test that passes
 * hours may give a longer `pollMs`, since each poll of a cluster costs real queries.
 */
async function openRig(formOf, { pollMs, ...options } = {}) {
  const time = new StillTime();
  const form = formOf(time, pollMs);
  const rig = { time, ...form.controls };
  const faults = [];
  const report = (fault, gameId) => faults.push([fault, gameId]);
  let clusters, jobs;
  let seedsDealt = 0;
  const newSeed = () => seedOf(`rig ${seedsDealt++}`);

  const directory = {
    byName: (username) => rig.accounts.byName(username),
    blockersOf: (senderId, ids) => rig.accounts.blockersOf(senderId, ids),
    isInTournament: (id, accountId) => rig.store.tournaments.hasPart(id, accountId),
  };

  async function open() {
    ({ store: rig.store, clusters } = await form.open());
    track(rig.store.games);
    jobs = new BackgroundJobs(time, report);
    const sessions = new Sessions(rig.store.accounts, 90, clusters[0], jobs);
    rig.accounts = new Accounts(rig.store.accounts, sessions, limits, clusters[0].counters);
    rig.nodes = [];
    for (const cluster of clusters) {
      track(cluster.catchUp);
      track(cluster.overdue);
      cluster.sightings = { ...cluster.sightings };
      track(cluster.sightings);
      const parts = {
        store: rig.store.games,
        directory,
        cluster,
        types,
        limits,
        time,
        botDelayMs: 0,
      };
      rig.nodes.push(await openRuntime({ ...parts, newSeed, ...options, report }));
    }
  }

  async function stop() {
    await Promise.all([...rig.nodes.map((node) => node.close()), jobs.stop()]);
    await Promise.all(clusters.map((cluster) => cluster.close()));
    await rig.store.close();
  }

  await open();
  onTestFinished(async () => {
    await form.close();
    await stop();
    rig.checkFaults();
  });
  let turn = 0;
  for (const part of [
    'lobby',
    'play',
    'queries',
    'lists',
    'turns',
    'rounds',
    'notices',
    'moderation',
  ]) {
    rig[part] = spread(rig, part, () => turn++);
  }
  const guest = async (name) => (await rig.accounts.signInAsGuest(name, '')).account;
  const [ann, bob, eve] = await Promise.all(['Ann', 'Bob', 'Eve'].map(guest));

  return Object.assign(rig, {
    ann,
    bob,
    eve,
    guest,
    registered: async (username) =>
      (await rig.accounts.register({ username, password: 'long enough' }, null, '')).account,
    botOf: async (owner, name) => (await rig.accounts.createBot(owner, name, '')).account,

    /** Opens a page with a subscription, at the node of this index if there are several. Gives `close`. */
    connect({ id: accountId, kind }, index = 0) {
      const { presence } = rig.nodes[index % rig.nodes.length];
      const close = presence.noteSocket({ accountId, isBot: kind === 'BOT' });
      presence.noteSubscription(accountId);
      return close;
    },

    /** The background faults since the last call, each as `[fault, gameId]`. */
    takeFaults: () => faults.splice(0),

    /** Every test ends with this, so it fails on a fault that it has not taken. */
    checkFaults() {
      const errors = rig.takeFaults().map(([fault]) => fault);
      if (errors.length === 0) return;
      throw new Error(`Unexpected background faults: ${errors.join('; ')}`, { cause: errors[0] });
    },

    /** A round's world, from whichever node runs it. */
    worldOf: (id) => rig.nodes.map((node) => node.rounds.worldOf(id)).find(Boolean),

    async idle() {
      await settle();
      await Promise.all(rig.nodes.map((node) => node.idle()));
    },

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

/** One runtime on a SQLite file. */
export const runtimeRig = (options) => openRig(sqliteForm, options);

/** Declares a suite for three nodes on PostgreSQL. It is given `it` and `runtimeRig`. */
export function onCluster(suite) {
  let newDatabase;
  const it = withServers.extend({
    // `it.each` passes no fixtures on, so the suite's `runtimeRig` gets this one by a variable.
    cluster: [({ emptyDatabase }, use) => use((newDatabase = emptyDatabase)), { auto: true }],
  });
  async function clusterRig(options) {
    const url = await newDatabase();
    return openRig((time, pollMs) => postgresForm(url, time, pollMs), options);
  }
  describe('three nodes on PostgreSQL', () =>
    suite({ it, runtimeRig: clusterRig, isCluster: true }));
}

/** Declares a suite twice: for one server on SQLite, and as `onCluster` does. */
export function onBothForms(suite) {
  describe('one server on SQLite', () => suite({ it: test, runtimeRig, isCluster: false }));
  onCluster(suite);
}
