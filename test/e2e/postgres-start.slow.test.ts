import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sessionTo } from '../../db/postgres/connection.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { makeCertificates } from '../rig/certificates.ts';
import { socketClient } from '../rig/clients.ts';
import { types } from '../rig/games.ts';
import { firingGame, playOut } from '../rig/operations.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { serve, wardroom } from '../rig/server.ts';
import { ask, missing, PASSWORD, startPgBouncer, startPostgres } from '../rig/servers.ts';
import { it } from '../rig/with-servers.ts';

const serveOn = (database, options) =>
  wardroom(['serve', '--port', '0', '--database', database], options);

async function refusalOf(command) {
  const { code, stdout, stderr } = await command.exit;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).not.toMatch(new RegExp(`${PASSWORD}|PostgreSQL (runs|is running)`));
  return stderr;
}

async function asNewUser(database, username) {
  await ask(database, `create user "${username}" password '${PASSWORD}'`);
  return Object.assign(new URL(database), { username }).href;
}

it('plays through PgBouncer in session mode, with its timeouts', async ({ database, skip }) => {
  skip(Boolean(missing.pgBouncer), missing.pgBouncer);
  const pgBouncer = await startPgBouncer(database);
  onTestFinished(() => pgBouncer.remove());
  const { client, query } = await sessionTo(pgBouncer.url);
  const timeouts = `select current_setting('statement_timeout') as statement,
    current_setting('idle_in_transaction_session_timeout') as idle`;
  expect((await query(timeouts)).rows).toEqual([{ statement: '3s', idle: '2s' }]);
  await client.end();

  const { url } = await serve({ database: pgBouncer.url });
  const { gameId, first, second } = await firingGame(url, socketClient);
  const [updates] = await Promise.all([first, second].map((each) => playOut(each, gameId)));
  expect(updates.at(-1).game.result.reason).toBe('PLAYED_OUT');
  await refusalOf(serveOn(pgBouncer.url.replace(PASSWORD, `not-${PASSWORD}`)));
});

it('logs only JSON with a self-signed certificate and a password file', async ({ skip }) => {
  const cannotRun = missing.postgres || missing.openssl;
  skip(Boolean(cannotRun), cannotRun);
  const home = scratchFolder();
  const file = makeCertificates(home);
  const files = { 'server.crt': file('other.crt'), 'server.key': file('other.key') };
  const postgres = await startPostgres({ fsync: 'off', ssl: 'on' }, tmpdir(), files);
  onTestFinished(() => postgres.remove());
  writeFileSync(join(home, '.pgpass'), `*:*:*:*:${PASSWORD}\n`, { mode: 0o600 });
  const address = `host=127.0.0.1 port=${postgres.port} user=wardroom dbname=postgres sslmode=require`;
  const server = serveOn(address, { env: { HOME: home } });
  expect((await fetch(`${await server.url()}/readyz`)).status).toBe(200);
  const { stderr } = await server.stop('SIGTERM');
  const lines = stderr.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('Listening');
});

it('gives a user who may not create tables a statement that lets them', async ({ database }) => {
  await ask(database, 'revoke create on schema public from public');
  const address = await asNewUser(database, 'Ann-1');
  const { database: file, close } = await serve();
  await close();
  const cause = 'may not create tables in the schema public';
  expect(await refusalOf(wardroom(['copy', '--from', file, '--to', address]))).toContain(cause);
  const refusal = await refusalOf(serveOn(address));
  expect(refusal).toContain(cause);
  await ask(database, /run: (.*)\.$/m.exec(refusal)[1]);
  expect((await fetch(`${await serveOn(address).url()}/readyz`)).status).toBe(200);
});

it.for([
  ["another's tables", 'select', 'granted the right'],
  ['no right to connect', 'revoke connect on database NAME from public', 'granted the right'],
  ['no use of the schema', 'revoke usage on schema public from public', 'usage on schema public'],
  ['no schema', 'drop schema public cascade', 'create the schema public'],
  ['no connection left', 'alter user USER connection limit 0', 'connection limit'],
  ['no right to sign in', 'alter user USER nologin', "the server's roles"],
  [
    'a read-only database',
    'alter user USER superuser; alter database NAME set default_transaction_read_only = on',
    'name the primary',
  ],
])('names the way out for a user with %s', async ([, statement, advice], { database }) => {
  await (await openPostgres(database, types)).close();
  const name = new URL(database).pathname.slice(1);
  const address = await asNewUser(database, `of_${name}`);
  await ask(database, statement.replace('NAME', name).replace('USER', `of_${name}`));
  expect(await refusalOf(serveOn(address))).toContain(advice);
});
