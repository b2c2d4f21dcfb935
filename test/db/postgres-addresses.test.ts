import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { cannotOpen } from '../../api/server/start-failure.ts';
import { connect, sessionTo } from '../../db/postgres/connection.ts';
import { makeCertificates } from '../rig/certificates.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { ask, freePort, missing, PASSWORD, startPostgres } from '../rig/servers.ts';

const ODD_PASSWORD = "a b+c'd:e/f?g#h@i%j\\k";

const HBA = `
local all all scram-sha-256
hostnossl tls_only all 127.0.0.1/32 reject
hostssl plain_only all 127.0.0.1/32 reject
hostssl by_cert all 127.0.0.1/32 cert
host by_cert all 127.0.0.1/32 reject
host cleartext all 127.0.0.1/32 password
host trusted all 127.0.0.1/32 trust
host all all 127.0.0.1/32 scram-sha-256
`;

/** All that an address decides, as the server sees it. */
const SESSION = `
  select concat_ws(' ', current_user, current_database(), current_setting('port'),
    case when inet_client_addr() is null then 'socket' when ssl then version else 'plain' end,
    client_dn, current_setting('work_mem'), nullif(current_setting('application_name'), 'psql')
  ) as session from pg_stat_ssl where pid = pg_backend_pid()`;

const cannotRun = missing.postgres || missing.openssl;
let folder, secure, plain, words;

beforeAll(async () => {
  if (cannotRun) return;
  folder = mkdtempSync(join(tmpdir(), 'wardroom-'));
  chmodSync(folder, 0o777);
  const file = makeCertificates(folder);
  writeFileSync(file('pg_hba.conf'), HBA);
  const names = ['server.crt', 'server.key', 'ca.crt', 'pg_hba.conf'];
  const settings = { fsync: 'off', unix_socket_directories: folder };
  [secure, plain] = await Promise.all([
    startPostgres(
      { ...settings, ssl: 'on', ssl_ca_file: 'ca.crt' },
      tmpdir(),
      Object.fromEntries(names.map((name) => [name, file(name)])),
    ),
    startPostgres(settings),
  ]);
  for (const name of ['tls_only', 'plain_only', 'by_cert', 'cleartext', 'trusted', '"a b"', 'twin'])
    await ask(secure.url, `create database ${name}`);
  await ask(plain.url, 'create database twin');
  await ask(plain.url, 'alter database twin set default_transaction_read_only = on');
  await ask(secure.url, `create user "odd@one" password $$${ODD_PASSWORD}$$`);
  await ask(secure.url, `create user raw password 'a+b?c#d'`);
  await ask(secure.url, `create user lax password '50%@x'`);
  const lines = [
    '# A comment',
    `127.0.0.1:1:*:*:wrong`,
    `127.0.0.1:${secure.port}:*:wardroom:${PASSWORD}`,
    `*:*:postgres:odd@one:${ODD_PASSWORD.replace(/[\\:]/g, '\\$&')}`,
  ];
  writeFileSync(file('passwords'), lines.join('\n'), { mode: 0o600 });
  writeFileSync(file('exposed'), lines.join('\n'));
  chmodSync(file('exposed'), 0o644);
  words = {
    ME: `wardroom:${PASSWORD}`,
    KEYS: `user=wardroom password=${PASSWORD}`,
    PASSWORD,
    ODD: encodeURIComponent(ODD_PASSWORD),
    QUOTED: `'${ODD_PASSWORD.replace(/[\\']/g, '\\$&')}'`,
    SECURE: secure.port,
    PLAIN: plain.port,
    CLOSED: await freePort(),
    DIR: folder,
    ENCODED: encodeURIComponent(folder),
  };
  words.TLS = `postgres://${words.ME}@127.0.0.1:${secure.port}`;
  words.NAMED = `postgres://${words.ME}@localhost:${secure.port}`;
  words.NOTLS = `postgres://${words.ME}@127.0.0.1:${plain.port}`;
});

afterAll(async () => {
  await Promise.all([secure?.remove(), plain?.remove()]);
  if (folder) rmSync(folder, { recursive: true });
});

