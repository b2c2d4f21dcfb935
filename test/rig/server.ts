import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { createLog } from '../../api/server/log.ts';
import { startServer } from '../../api/server/server.ts';
import { types } from './games.ts';
import { scratchDatabase } from './scratch.ts';
import './shadow.ts';

/** A server in the test's own process, on a free port and a new database. */
export async function serve(options = {}, hooks = {}) {
  const logged = [];
  const log = createLog('info', { write: (line) => logged.push(line) });
  const settings = { port: 0, host: '127.0.0.1', botDelay: 0, rateLimits: false, ...options };
  const database = scratchDatabase();
  const server = await startServer({ games: types.all, database, ...settings }, log, hooks);
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { ...server, close, database, logged };
}

/** The built command, in a process of its own. */
export const wardroom = (args, { bin = packageFile('dist', 'wardroom.js'), ...options } = {}) =>
  program(process.execPath, [bin, ...args], options);

/** A process that ends with the test; if `detached`, along with those that it has started. */
export function program(file, args, { env, cwd, detached = false } = {}) {
  const child = spawn(file, args, { cwd, env: { ...process.env, ...env }, detached });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const exit = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal) => {
    if (detached && child.exitCode === null) process.kill(-child.pid, signal);
    else child.kill(signal);
    return exit;
  };
  onTestFinished(() => stop('SIGKILL'));
  return {
    pid: child.pid,
    output,
    exit,
    stop,
    async url() {
      const early = exit.then(({ stderr }) => Promise.reject(new Error(stderr)));
      early.catch(() => {});
      while (!output.stdout.includes('\n')) await Promise.race([once(child.stdout, 'data'), early]);
      return /http:\S+/.exec(output.stdout)[0];
    },
  };
}

/** `wardroom serve`, with a way to kill it and start it again on the same port and database. */
export async function serveProcess({ botDelay = 0, flags: more = ['--no-rate-limits'] } = {}) {
  const database = scratchDatabase();
  const flags = ['--database', database, '--bot-delay', `${botDelay}`, ...more];
  const start = (port) => wardroom(['serve', '--port', port, ...flags]);
  let running = start('0');
  const url = await running.url();
  return {
    url,
    database,
    pid: () => running.pid,
    stop: (signal = 'SIGKILL') => running.stop(signal),
    async start() {
      running = start(new URL(url).port);
      await running.url();
    },
  };
}
