import Database from 'better-sqlite3';
import { type Connection, storeFailure } from './connection.ts';

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (failure: Error) => void;
}

/** Puts all writes of one turn of the event loop into one transaction, so they share one fsync. */
export class CommitGroup {
  #waiting: Write[] = [];
  readonly #transact: (writes: readonly Write[]) => unknown[];

  constructor(db: Connection) {
    const all = db.$client.transaction((writes: readonly Write[]) => writes.map((w) => w.work()));
    this.#transact = (writes) => all.immediate(writes);
  }

  /** Resolves once `work` is on disk. It may be rolled back and run again. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ work, resolve: resolve as Write['resolve'], reject });
      if (count === 1) setImmediate(this.flush);
    });
  }

  readonly flush = (): void => {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length > 0) this.#commit(writes);
  };

  #commit(writes: readonly Write[]): void {
    try {
      this.#transact(writes).forEach((result, index) => writes[index]?.resolve(result));
    } catch (error) {
      // One write's own fault must not fail its neighbors. A failing disk would fail each again.
      const failure = storeFailure(error);
      const splits = writes.length > 1 && !isOutage(failure.cause);
      for (const write of writes) {
        if (splits) this.#commit([write]);
        else write.reject(failure);
      }
    }
  }
}

const isOutage = (error: unknown) =>
  error instanceof Database.SqliteError && !error.code.startsWith('SQLITE_CONSTRAINT');
