import { RETRY_MS } from '../../api/runtime/clocks/timers.ts';
import { StoreFailure } from '../../db/errors.ts';

/** What the gate makes a call fail with. Any other failure is the product's own. */
export class Outage extends StoreFailure {}

/** Whether a call's outcome is unknown to its caller, because of a fault that the simulation made. */
export const isInDoubt = (error) => error instanceof Outage || error?.code === 'UNAVAILABLE';

const outcomeOf = (promise) =>
  promise.then(
    (value) => ({ value }),
    (error) => ({ error }),
  );

function answer({ resolve, reject }, { value, error }) {
  if (error) reject(error);
  else resolve(value);
}

const mapped = (methods, wrap) =>
  Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, wrap(method, name)]));

const idOf = (row) => row.id ?? row;

/** The id of the game or the tournament that a commit is of. */
export const subjectOf = ({ gameId, tournamentId }) => gameId ?? tournamentId;

/** For queries whose rows come in any order. */
const sorted =
  (query) =>
  async (...input) => {
    const rows = await query(...input);
    if (rows instanceof Map) return new Map([...rows].sort(([a], [b]) => (a < b ? -1 : 1)));
    return Array.isArray(rows) ? rows.sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1)) : rows;
  };

/**
 * Stands between the nodes and the real database. A commit waits here twice: to be stored, and to be
 * answered. Reads are answered in the order that they came, so the database's speed changes no run.
 */
export class Gate {
  /** The commits that have no answer yet, the oldest first. A stored one has its `outcome`. */
  writes = [];
  #reads = [];
  /** The commit after which the next read of its game or tournament by its node fails. */
  #spoiled = null;
  /** By game, until when a node may not know what became of a commit. */
  #uncertainUntil = new Map();

  constructor(time) {
    this.time = time;
  }

  /** Gives stores and a cluster whose every use of the database passes through here. */
  around(node, { games, tournaments }, cluster) {
    const hold = (calls, call) =>
      new Promise((resolve, reject) => calls.push({ ...call, node, resolve, reject }));
    const read =
      (method, name) =>
      (...input) =>
        hold(this.#reads, { name, subject: input[0], ready: outcomeOf(method(...input)) });
    const gated = ({ commit: write, ...reads }, idsOf) => ({
      ...mapped(reads, read),
      commit: (change) =>
        hold(this.writes, {
          ...idsOf(change),
          commit: change,
          write: () => write(change),
          at: this.time.now(),
          uptime: this.time.uptime(),
        }),
    });
    const { active, progressOf } = tournaments;
    return {
      store: gated(games, ({ game }) => ({ gameId: game.config.id })),
      tournamentStore: gated(
        { ...tournaments, ...mapped({ active, progressOf }, sorted) },
        ({ tournament }) => ({ tournamentId: tournament.id }),
      ),
      cluster: {
        ...cluster,
        sightings: mapped(cluster.sightings, read),
        catchUp: mapped(mapped(cluster.catchUp, sorted), read),
        overdue: mapped(mapped(cluster.overdue, sorted), read),
        recover: read(cluster.recover),
      },
    };
  }

  /** Whether a node may be behind the database, for want of an answer. */
  holds(gameId) {
    const isUncertain = this.time.uptime() <= this.#uncertainUntil.get(gameId);
    return isUncertain || this.writes.some((write) => write.gameId === gameId);
  }

  /** Hands these to the real store together, so that they can share a transaction. */
  async write(writes) {
    const outcomes = await Promise.all(writes.map(({ write }) => outcomeOf(write())));
    writes.forEach((write, index) => (write.outcome = outcomes[index]));
  }

  answer(write, outcome = write.outcome) {
    this.writes.splice(this.writes.indexOf(write), 1);
    answer(write, outcome);
  }

  /** With `spoilsRead`, the read by which the node would learn whether the commit held fails too. */
  fail(write, spoilsRead) {
    const { gameId, commit } = write;
    const isSpoiled = spoilsRead && (!gameId || commit.before !== commit.game);
    if (isSpoiled) this.#spoiled = write;
    // A read that was already waiting in the game's queue fails with it, which costs one retry.
    this.#uncertainUntil.set(gameId, this.time.uptime() + (isSpoiled ? 2 : 1) * RETRY_MS);
    this.answer(write, { error: new Outage('The simulation failed this commit.') });
  }

  /** The commits of a node that is down stay stored or not, as they are. */
  forget(node) {
    this.writes = this.writes.filter((write) => write.node !== node);
  }

  /** Serves reads until the nodes can only go on once a commit is answered or time passes. */
  async serve() {
    for (;;) {
      // One turn of the event loop runs every promise that can run, however long their chain.
      await new Promise(setImmediate);
      const read = this.#reads.shift();
      if (!read) return;
      const outcome = await read.ready;
      if (!read.node.isDown) answer(read, this.#spoil(read) ?? outcome);
    }
  }

  #spoil({ node, name, subject }) {
    const isSame = this.#spoiled?.node === node && subjectOf(this.#spoiled) === subject;
    const names = this.#spoiled?.gameId ? ['events', 'load'] : ['changesSince'];
    if (!isSame || !names.includes(name)) return null;
    this.#spoiled = null;
    return { error: new Outage('The simulation failed this read.') };
  }
}
