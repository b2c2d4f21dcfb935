// `wardroom arena` and `wardroom bot`, and programs for them to run.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { scratchFolder } from './scratch.ts';
import { wardroom } from './server.ts';

export const arena = (flags, players, options) =>
  wardroom(['arena', ...flags.split(' '), ...players], options);

/** The JSON of a series that ends with nothing to warn of. */
export async function results(flags, ...players) {
  const { code, stdout, stderr } = await arena(`--json ${flags}`, players).exit;
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

export const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const bot = (url, flags, { run, ...options } = {}) =>
  wardroom(['bot', '--url', url, ...flags.split(' '), ...(run ? ['--run', run] : [])], options);

export const says = (running, text) => expect.poll(() => running.output.stdout).toContain(text);

export function puppet(manner, script = 'puppet.js') {
  const pidFile = join(scratchFolder(), 'pids');
  return {
    command: `"${process.execPath}" "${packageFile('test', 'rig', script)}" ${manner} "${pidFile}"`,
    hasStarted: () => existsSync(pidFile),
    /** One that has ended may wait a moment for the system to reap it. */
    survivors() {
      const pids = readFileSync(pidFile, 'utf8').split(' ');
      return execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .filter(([pid, state]) => pids.includes(pid) && !state.startsWith('Z'));
    },
  };
}

export function linePuppet(manner) {
  const made = puppet(manner, 'line-puppet.js');
  return { ...made, player: `stdio:${made.command}` };
}
