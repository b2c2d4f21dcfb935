import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { packageFile } from '../../../api/package-file.ts';
import { UnfitDatabase } from '../../errors.ts';

export const MIGRATIONS = { migrationsFolder: packageFile('db', 'migrations') };

const LEDGER = '__drizzle_migrations';

/** SQLite takes a file of one byte for an empty database, and would write over it. */
const SMALLEST_DATABASE = 512;

const foreign = () => new UnfitDatabase('it is no Wardroom database', 'name another file');

/**
 * Opens a file so that reading changes nothing. A reader that may not write leaves new side files
 * behind, and one that may folds an old log into the database, so the log decides.
 */
export const openToRead = (file: string) =>
  new Database(file, { fileMustExist: true, readonly: existsSync(`${file}-wal`) });

/** When each applied migration was written, which is how Drizzle tells them apart. */
function migrationsIn(file: string): { applied: unknown[]; hasOtherTables: boolean } {
  const sqlite = openToRead(file);
  try {
    const column = (sql: string) => sqlite.prepare(sql).pluck().all();
    const tables = column('select tbl_name from sqlite_master');
    return {
      applied: tables.includes(LEDGER)
        ? column(`select created_at from ${LEDGER} order by created_at`)
        : [],
      hasOtherTables: tables.some((name) => name !== LEDGER),
    };
  } catch (error) {
    throw (error as { code?: string }).code === 'SQLITE_NOTADB' ? foreign() : error;
  } finally {
    sqlite.close();
  }
}

/** Whether a Wardroom database has just the tables of this release. */
export const isUpToDate = (sqlite: Database.Database) =>
  sqlite.prepare(`select count(*) from ${LEDGER}`).pluck().get() ===
  readMigrationFiles(MIGRATIONS).length;

/** Says whose a file is, without writing to it. It throws for one that is not Wardroom's. */
export function recognize(file: string): 'blank' | 'known' | 'newer' {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new UnfitDatabase('it is no file', 'name a file');
  if (!found?.size) return 'blank';
  if (found.size < SMALLEST_DATABASE) throw foreign();
  const { applied, hasOtherTables } = migrationsIn(file);
  if (applied.length === 0 && !hasOtherTables) return 'blank';
  const known: unknown[] = readMigrationFiles(MIGRATIONS).map(({ folderMillis }) => folderMillis);
  if (!applied.includes(known[0])) throw foreign();
  return applied.every((each) => known.includes(each)) ? 'known' : 'newer';
}
