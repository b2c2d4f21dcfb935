import Database from 'better-sqlite3';
import { type Column, type Placeholder, sql } from 'drizzle-orm';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { BadRows, DuplicateKey, StoreFailure } from '../errors.ts';

export type Connection = BetterSQLite3Database & { $client: Database.Database };

/** A wait for another process's lock holds up every answer, so it must be short. */
export const LOCK_WAIT_MS = 50;

/**
 * 64 MiB of log. A busy group of commits nearly fills the default of 1,000 pages, so the same pages
 * would be copied into the database after almost every one.
 */
const CHECKPOINT_PAGES = 8192;
const PAGE_BYTES = 8192;

/** The log passes this size only while a reader keeps it from being copied into the database. */
export const LARGE_LOG_BYTES = 1.25 * CHECKPOINT_PAGES * PAGE_BYTES;

export function openConnection(file: string): Connection {
  const sqlite = new Database(file, { timeout: LOCK_WAIT_MS });
  try {
    // Only a new file takes it. A commit then has fewer pages to write, each with two system calls.
    sqlite.pragma(`page_size = ${PAGE_BYTES}`);
    sqlite.pragma('journal_mode = WAL');
    // WAL's default, NORMAL, can lose the last commits in a power cut.
    sqlite.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    sqlite.pragma('fullfsync = ON');
    sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    sqlite.pragma('foreign_keys = ON');
    return drizzle(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function errorClassFor(code: string) {
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)) return DuplicateKey;
  return /^SQLITE_(CONSTRAINT|MISMATCH|TOOBIG)/.test(code) ? BadRows : StoreFailure;
}

/** Drizzle wraps the driver's error in one that quotes the SQL and its parameters. */
export function failureFrom(error: unknown): Error {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  if (cause instanceof Database.SqliteError) return new (errorClassFor(cause.code))(cause.message);
  return cause instanceof Error ? cause : new Error(String(cause));
}

/** Gives synchronous work the store's asynchronous form. */
export function attempt<T>(work: () => T): Promise<T> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    return Promise.reject(failureFrom(error));
  }
}

/** The `set` of an upsert in which these columns take the new row's values. */
export const excluded = <Key extends string>(table: Record<NoInfer<Key>, Column>, keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, sql.raw(`excluded.${table[key].name}`)]));

/** A placeholder for each key, named after it, to prepare a statement that takes a row. */
export function placeholders<Key extends string>(keys: readonly Key[]) {
  const named = keys.map((key): [string, Placeholder] => [key, sql.placeholder(key)]);
  return Object.fromEntries(named) as Record<Key, Placeholder>;
}
