import { closeSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { StoreFailure } from '../../errors.ts';
import { LARGE_LOG_BYTES } from '../connection.ts';
import { type Damage, FileCheck } from './file-check.ts';

const CHECK_MS = 250;

/** What the operator should be told about the database's files. */
export type FileEvent =
  /** The store is of no more use. `reason` says what happened, and where its data is now. */
  | { readonly type: 'lost'; readonly reason: string }
  | { readonly type: 'logSize'; readonly bytes: number; readonly isLarge: boolean };

/** Stops the writing once the files are no longer the server's, and keeps the log small. */
export class FileGuard {
  readonly #check: FileCheck;
  /**
   * The last connection to close copies the log into the database and deletes it by name, unless it
   * is read-only. After a loss this one closes last, so that the files now there are left alone.
   */
  readonly #reader: Database.Database;
  readonly #timer: NodeJS.Timeout;
  #loss: StoreFailure | null = null;
  #logBytes = 0;

  constructor(
    private readonly sqlite: Database.Database,
    private readonly onEvent: (event: FileEvent) => void,
  ) {
    const file = realpathSync(sqlite.name);
    this.#reader = new Database(file, { readonly: true });
    // Its first read takes the lock by which the others know that it is there.
    this.#reader.pragma('schema_version');
    this.#check = new FileCheck(file);
    this.#check.damage();
    this.#timer = setInterval(() => {
      if (!this.loss()) this.#watchLog();
    }, CHECK_MS).unref();
  }

  /** Null while all is well. A loss lasts until the server is started again. */
  loss(): StoreFailure | null {
    const damage = this.#loss ? null : this.#check.damage();
    if (damage) {
      const reason = [damage.what, ...this.#salvage(damage)].join('; ');
      this.#loss = new StoreFailure(reason);
      this.onEvent({ type: 'lost', reason });
    }
    return this.#loss;
  }

  /** Closes the connection too, which must be the store's last. */
  close(): void {
    if (!this.#reader.open) return;
    clearInterval(this.#timer);
    const connections = [this.#reader, this.sqlite];
    for (const each of this.loss() ? connections.reverse() : connections) each.close();
    this.#check.close();
    this.#loss ??= new StoreFailure('The database is closed.');
  }

  /** Keeps what was acknowledged, and gives a clause for each thing that it did or failed to do. */
  #salvage({ isDataIntact }: Damage): string[] {
    const { database, log, index } = this.#check;
    const stamp = Date.now();
    const clauses = [];
    try {
      // SQLite would apply our log to whatever database next has its name.
      if (!isDataIntact || !database.isInPlace) {
        if (index.isInPlace) rmSync(index.path);
        if (log.isInPlace) {
          renameSync(log.path, `${log.path}.${stamp}`);
          clauses.push(`its log was moved to ${log.path}.${stamp}`);
        }
      }
      if (isDataIntact) {
        // This writes through the open descriptor, so never to a file that replaced ours.
        this.sqlite.pragma('wal_checkpoint(FULL)');
        const target = `${database.path}.rescued-${stamp}`;
        // It holds seeds and password hashes.
        closeSync(openSync(target, 'wx', 0o600));
        this.sqlite.prepare('vacuum into ?').run(target);
        clauses.push(`all of its data was saved as ${target}`);
      }
    } catch (error) {
      clauses.push(`its data could not be saved (${(error as Error).message})`);
    }
    return clauses;
  }

  #watchLog(): void {
    const { log } = this.#check;
    if (log.size > LARGE_LOG_BYTES && this.#logBytes > LARGE_LOG_BYTES) this.#shrinkLog();
    if (log.size === this.#logBytes) return;
    this.#logBytes = log.size;
    this.onEvent({ type: 'logSize', bytes: log.size, isLarge: log.size > LARGE_LOG_BYTES });
  }

  /** Truncating waits for readers and holds up commits, so it is tried only once none is behind. */
  #shrinkLog(): void {
    try {
      const [{ log, checkpointed }] = this.sqlite.pragma('wal_checkpoint(PASSIVE)') as [
        { log: number; checkpointed: number },
      ];
      if (log === checkpointed) this.sqlite.pragma('wal_checkpoint(TRUNCATE)');
    } catch {
      // A disk that fails this fails the next commit too, which is reported.
    }
  }
}
