import { Rota } from './rota.ts';

/** About 10 ms of work, in units of one small socket message. */
const UNITS_A_TURN = 256;
/** Units are a guess made beforehand, so a turn also ends once it has taken this long. */
const MS_A_TURN = 4;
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

/**
 * Lets only so much work into each turn of the event loop. Node would otherwise read all that a
 * flood has sent before it runs a timer or a commit. Addresses that wait take turns, and so do the
 * connections of each, which are not read meanwhile.
 */
export class Turnstile {
  /** In the order in which they are served. */
  readonly #addresses = new Map<string, Rota<Connection, Work>>();
  #spent = 0;
  #turnEnds = 0;

  constructor(private readonly now = () => performance.now()) {}

  admit(address: string, connection: Connection, units: number, run: () => void): void {
    if (this.#addresses.size === 0 && !this.#isFull()) {
      this.#spend(units);
      run();
      return;
    }
    const rota = this.#addresses.get(address) ?? new Rota();
    this.#addresses.set(address, rota);
    if (rota.add(connection, { connection, units, run }) > 1) connection.pause();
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

  readonly #nextTurn = () => {
    this.#spent = 0;
    for (const [address, rota] of this.#addresses) {
      if (this.#isFull()) return;
      const work = rota.take();
      this.#addresses.delete(address);
      if (!rota.isEmpty) this.#addresses.set(address, rota);
      if (!work) continue;
      if (!rota.has(work.connection)) work.connection.resume();
      this.#spend(work.units);
      work.run();
    }
  };
}
