import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it('plays checked games on the real server and the relay', async () => {
  const flags = '--row moves --runs 1 --seconds 1 --games 4'.split(' ');
  const { stdout } = await promisify(execFile)(process.execPath, ['test/bench/bench.js', ...flags]);
  expect(stdout).toMatch(/An fsync takes [\d.]+ ms/);
  expect(stdout).toMatch(/\| Moves a second +\| [1-9][\d,.]* +\| [1-9][\d,.]* +\|/);
});