beforeEach(({ skip }) => {
  skip(Boolean(cannotRun), cannotRun);
  for (const name of Object.keys(process.env)) if (/^PG/.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv('HOME', scratchFolder());
  return () => vi.unstubAllEnvs();
});

const filled = (text) => text.replace(/\$([A-Z]+)/g, (_, name) => words[name]);

function prepared(template, variables = {}) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, filled(value));
  return filled(template);
}

const psql = (address) =>
  promisify(execFile)(secure.program('psql'), ['-XAtw', '-c', SESSION, '-d', address]).then(
    ({ stdout }) => stdout.trim(),
    () => 'refused',
  );

/** Through a connection of its own, and through the pool. */
async function ours(address) {
  const single = await sessionTo(address);
  const pool = connect(address, 1);
  onTestFinished(() => Promise.all([single.client.end(), pool.close()]));
  const [first, second] = await Promise.all([single.query(SESSION), pool.query(SESSION)]);
  expect(second.rows).toEqual(first.rows);
  return first.rows[0].session.replace(/ wardroom$/, '');
}

async function refusalOf(address) {
  const { message } = cannotOpen(await ours(address).catch((error) => error), address);
  expect(message).toMatch(/^Cannot use the database .*\.$/);
  expect(message).not.toMatch(/tide|PostgreSQL runs/);
  return message;
}

const CLIENT = 'sslcert=$DIR/client.crt&sslkey=$DIR';

it.for([
  ['$TLS/postgres', 'TLS'],
  ['$NOTLS/postgres', 'plain'],
  ['$TLS/plain_only', 'plain'],
  ['$TLS/postgres?sslmode=disable', 'plain'],
  ['$TLS/postgres?sslmode=allow', 'plain'],
  ['$TLS/tls_only?sslmode=allow', 'TLS'],
  ['$TLS/postgres?sslmode=prefer', 'TLS'],
  ['$TLS/postgres?sslrootcert=$DIR/other.crt', 'plain'],
  ['$TLS/postgres?sslmode=require', 'TLS'],
  ['$TLS/postgres?ssl=true', 'TLS'],
  ['$TLS/postgres?sslmode=require&sslrootcert=$DIR/ca.crt', 'TLS'],
  ['$TLS/postgres?sslmode=verify-ca&sslrootcert=$DIR/ca.crt', 'TLS'],
  ['$NAMED/postgres?sslmode=verify-full&sslrootcert=$DIR/ca.crt', 'TLS'],
  ['$NAMED/postgres?sslmode=verify-full&sslrootcert=$DIR/ca.crt&hostaddr=127.0.0.1', 'TLS'],
  ['$TLS/postgres?ssl_max_protocol_version=TLSv1.2', 'TLSv1.2'],
  ['$TLS/postgres?sslmode=require&channel_binding=require', 'TLS'],
  [`$TLS/by_cert?${CLIENT}/client.key`, 'CN=wardroom'],
  [`$TLS/by_cert?${CLIENT}/locked.key&sslpassword=open`, 'CN=wardroom'],
  ['postgres://$ME@/postgres?host=$DIR&port=$SECURE', 'socket'],
  ['postgres://$ME@:$SECURE/postgres?host=$DIR&sslmode=verify-full', 'socket'],
  ['postgresql://$ME@$ENCODED:$SECURE/postgres', 'socket'],
  ['postgres://?host=$DIR&port=$PLAIN&user=wardroom&password=$PASSWORD&dbname=twin', 'twin'],
  ['postgres://odd%40one:$ODD@127.0.0.1:$SECURE/a%20b', 'odd@one a b'],
  ['postgres://127.0.0.1:$SECURE/postgres?user=odd@one&password=$ODD', 'odd@one'],
  ['postgres://raw:a+b?c#d@127.0.0.1:$SECURE/postgres', 'raw'],
  ['postgres://raw@127.0.0.1:$SECURE/postgres?password=a+b?c#d', 'raw'],
  ['$TLS/postgres?options=-c%20work_mem%3D7MB&application_name=a+b', '7MB a+b'],
  ['$TLS/postgres?connect_timeout=10&keepalives=1&gssencmode=disable', 'TLS'],
  ['host=127.0.0.1 port=$SECURE dbname=postgres $KEYS', 'TLS'],
  [" host = $DIR port=$SECURE dbname='a b' user=odd@one password=$QUOTED ", 'odd@one a b'],
  ['hostaddr=127.0.0.1 port=$SECURE dbname=a\\ b $KEYS sslmode=disable', 'a b'],
  ['postgres://$ME@127.0.0.1:$CLOSED,127.0.0.1:$SECURE/twin', 'TLS'],
  ['postgres://$ME@127.0.0.1:$PLAIN,127.0.0.1:$SECURE/twin', 'plain'],
  ['$NOTLS,127.0.0.1:$SECURE/twin?target_session_attrs=read-write', 'TLS'],
  ['$NOTLS,127.0.0.1:$SECURE/twin?target_session_attrs=primary', 'plain'],
  ['host=$DIR/none,$DIR port=$SECURE dbname=twin $KEYS', 'socket'],
  ['postgres://wardroom@127.0.0.1:$SECURE/postgres?passfile=$DIR/passwords', 'TLS'],
  ['host=$DIR port=$SECURE user=odd@one dbname=postgres', 'odd', { PGPASSFILE: '$DIR/passwords' }],
  ['$TLS/postgres', 'plain', { PGSSLMODE: 'disable' }],
  ['$TLS/postgres?sslmode=require', 'TLS', { PGSSLMODE: 'disable', PGUSER: 'raw' }],
  [
    'postgres://',
    'twin',
    {
      PGHOST: '$DIR',
      PGPORT: '$SECURE',
      PGUSER: 'wardroom',
      PGPASSWORD: '$PASSWORD',
      PGDATABASE: 'twin',
      PGOPTIONS: '-c work_mem=9MB',
      PGAPPNAME: 'named',
    },
  ],
])('%s means what it means to psql: %s', async ([template, expected, variables]) => {
  const address = prepared(template, variables);
  const session = await psql(address);
  expect(session).toContain(expected);
  expect(await ours(address)).toBe(session);
});

