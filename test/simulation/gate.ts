import { RETRY_MS } from '../../api/runtime/clocks/timers.ts';
import { StoreFailure } from '../../db/errors.ts';

/** What the gate makes a call fail with. Any other failure is the product's own. */
export class Outage extends StoreFailure {}

const outcomeOf = (promise) =>
  promise.then(
    (value) => ({ value }),
    (error) => ({ error }),
  );

function answer({ resolve, reject }, { value, error }) {
  if (error) reject(error);
  else resolve(value);
}

/**
 * Stands between the runtime and the real store. A commit waits here twice: to be stored, and to be
 * answered. Reads are answered in the order that they came, so the store's speed changes no run.
 */
export class Gate {
  /** The commits that have no answer yet, the oldest first. A stored one has its `outcome`. */
  writes = [];
  #reads = [];
  #onCall;
  #failsNextRead = false;
  /** By game, when the runtime could not find out what became of a commit. */
  #blinded = new Map();

  constructor(real, time) {
    Object.assign(this, { real, time });
    const hold = (calls, call) =>
      new Promise((resolve, reject) => {
        calls.push({ ...call, resolve, reject });
        this.#onCall?.();
      });
    const read =
      (method) =>
      (...input) => {
        const result = method(...input);
        return result instanceof Promise ? hold(this.#reads, { ready: outcomeOf(result) }) : result;
      };
    this.store = {
      ...Object.fromEntries(Object.entries(real).map(([name, method]) => [name, read(method)])),
      commit: (commit) =>
        hold(this.writes, {
          commit,
          gameId: commit.game.config.id,
          at: time.now(),
          uptime: time.uptime(),
        }),
    };
  }

  /** Whether the runtime may be behind the database, for want of an answer. */
  holds(gameId) {
    const isBlind = this.time.uptime() <= this.#blinded.get(gameId) + RETRY_MS;
    return isBlind || this.writes.some((write) => write.gameId === gameId);
  }

  /** Fails the read by which the runtime would learn whether this commit held. */
  blind({ gameId, commit }) {
    if (commit.before === commit.game) return;
    this.#blinded.set(gameId, this.time.uptime());
    this.#failsNextRead = true;
  }

  /** Hands these to the real store together, so that they can share a transaction. */
  async write(writes) {
    const outcomes = await Promise.all(
      writes.map(({ commit }) => outcomeOf(this.real.commit(commit))),
    );
    writes.forEach((write, index) => (write.outcome = outcomes[index]));
  }

  answer(write, outcome = write.outcome) {
    this.writes.splice(this.writes.indexOf(write), 1);
    answer(write, outcome);
  }

  /** Serves reads until `work` is done, or can only go on once a commit is answered. */
  async serve(work) {
    for (let isDone = false; ;) {
      // One turn of the event loop runs every promise that can run, however long their chain.
      await new Promise(setImmediate);
      const read = this.#reads.shift();
      if (read) answer(read, this.#spoil(await read.ready));
      else if (isDone || this.writes.length > 0) return;
      const call = new Promise((resolve) => (this.#onCall = resolve));
      isDone = !read && (await Promise.race([call, work().then(() => true)]));
    }
  }

  #spoil(outcome) {
    if (!this.#failsNextRead) return outcome;
    this.#failsNextRead = false;
    return { error: new Outage('The simulation failed this read.') };
  }
}
