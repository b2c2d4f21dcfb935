import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

async function bench(flags) {
  const args = ['test/bench/bench.js', ...flags.split(' ')];
  return (await promisify(execFile)(process.execPath, args)).stdout;
}

it('plays checked games on the real server and the relay', async () => {
  const stdout = await bench('--row moves --runs 1 --seconds 1 --games 4');
  expect(stdout).toMatch(/An fsync takes [\d.]+ ms/);
  expect(stdout).toMatch(/\| Moves a second +\| [1-9][\d,.]* +\| [1-9][\d,.]* +\|/);
});

it('plays a plug-in, and opens the home pages of both clients', async () => {
  const stdout = await bench('--row plugin home restart --runs 1 --seconds 1 --games 4 --pages 4');
  expect(stdout).toMatch(/\| Moves a second +\| [1-9][\d,.]* +\|/);
  expect(stdout).toMatch(/Home pages of 0\.1\.0 to No page +\| [\d.]+×/);
  expect(stdout).toMatch(/Home pages to Bare sockets +\| [\d.]+×/);
});

it('plays a round robin to its end in front of viewers, and the same bots in plain games', async () => {
  const stdout = await bench('--row tournament --entrants 4');
  expect(stdout).toMatch(/\| Games +\| 6 +\| 12 +\|/);
  expect(stdout).toMatch(/\| Moves a second: A round robin .* to Plain games +\| [\d.]+×/);
});
