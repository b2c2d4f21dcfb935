import { scrypt, scryptSync } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { afterAll, expect, it, vi } from 'vitest';
import { checkPassword, hashPassword, passwordMatches } from '../../../api/accounts/passwords.ts';
import { packageFile } from '../../../api/package-file.ts';
import { countTo } from '../../rig/operations.ts';

vi.mock('node:crypto', { spy: true });
afterAll(() => vi.doUnmock('node:crypto'));

const PASSWORD = 'difference engine';

/** How often the event loop came round while the work went on. */
async function turnsDuring(work) {
  let [turns, isDone] = [0, false];
  const done = work().finally(() => (isDone = true));
  for (; !isDone; turns++) await new Promise(setImmediate);
  await done;
  return turns;
}

it('hashes and checks off the event loop', async () => {
  let hash;
  expect(await turnsDuring(async () => (hash = await hashPassword(PASSWORD)))).toBeGreaterThan(10);
  expect(await turnsDuring(() => passwordMatches(PASSWORD, hash))).toBeGreaterThan(10);
});

it('takes two threads at most, so that a file is read ahead of the hashes that wait', async () => {
  scrypt.mockClear();
  const hashes = Promise.all(countTo(5).map(() => hashPassword(PASSWORD)));
  await new Promise(setImmediate);
  expect(scrypt).toHaveBeenCalledTimes(2);
  const file = readFile(packageFile('package.json')).then(() => 'the file');
  expect(await Promise.race([file, hashes])).toBe('the file');
  expect(new Set(await hashes).size, 'each has its own salt').toBe(5);
});

it('matches its own password only, however the accents were typed', async () => {
  const hash = await hashPassword('Zoë at sea');
  const tries = ['Zoe\u0308 at sea', 'zoë at sea'].map((typed) => passwordMatches(typed, hash));
  expect(await Promise.all(tries)).toEqual([true, false]);
});

it('checks a hash at the cost that it names', async () => {
  const key = scryptSync(PASSWORD, 'salt', 32, { N: 16, r: 2, p: 1 }).toString('hex');
  expect(await passwordMatches(PASSWORD, `scrypt:16:2:1:salt:${key}`)).toBe(true);
});

it('takes 8 to 256 characters', () => {
  const codes = [7, 8, 256, 257].map((length) => checkPassword('🚢'.repeat(length)).code);
  expect(codes).toEqual(['BAD_INPUT', undefined, undefined, 'BAD_INPUT']);
});
