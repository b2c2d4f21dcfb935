import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const near = (path) => fileURLToPath(new URL(path, import.meta.url));

// Beside the build and not in the temporary folder, which is often memory, where fsync is free.
export const folder = mkdtempSync(near('../../dist/bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

let databases = 0;

const commands = {
  Wardroom: (profile) => [
    near('../../dist/wardroom.js'),
    ['serve', '--port', '0', '--no-rate-limits', '--database', join(folder, `${++databases}.db`)],
    profile ? ['--cpu-prof'] : [],
  ],
  'bare ws relay': () => [near('relay.js'), [], []],
};

export const SERVERS = Object.keys(commands);

/** Starts one of SERVERS in a process of its own. */
export async function launch(name, { profile }) {
  const [file, args, nodeFlags] = commands[name](profile);
  const server = fork(file, args, {
    execArgv: ['--import', new URL('gauge.js', import.meta.url).href, ...nodeFlags],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const kill = () => server.kill();
  process.on('exit', kill);
  const [url] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  return {
    url,
    pid: server.pid,
    async gauge() {
      server.send('gauge');
      return { ...(await once(server, 'message'))[0], at: performance.now() };
    },
    async stop() {
      kill();
      await once(server, 'exit');
      process.off('exit', kill);
    },
  };
}
