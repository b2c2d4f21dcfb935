import { readMigrationFiles } from 'drizzle-orm/migrator';
import { packageFile } from '../../api/package-file.ts';
import { fromNewerRelease, UnfitDatabase } from '../errors.ts';
import { attempt, type Session, sessionTo } from './connection.ts';

const MIGRATIONS = { migrationsFolder: packageFile('db', 'postgres', 'migrations') };

export const LEDGER = 'wardroom_migrations';

/** "wardroom" in ASCII. */
const LOCK = 0x77617264726f6f6dn;

/** Views and tables that came with an extension are nobody's data. */
const TABLES = `
  select relname as name from pg_class
  where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'f')
    and oid not in (select objid from pg_depend where deptype = 'e')`;

const GRANT_IF_NEEDED = `
  select format('grant usage, create on schema public to %I', current_user) as statement
  where not (has_schema_privilege('public', 'usage') and has_schema_privilege('public', 'create'))`;

/** Since PostgreSQL 15, only a database's owner may do that without a grant. */
async function checkMayCreateTables({ query }: Session): Promise<void> {
  const [grant] = (await query<{ statement: string }>(GRANT_IF_NEEDED)).rows;
  if (!grant) return;
  const advice = `as the database's owner, run: ${grant.statement}`;
  throw new UnfitDatabase('this user may not create tables in the schema public', advice);
}

/** When each applied migration was written, which is how Drizzle tells them apart. */
async function applied(session: Session): Promise<number[]> {
  const { query } = session;
  const [settings] = (await query<{ server_encoding: string }>('show server_encoding')).rows;
  if (settings?.server_encoding !== 'UTF8') {
    throw new UnfitDatabase('its encoding is not UTF8', 'make one with createdb -E UTF8');
  }
  const { rows: tables } = await query<{ name: string }>(TABLES);
  if (tables.length === 0) {
    await checkMayCreateTables(session);
    await query(`create table ${LEDGER} (created_at bigint primary key, hash text not null)`);
  } else if (!tables.some(({ name }) => name === LEDGER)) {
    throw new UnfitDatabase('it is no Wardroom database', 'name an empty one');
  }
  const { rows } = await query<{ at: string }>(`select created_at as at from ${LEDGER}`);
  return rows.map(({ at }) => Number(at));
}

/** Drizzle's own migrator takes no lock, and opens a newer release's database without a warning. */
async function bringUpToDate(session: Session): Promise<void> {
  const migrations = readMigrationFiles(MIGRATIONS);
  const done = await applied(session);
  if (!done.every((at) => migrations.some(({ folderMillis }) => folderMillis === at)))
    throw fromNewerRelease();
  for (const { folderMillis, hash, sql } of migrations) {
    if (done.includes(folderMillis)) continue;
    await checkMayCreateTables(session);
    for (const statement of sql) await session.query(statement);
    await session.query(`insert into ${LEDGER} values ($1, $2)`, [folderMillis, hash]);
  }
}

/**
 * Migrates the database and runs `work` on it, in one transaction that may take as long as it
 * needs. Nodes that start meanwhile wait for it. The signal undoes it, until it is committing.
 */
export async function migrate(
  url: string,
  work?: (session: Session) => Promise<void>,
  signal?: AbortSignal,
) {
  const session = await sessionTo(url, {
    statement_timeout: 0,
    query_timeout: 0,
    idle_in_transaction_session_timeout: 30_000,
  });
  const disconnect = () => void session.client.end();
  signal?.addEventListener('abort', disconnect);
  try {
    signal?.throwIfAborted();
    await session.query(`begin; select pg_advisory_xact_lock(${String(LOCK)})`);
    await bringUpToDate(session);
    if (work) await attempt(() => work(session));
    signal?.removeEventListener('abort', disconnect);
    await session.query('commit');
  } finally {
    await session.client.end();
  }
}