it.for([
  ['$NOTLS/postgres?sslmode=require', 'turn on ssl'],
  ['$NOTLS/postgres', 'turn on ssl', { PGSSLMODE: 'require' }],
  ['$TLS/tls_only?sslmode=disable', 'pg_hba.conf'],
  ['$TLS/plain_only?sslmode=require', 'pg_hba.conf'],
  ['$TLS/postgres?sslmode=require&sslrootcert=$DIR/other.crt', 'as sslrootcert'],
  ['$TLS/tls_only?sslrootcert=$DIR/other.crt', 'as sslrootcert'],
  ['$TLS/postgres?sslmode=verify-ca', 'as sslrootcert'],
  ['$NAMED/postgres?sslmode=verify-full', 'as sslrootcert'],
  ['$TLS/postgres?sslmode=verify-full&sslrootcert=$DIR/ca.crt', 'as its certificate does'],
  ['$TLS/postgres?sslmode=verify-ca&sslrootcert=$DIR/none', 'check sslrootcert'],
  ['$TLS/postgres?sslmode=requir', 'give one of disable, allow'],
  ['$TLS/by_cert', 'sslcert'],
  ['$TLS/by_cert?sslcert=$DIR/client.crt', 'add sslkey'],
  ['$TLS/by_cert?sslcert=$DIR/other.crt&sslkey=$DIR/other.key', 'sslcert'],
  [`$TLS/by_cert?${CLIENT}/locked.key&sslpassword=tide`, 'sslpassword'],
  ['$NOTLS/postgres?channel_binding=require', 'channel binding'],
  ['$TLS/cleartext?channel_binding=require', 'channel binding'],
  ['$TLS/trusted?channel_binding=require', 'channel binding'],
  ['$TLS/none', 'createdb'],
  ['$TLS/a%0Ab', 'createdb'],
  ['$TLS/tls_only?password=tide', 'check the user and the password'],
  ['$TLS/tls_only?password=tide&sslmode=allow', 'check the user and the password'],
  ['$NOTLS/postgres?password=tide', 'check the user and the password'],
  ['$NOTLS,127.0.0.1:$SECURE/tls_only', 'createdb'],
  ['$NOTLS,127.0.0.1:$CLOSED/twin?target_session_attrs=read-write', 'name the primary'],
  ['postgres://wardroom@127.0.0.1:$SECURE/postgres', 'asks for a password'],
  ['postgres://wardroom@127.0.0.1:$SECURE/postgres?passfile=$DIR/exposed', 'chmod 600'],
  ['host=$DIR port=1,2 $KEYS', 'pair up'],
  ['host=$DIR port=70000 $KEYS', 'port is not valid'],
  ['host=$DIR password=very tide=secret', 'keywords is unknown'],
  ["host=$DIR password='tide", 'no PostgreSQL URL'],
])('%s is refused, as by psql, with "%s"', async ([template, advice, variables]) => {
  const address = prepared(template, variables);
  expect(await psql(address)).toBe('refused');
  expect(await refusalOf(address)).toContain(advice);
});

