import { RoundRobinQueue } from './round-robin-queue.ts';

/** About 10 ms of work, in units of one small socket message. */
const UNITS_A_TURN = 256;
/** Units are a guess made beforehand, so a turn also ends once it has taken this long. */
const MS_A_TURN = 4;
const UNITS_A_MS = 25;
/** What an address may use each time that its place comes round. */
const UNITS_A_SHARE = 8;
/** After work of this size its address rests, so that the turns between are short. */
const LARGE_UNITS = 128;
const LONGEST_REST_MS = 40;
const BYTES_A_UNIT = 128;
const POINTS_A_UNIT = 100;

export const unitsFor = (bytes: number) => Math.max(1, Math.floor(bytes / BYTES_A_UNIT));

interface Connection {
  pause(): unknown;
  resume(): unknown;
}

interface Work {
  readonly connection: Connection;
  readonly units: number;
  readonly run: () => void;
}

interface Queue {
  readonly works: RoundRobinQueue<Connection, Work>;
  /** Below zero after large work, for which the address then sits out some rounds. */
  credit: number;
}

const newQueue = (): Queue => ({ works: new RoundRobinQueue(), credit: UNITS_A_SHARE });

/**
 * Lets only so much work into each turn of the event loop. Node would otherwise read all that a
 * flood has sent before it runs a timer or a commit. Addresses that wait get equal shares of the
 * work, and the connections of each take turns and are not read meanwhile.
 */
export class FairScheduler {
  /** In the order in which they are served. */
  readonly #addresses = new Map<string, Queue>();
  readonly #resting = new Map<string, Queue>();
  #spent = 0;
  #turnEnds = 0;

  constructor(private readonly now = () => performance.now()) {}

  admit(address: string, connection: Connection, units: number, run: () => void): void {
    const resting = this.#resting.get(address);
    if (!resting && this.#addresses.size === 0 && !this.#isFull()) {
      this.#run(address, units, run);
      return;
    }
    const queue = resting ?? this.#addresses.get(address) ?? newQueue();
    if (!resting) this.#addresses.set(address, queue);
    if (queue.works.add(connection, { connection, units, run }) > 1) connection.pause();
  }

  /** For work that was let in, once its cost is known. */
  charge(points: number): void {
    if (points >= POINTS_A_UNIT) this.#spend(Math.floor(points / POINTS_A_UNIT));
  }

  #isFull(): boolean {
    return this.#spent >= UNITS_A_TURN || (this.#spent > 0 && this.now() > this.#turnEnds);
  }

  #spend(units: number): void {
    if (this.#spent === 0) {
      setImmediate(this.#nextTurn);
      this.#turnEnds = this.now() + MS_A_TURN;
    }
    this.#spent += units;
  }

  /** Gives the units that it took, with those charged meanwhile. */
  #run(address: string, units: number, run: () => void): number {
    const before = this.#spent;
    this.#spend(units);
    run();
    const used = this.#spent - before;
    if (used >= LARGE_UNITS) this.#rest(address, Math.min(LONGEST_REST_MS, used / UNITS_A_MS));
    return used;
  }

  #rest(address: string, ms: number): void {
    const queue = this.#addresses.get(address) ?? newQueue();
    this.#addresses.delete(address);
    this.#resting.set(address, queue);
    setTimeout(() => {
      this.#resting.delete(address);
      if (queue.works.isEmpty) return;
      this.#addresses.set(address, queue);
      this.#spend(1);
    }, ms);
  }

  #serveOne(address: string, queue: Queue): void {
    const work = queue.works.take();
    if (!work) return;
    const start = this.now();
    if (!queue.works.has(work.connection)) work.connection.resume();
    const units = this.#run(address, work.units, work.run);
    queue.credit -= Math.max(units, (this.now() - start) * UNITS_A_MS);
  }

  readonly #nextTurn = () => {
    this.#spent = 0;
    for (const [address, queue] of this.#addresses) {
      while (queue.credit > 0 && !queue.works.isEmpty) {
        if (this.#isFull()) return;
        this.#serveOne(address, queue);
      }
      queue.credit += UNITS_A_SHARE;
      if (this.#addresses.delete(address) && !queue.works.isEmpty) {
        this.#addresses.set(address, queue);
      }
    }
  };
}
