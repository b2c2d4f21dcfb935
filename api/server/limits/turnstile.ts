/** About 10 ms of work, in units of one small socket message. */
const UNITS_A_TURN = 256;
const BYTES_A_UNIT = 128;

export const unitsFor = (bytes: number) => Math.max(1, Math.floor(bytes / BYTES_A_UNIT));

interface Connection {
  pause(): unknown;
  resume(): unknown;
}

interface Work {
  readonly units: number;
  readonly run: () => void;
}

/**
 * Lets only so much work into each turn of the event loop. Node would otherwise read all that a
 * flood has sent before it runs a timer or a commit. Connections that wait take turns, and are not
 * read meanwhile.
 */
export class Turnstile {
  /** In the order in which they are served. The work of each is in the order in which it came. */
  readonly #lanes = new Map<Connection, Work[]>();
  #spent = 0;

  waitingOn(connection: Connection): number {
    return this.#lanes.get(connection)?.length ?? 0;
  }

  admit(connection: Connection, units: number, run: () => void): void {
    if (this.#spent < UNITS_A_TURN && this.#lanes.size === 0) {
      this.#run({ units, run });
      return;
    }
    const lane = this.#lanes.get(connection);
    if (lane) {
      lane.push({ units, run });
      connection.pause();
    } else {
      this.#lanes.set(connection, [{ units, run }]);
    }
  }

  #run({ units, run }: Work): void {
    if (this.#spent === 0) setImmediate(this.#nextTurn);
    this.#spent += units;
    run();
  }

  readonly #nextTurn = () => {
    this.#spent = 0;
    for (const [connection, lane] of this.#lanes) {
      if (this.#spent >= UNITS_A_TURN) return;
      const work = lane.shift();
      this.#lanes.delete(connection);
      if (lane.length > 0) this.#lanes.set(connection, lane);
      else connection.resume();
      if (work) this.#run(work);
    }
  };
}
