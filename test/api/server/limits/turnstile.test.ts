import { expect, it } from 'vitest';
import { Turnstile } from '../../../../api/server/limits/turnstile.ts';

const connection = () => ({
  isPaused: false,
  pause() {
    this.isPaused = true;
  },
  resume() {
    this.isPaused = false;
  },
});

it('lets a turn have its share, then serves those who wait by turns, each in order and unread', async () => {
  const turnstile = new Turnstile(() => 0);
  const [loud, quiet, done] = [connection(), connection(), []];
  for (const number of [1, 2, 3, 4, 5, 6])
    turnstile.admit('school', loud, 100, () => done.push(number));
  turnstile.admit('school', quiet, 1, () => done.push('quiet'));
  expect([done, loud.isPaused, quiet.isPaused]).toEqual([[1, 2, 3], true, false]);

  await new Promise(setImmediate);
  expect([done, loud.isPaused]).toEqual([[1, 2, 3, 4, 'quiet', 5, 6], false]);
});

it('gives an address one turn, however many connections it has', async () => {
  const turnstile = new Turnstile(() => 0);
  const done = [];
  for (const number of [1, 2, 3, 4, 5, 6]) {
    turnstile.admit('loud', connection(), 100, () => done.push(number));
  }
  turnstile.admit('quiet', connection(), 1, () => done.push('quiet'));
  await new Promise(setImmediate);
  expect(done).toEqual([1, 2, 3, 4, 'quiet', 5, 6]);
});

it('ends a turn that has taken long, whatever its units', () => {
  let now = 0;
  const turnstile = new Turnstile(() => now);
  for (let count = 0; count < 9; count++)
    turnstile.admit('slow', connection(), 1, () => (now += 3));
  expect(now).toBe(6);
});
