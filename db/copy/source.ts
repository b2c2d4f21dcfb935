import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type Database from 'better-sqlite3';
import { getTableColumns, getTableName } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { GameTypes } from '../../api/engine/game-type.ts';
import { fromNewerRelease, UnfitDatabase } from '../errors.ts';
import { failureFrom } from '../sqlite/connection.ts';
import { backUp } from '../sqlite/files/backup.ts';
import { lockFile } from '../sqlite/files/file-lock.ts';
import { isUpToDate, openToRead, recognize } from '../sqlite/files/recognize.ts';
import { foldJournal } from '../sqlite/journal/recovery.ts';
import { connect } from '../sqlite/migrate.ts';
import { accounts } from '../sqlite/tables.ts';

const BATCH = 5000;

/** The fault is the file's, and not the target's. */
export class SourceFailure extends Error {
  constructor(override readonly cause: Error) {
    super(cause.message);
  }
}

function reading<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new SourceFailure(failureFrom(error));
  }
}

/** A SQLite file as of one instant and in this release's tables. Nothing is written to it. */
export class Source {
  readonly #undo: (() => unknown)[] = [];
  readonly #sqlite: Database.Database;

  constructor(
    file: string,
    private readonly types: GameTypes,
  ) {
    try {
      this.#sqlite = reading(() => this.#open(file));
    } catch (failure) {
      this.close();
      throw failure;
    }
  }

  count(table: SQLiteTable): number {
    const query = `select count(*) from ${getTableName(table)}`;
    return reading(() => Number(this.#sqlite.prepare(query).pluck().get()));
  }

  /** The rows as Drizzle would give them, which cannot read a table a piece at a time. */
  *batches(table: SQLiteTable): Generator<object[]> {
    const columns = Object.entries(getTableColumns(table));
    const fields = columns.map(([key, { name }]) => `"${name}" as "${key}"`).join();
    // A bot must come after its owner.
    const order = table === accounts ? 'order by owner is not null' : '';
    const query = `select ${fields} from ${getTableName(table)} ${order}`;
    try {
      let batch: object[] = [];
      for (const row of this.#sqlite.prepare<[], Record<string, unknown>>(query).iterate()) {
        for (const [key, column] of columns) {
          if (row[key] !== null) row[key] = column.mapFromDriverValue(row[key]);
        }
        if (batch.push(row) < BATCH) continue;
        yield batch;
        batch = [];
      }
      if (batch.length > 0) yield batch;
    } catch (error) {
      throw new SourceFailure(failureFrom(error));
    }
  }

  close(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  #open(named: string): Database.Database {
    const kind = recognize(named);
    if (kind === 'blank') throw new UnfitDatabase('it is missing or empty', 'check --from');
    if (kind === 'newer') throw fromNewerRelease('use that one');
    const file = realpathSync(named);
    // Moves that a server took during the copy would be lost. It never runs without this file.
    if (existsSync(`${file}-lock`)) this.#undo.push(lockFile(file));

    let sqlite = openToRead(file);
    this.#undo.push(sqlite.close.bind(sqlite));
    if (!isUpToDate(sqlite) || sqlite.prepare('select 1 from journal').get())
      sqlite = this.#preparedCopy(file);
    sqlite.exec('begin');
    return sqlite;
  }

  /** Migrated, and with its journal folded. */
  #preparedCopy(file: string): Database.Database {
    const folder = mkdtempSync(join(tmpdir(), 'wardroom-copy-'));
    this.#undo.push(() => {
      rmSync(folder, { recursive: true });
    });
    const copy = join(folder, 'wardroom.db');
    backUp(file, copy);
    const db = connect(copy);
    this.#undo.push(() => db.$client.close());
    const modes = [...new Set(foldJournal(db, this.types).values())];
    if (modes.length === 0) return db.$client;
    throw new UnfitDatabase(
      `the last moves of games of ${modes.join(', ')} are only in its journal`,
      'start a server on it with its --game files, stop that, and copy again',
    );
  }
}
