import Database from 'better-sqlite3';
import { type Placeholder, sql } from 'drizzle-orm';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { packageFile } from '../package-file.ts';
import { StoreFailure } from '../store.ts';

export type Connection = BetterSQLite3Database & { $client: Database.Database };

/** A wait for another process's lock holds up the event loop, so it must be short. */
const LOCK_WAIT_MS = 50;

/**
 * 64 MiB of log. A busy group of commits nearly fills the default of 1,000 pages, so the same pages
 * would be copied into the database after almost every one.
 */
const CHECKPOINT_PAGES = 16_384;

export function connect(file: string): Connection {
  const sqlite = new Database(file, { timeout: LOCK_WAIT_MS });
  try {
    sqlite.pragma('journal_mode = WAL');
    // WAL's default, NORMAL, can lose the last commits in a power cut.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    const db = drizzle(sqlite);
    // A migration that rebuilds a table would otherwise take the rows that refer to it along.
    sqlite.pragma('foreign_keys = OFF');
    migrate(db, { migrationsFolder: packageFile('db', 'migrations') });
    sqlite.pragma('foreign_keys = ON');
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Drizzle wraps the driver's error in one that quotes the SQL and its parameters. */
export function storeFailure(error: unknown): StoreFailure {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return new StoreFailure(cause instanceof Error ? cause.message : String(cause), { cause });
}

/** Gives synchronous work the store's asynchronous form. */
export function attempt<T>(work: () => T): Promise<T> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    return Promise.reject(storeFailure(error));
  }
}

/** A placeholder for each key, named after it, to prepare a statement that takes a row. */
export function placeholders<Key extends string>(keys: readonly Key[]) {
  const named = keys.map((key): [string, Placeholder] => [key, sql.placeholder(key)]);
  return Object.fromEntries(named) as Record<Key, Placeholder>;
}
