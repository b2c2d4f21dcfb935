import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const run = promisify(execFile);

export const PASSWORD = 'tide-and-time';

const DEBIAN = '/usr/lib/postgresql';
const newestFirst = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).sort((a, b) => b - a);

const folderOf = (program) =>
  [
    process.env.WARDROOM_TEST_SERVERS,
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...newestFirst.map((version) => join(DEBIAN, version, 'bin')),
  ].find((folder) => folder && existsSync(join(folder, program)));

// Its other programs are beside the real `initdb`, and may have no links of their own.
const initdbFolder = folderOf('initdb');
const postgresFolder = initdbFolder && dirname(realpathSync(join(initdbFolder, 'initdb')));
const redisFolder = folderOf('redis-server');
const pgBouncerFolder = folderOf('pgbouncer');

/** Why each cannot be started here, or false if it can. */
export const missing = {
  postgres: !postgresFolder && 'no PostgreSQL on the PATH or in WARDROOM_TEST_SERVERS',
  redis: !redisFolder && 'no redis-server on the PATH or in WARDROOM_TEST_SERVERS',
  pgBouncer: !pgBouncerFolder && 'no pgbouncer on the PATH or in WARDROOM_TEST_SERVERS',
  openssl: !folderOf('openssl') && 'no openssl on the PATH',
};

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** PostgreSQL will not run as root. */
async function ordinaryUser() {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A server that keeps its port and its folder from one start to the next. */
async function daemon({ file, args, folder, user, ready, stopSignal }) {
  let child, exit;

  async function pids() {
    const { stdout } = await run('ps', ['-A', '-o', 'pid=,ppid=']);
    const pairs = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
    return [child.pid, ...pairs.filter(([, parent]) => parent === child.pid).map(([pid]) => pid)];
  }

  async function signalAll(signal) {
    child.kill(signal);
    for (const pid of await pids()) {
      try {
        process.kill(pid, signal);
      } catch {
        // It ended since it was listed.
      }
    }
  }

  // Whatever ends this process must not leave a server behind.
  function abandon() {
    child.kill(stopSignal);
    child.kill('SIGCONT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  process.on('exit', abandon);

  let isFrozen = false;
  const server = {
    /** The server's process, and its children. */
    pids,
    freeze: () => ((isFrozen = true), signalAll('SIGSTOP')),
    thaw: () => ((isFrozen = false), signalAll('SIGCONT')),

    start() {
      child = spawn(file, args, { ...user, cwd: folder });
      exit = once(child, 'exit');
      server.log = '';
      return new Promise((resolve, reject) => {
        const onOutput = (text) => {
          server.log += text;
          if (`${text}`.includes(ready)) resolve(server);
        };
        child.stdout.on('data', onOutput);
        child.stderr.on('data', onOutput);
        exit.then(() => reject(new Error(`${file} did not start: ${server.log}`)), reject);
      });
    },

    /** As abruptly as a crash. */
    async stop() {
      if (isFrozen) await server.thaw();
      child.kill(stopSignal);
      await exit;
    },

    async remove() {
      await server.stop();
      process.off('exit', abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return server.start();
}

/** Runs one statement on a connection of its own, and gives the rows. */
export async function ask(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/**
 * `settings` are those of postgresql.conf. `files` are copied into the data folder, by their names
 * there.
 */
export async function startPostgres(settings = { fsync: 'off' }, parent = tmpdir(), files = {}) {
  const folder = mkdtempSync(join(parent, 'wardroom-postgres-'));
  const user = await ordinaryUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'password'), PASSWORD);
  const owner = ['--username=wardroom', '--pwfile=password', '--auth=scram-sha-256'];
  const cluster = ['--pgdata=data', '--no-sync', '--encoding=UTF8', '--locale=C'];
  await run(join(postgresFolder, 'initdb'), [...cluster, ...owner], { ...user, cwd: folder });
  for (const [name, source] of Object.entries(files)) {
    copyFileSync(source, join(folder, 'data', name));
    if (user.uid) chownSync(join(folder, 'data', name), user.uid, user.gid);
  }

  const port = await freePort();
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
  const server = await daemon({
    file: join(postgresFolder, 'postgres'),
    args: ['-D', 'data', ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)],
    folder,
    user,
    ready: 'ready to accept connections',
    stopSignal: 'SIGQUIT',
  });
  const urlOf = (name) => `postgres://wardroom:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let count = 0;
  return Object.assign(server, {
    url: urlOf('postgres'),
    port,
    program: (name) => join(postgresFolder, name),

    /** Gives the URL of a new, empty database. */
    async database(options = '') {
      const name = `games_${++count}`;
      await ask(server.url, `create database ${name} template template0 ${options}`);
      return urlOf(name);
    },
  });
}

/** In session mode, with its other settings as they come. Gives the database's URL through it. */
export async function startPgBouncer(database) {
  const folder = mkdtempSync(join(tmpdir(), 'wardroom-pgbouncer-'));
  const user = await ordinaryUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(database).port}`,
    '[pgbouncer]',
    'pool_mode = session',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  writeFileSync(join(folder, 'users'), `"wardroom" "${PASSWORD}"\n`);
  const server = await daemon({
    file: join(pgBouncerFolder, 'pgbouncer'),
    args: ['pgbouncer.ini'],
    folder,
    user,
    ready: 'process up',
    stopSignal: 'SIGKILL',
  });
  return Object.assign(server, { url: Object.assign(new URL(database), { port }).href });
}

export async function startRedis() {
  const port = await freePort();
  const server = await daemon({
    file: join(redisFolder, 'redis-server'),
    args: ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD],
    folder: mkdtempSync(join(tmpdir(), 'wardroom-redis-')),
    ready: 'Ready to accept connections',
    stopSignal: 'SIGKILL',
  });
  return Object.assign(server, { url: `redis://:${PASSWORD}@127.0.0.1:${port}` });
}