it.for([
  ['$TLS/postgres?service=games', 'service is not supported'],
  ['$TLS/postgres', 'PGSERVICE is not supported', { PGSERVICE: 'games' }],
  ['$TLS/postgres?gssencmode=require', 'that gssencmode is not supported'],
  ['$TLS/postgres?require_auth=md5', 'require_auth is not supported'],
  ['$TLS/postgres?target_session_attrs=standby', 'any, read-write, primary'],
  ['$TLS/postgres?sslrootcert=system&sslmode=require', 'verify-full'],
  ['host=@games $KEYS', 'abstract sockets'],
])('%s is refused with "%s"', async ([template, reason, variables]) => {
  expect(await refusalOf(prepared(template, variables))).toContain(reason);
});

it("reads libpq's files in the home folder", async () => {
  const home = (name) => join(process.env.HOME, name);
  mkdirSync(home('.postgresql'));
  for (const [from, to] of [
    ['passwords', '.pgpass'],
    ['ca.crt', '.postgresql/root.crt'],
    ['client.crt', '.postgresql/postgresql.crt'],
    ['client.key', '.postgresql/postgresql.key'],
  ]) {
    copyFileSync(join(folder, from), home(to));
  }
  const address = filled('postgres://wardroom@127.0.0.1:$SECURE/postgres?sslmode=verify-ca');
  expect(await ours(address)).toMatch(/TLS.*CN=wardroom/);
  expect(await ours(address)).toBe(await psql(address));
});

describe('a URL that only node-postgres takes', () => {
  it.for([
    ['$TLS/postgres?sslmode=no-verify', 'TLS'],
    ['$TLS/postgres?ssl=0', 'plain'],
    ['$TLS/postgres?uselibpqcompat=true&sslmode=require&schema=public', 'TLS'],
    ['$TLS/postgres?options=-c+work_mem%3D7MB', '7MB'],
    [' POSTGRES://lax:50%@x@127.0.0.1:$SECURE/postgres ', 'lax'],
    ['postgres:///postgres?port=$SECURE&user=wardroom&password=$PASSWORD', 'TLS'],
  ])('%s works', async ([template, expected]) => {
    expect(await ours(filled(template))).toContain(expected);
  });

  it('can set a timeout', async () => {
    const { client, query } = await sessionTo(filled('$TLS/postgres?statement_timeout=9000'));
    onTestFinished(() => client.end());
    expect((await query('show statement_timeout')).rows).toEqual([{ statement_timeout: '9s' }]);
  });
});

it('a pool moves to the next host when its own is lost, and passes over a silent one', async () => {
  const first = await startPostgres();
  onTestFinished(() => first.remove());
  const address = filled(`postgres://$ME@127.0.0.1:${first.port},127.0.0.1:$SECURE/postgres`);
  const pool = connect(address, 2);
  onTestFinished(() => pool.close());
  const port = () => pool.query('show port').then(({ rows }) => Number(rows[0].port), String);
  expect(await port()).toBe(first.port);
  await first.stop();
  await expect.poll(port).toBe(secure.port);

  await first.start();
  await first.freeze();
  expect(await ours(address)).toContain(` ${secure.port} `);
});
