import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BOARDGAME, BROADCAST, COLYSEUS, RELAY, WARDROOM } from './names.js';

export const benchPath = (path) => fileURLToPath(new URL(path, import.meta.url));

// Beside the build and not in the temporary folder, which is often memory, where fsync is free.
export const folder = mkdtempSync(benchPath('../../dist/bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const FILES = {
  [WARDROOM]: '../../dist/wardroom.js',
  [RELAY]: 'relay.js',
  [BROADCAST]: 'broadcast.js',
  [BOARDGAME]: 'peers/boardgame-server.js',
  [COLYSEUS]: 'peers/colyseus-server.js',
};

/**
 * Starts a server in a process of its own. Wardroom gets a new database unless one is given, and
 * any further `flags`. `preload` is a module to load into it.
 */
export async function launch(
  name,
  { profile, database, checkouts, flags = [], rateLimits = false, preload } = {},
) {
  const scratch = mkdtempSync(join(folder, 'server-'));
  const file = database ?? join(scratch, 'wardroom.db');
  const checkout = checkouts?.[name];
  const isOurs = name === WARDROOM || checkout;
  const args = isOurs
    ? [
        'serve',
        '--port',
        '0',
        ...(rateLimits ? [] : ['--no-rate-limits']),
        '--database',
        file,
        ...flags,
      ]
    : [];
  const usage = new URL('usage.js', import.meta.url).href;
  const imports = [usage, preload].flatMap((module) => (module ? ['--import', module] : []));

  const start = performance.now();
  const server = fork(
    checkout ? join(checkout, 'dist', 'wardroom.js') : benchPath(FILES[name]),
    args,
    {
      execArgv: ['--expose-gc', ...imports, ...(profile && isOurs ? ['--cpu-prof'] : [])],
      env: { ...process.env, NODE_ENV: 'production', WARDROOM_LOG_LEVEL: 'warn' },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    },
  );
  const kill = () => server.kill();
  const died = (code, signal) => {
    throw new Error(`${name} ended by itself, with ${signal ?? code}.`);
  };
  process.on('exit', kill);
  server.on('exit', died);
  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  server.stdout.resume();

  return {
    url,
    pid: server.pid,
    startMs: performance.now() - start,
    async usage({ isCollected = false } = {}) {
      server.send({ isCollected });
      return { ...(await once(server, 'message'))[0], at: performance.now() };
    },
    async stop() {
      server.off('exit', died);
      kill();
      await once(server, 'exit');
      process.off('exit', kill);
      rmSync(scratch, { recursive: true });
    },
  };
}
