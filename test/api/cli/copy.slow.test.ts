import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { expect, onTestFinished } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { copy } from '../../../db/copy/copy.ts';
import { sessionTo } from '../../../db/postgres/connection.ts';
import { openPostgres } from '../../../db/postgres/store.ts';
import { MIGRATIONS } from '../../../db/sqlite/files/recognize.ts';
import { openSqlite } from '../../../db/sqlite/store.ts';
import { types } from '../../rig/games.ts';
import { scratchDatabase, scratchFolder } from '../../rig/scratch.ts';
import { program } from '../../rig/server.ts';
import { ask, freePort, PASSWORD } from '../../rig/servers.ts';
import { closedLater } from '../../rig/stores.ts';
import { it } from '../../rig/with-servers.ts';
import { copying, hashesBeside, installation } from './copy-source.ts';

const refusal = (words) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^error: (?!.*${PASSWORD}).*${words}.*\n$`)),
});

const tablesIn = (url) => ask(url, `select tablename from pg_tables where schemaname = 'public'`);

function change(file, statements) {
  const sqlite = new Database(file);
  sqlite.exec(`pragma foreign_keys = off; ${statements}`);
  sqlite.close();
}

it('reports its progress, and copies an owner before its bots', async ({ database }) => {
  const file = await installation();
  change(
    file,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 6000)
     insert into accounts (id, username, kind, created_at) select i, i, 'GUEST', 0 from n;
     update accounts set owner = '6000' where id = 'a bot'`,
  );
  const steps = [];
  const counts = await copy(file, database, types, { onProgress: (...step) => steps.push(step) });
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  expect([...steps.slice(0, 3), steps.at(-1)]).toEqual(
    [0, 5000, 6008, total].map((n) => [n, total]),
  );
});

it('draws a bar on a terminal', async ({ database, skip }) => {
  skip(process.platform !== 'linux', "it needs Linux's script command");
  const command = `"$NODE" "$BIN" copy --from "$FROM" --to "$TO"`;
  const env = { NODE: process.execPath, BIN: packageFile('dist', 'wardroom.js'), TO: database };
  const terminal = program('script', ['-qec', command, '/dev/null'], {
    env: { ...env, FROM: await installation() },
  });
  expect(await terminal.exit).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/░ 0\/\d+ rows/),
  });
});

it("takes an older release's file, without migrating that", async ({ database }) => {
  const [file, migrationsFolder] = [scratchDatabase(), scratchFolder()];
  cpSync(MIGRATIONS.migrationsFolder, migrationsFolder, { recursive: true });
  const journalFile = join(migrationsFolder, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  writeFileSync(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 1) }));
  const old = drizzle(file);
  migrate(old, { migrationsFolder });
  old.$client.exec(
    `insert into accounts (id, username, kind, created_at) values ('a', 'A', 'GUEST', 0)`,
  );
  old.$client.close();
  const before = hashesBeside(file);
  expect((await copy(file, database, types)).get('accounts')).toBe(4);
  expect(hashesBeside(file)).toEqual(before);
});

it('takes a target that a node has only migrated, but none that holds data', async ({
  database,
}) => {
  const file = await installation();
  const { games } = await closedLater(openPostgres(database, types));
  expect((await copying(file, database).exit).code).toBe(0);
  const copied = await games.list({ limit: 99 });
  expect(await copying(file, database).exit).toEqual(refusal('already holds accounts or games'));
  expect(await games.list({ limit: 99 })).toEqual(copied);
});

it('refuses a source that is missing, foreign, newer or in use', async ({ database }) => {
  const [missing, foreign] = [scratchDatabase(), scratchDatabase()];
  const [newer, inUse] = [await installation(), await installation()];
  writeFileSync(foreign, 'Dear diary');
  change(newer, `insert into __drizzle_migrations (hash, created_at) values ('', 99999999999999)`);
  await closedLater(openSqlite(inUse, types));
  for (const [from, words] of [
    [missing, 'missing or empty'],
    [foreign, 'no Wardroom database'],
    [newer, 'a newer release'],
    [inUse, 'another server is using it'],
    [database, '--from takes a SQLite file'],
  ]) {
    expect(await copying(from, database).exit).toEqual(refusal(words));
  }
  expect([hashesBeside(missing), await tablesIn(database)]).toEqual([[], []]);
});

it('names a wrong target without its password', async ({ database }) => {
  const file = await installation();
  const closed = Object.assign(new URL(database), { port: await freePort() }).href;
  expect(await copying(file, closed).exit).toEqual(refusal('ECONNREFUSED'));
  expect(await copying(file, 'other.db').exit).toEqual(refusal('no PostgreSQL URL'));
});

it('leaves nothing in the target if a row is refused', async ({ database }) => {
  const file = await installation();
  change(file, `insert into high_scores values ('nobody', 1, 0)`);
  expect(await copying(file, database).exit).toEqual(refusal('high_scores'));
  expect(await tablesIn(database)).toEqual([]);
});

it('leaves nothing in the target if the counts differ', async ({ database }) => {
  await (await openPostgres(database, types)).close();
  await ask(database, 'create rule lose as on insert to wins do instead nothing');
  const failure = refusal('wins would have 0 rows, and not 1');
  expect(await copying(await installation(), database).exit).toEqual(failure);
  expect(await ask(database, 'select id from game_status')).toEqual([]);
});

it('leaves nothing in the target after Ctrl+C', async ({ database }) => {
  await (await openPostgres(database, types)).close();
  const blocker = await sessionTo(database, { idle_in_transaction_session_timeout: 0 });
  onTestFinished(() => blocker.client.end());
  await blocker.query('begin; lock table wins');
  const running = copying(await installation(), database);
  await expect.poll(() => ask(database, 'select from pg_locks where not granted')).toHaveLength(1);
  expect(await running.stop('SIGINT')).toMatchObject({ code: 130, stdout: '' });
  await blocker.query('rollback');
  expect(await ask(database, 'select id from game_status')).toEqual([]);
});
