import type Database from 'better-sqlite3';
import { isOutage } from '../../errors.ts';
import type { OnTransaction } from '../../store.ts';
import { type Connection, failureFrom, LOCK_WAIT_MS } from '../connection.ts';

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (failure: Error) => void;
}

const nothing = () => undefined;

/** Puts all writes of one turn of the event loop into one transaction, so they share one fsync. */
export class CommitGroup {
  #waiting: Write[] = [];
  #isDown = false;
  readonly #sqlite: Database.Database;
  readonly #transact: (writes: readonly Write[]) => unknown[];

  constructor(
    { $client: sqlite }: Connection,
    private readonly onTransaction: OnTransaction | undefined,
    /** Says why the files are no longer the server's; null while they are. */
    private readonly loss: () => Error | null,
  ) {
    const all = sqlite.transaction((writes: readonly Write[]) => writes.map((w) => w.work()));
    this.#sqlite = sqlite;
    this.#transact = (writes) => all.immediate(writes);
  }

  /** Resolves once `work` is on disk. It may be rolled back and run again. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ work, resolve: resolve as Write['resolve'], reject });
      if (count === 1) setImmediate(this.flush);
    });
  }

  /** An empty transaction finds a lock. Only one that writes can tell that a disk has room again. */
  probe(): Promise<void> {
    return this.write(nothing);
  }

  readonly flush = (): void => {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length === 0) return;
    if (this.#isDown) writes.push(this.#realWrite);
    this.#commit(writes);
  };

  readonly #realWrite: Write = {
    work: () => this.#sqlite.pragma('user_version = 0'),
    resolve: nothing,
    reject: nothing,
  };

  #commit(writes: readonly Write[]): void {
    if (this.#rejectIfLost(writes)) return;
    const start = performance.now();
    try {
      const results = this.#transact(writes);
      // What went into a file that was deleted meanwhile must not be acknowledged.
      if (this.#rejectIfLost(writes)) return;
      results.forEach((result, index) => writes[index]?.resolve(result));
    } catch (error) {
      // One write's own fault must not fail its neighbors. A failing disk would fail each again.
      const failure = failureFrom(error);
      const isDown = isOutage(failure);
      if (isDown) this.#note(start, failure);
      for (const write of writes) {
        if (writes.length > 1 && !isDown) this.#commit([write]);
        else write.reject(failure);
      }
      return;
    }
    if (writes.some(({ work }) => work !== nothing)) this.#note(start, null);
  }

  #rejectIfLost(writes: readonly Write[]): boolean {
    const loss = this.loss();
    if (loss) for (const write of writes) write.reject(loss);
    return loss !== null;
  }

  #note(start: number, outage: Error | null): void {
    this.onTransaction?.(performance.now() - start, outage);
    if (this.#isDown === (outage !== null)) return;
    this.#isDown = outage !== null;
    // While a lock lasts, waiting for it in every turn would hold up the reads too.
    this.#sqlite.pragma(`busy_timeout = ${outage ? 0 : LOCK_WAIT_MS}`);
  }
}
