import { expect, it, onTestFinished, vi } from 'vitest';
import { FairScheduler } from '../../../../api/server/limits/fair-scheduler.ts';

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
  const scheduler = new FairScheduler(() => 0);
  const [loud, quiet, done] = [connection(), connection(), []];
  for (const number of [1, 2, 3, 4, 5, 6])
    scheduler.admit('school', loud, 100, () => done.push(number));
  scheduler.admit('school', quiet, 1, () => done.push('quiet'));
  expect([done, loud.isPaused, quiet.isPaused]).toEqual([[1, 2, 3], true, false]);

  await new Promise(setImmediate);
  expect([done, loud.isPaused]).toEqual([[1, 2, 3, 4, 'quiet', 5, 6], false]);
});

it('gives an address one turn, however many connections it has', async () => {
  const scheduler = new FairScheduler(() => 0);
  const done = [];
  for (const number of [1, 2, 3, 4, 5, 6]) {
    scheduler.admit('loud', connection(), 100, () => done.push(number));
  }
  scheduler.admit('quiet', connection(), 1, () => done.push('quiet'));
  await new Promise(setImmediate);
  expect(done).toEqual([1, 2, 3, 4, 'quiet', 5, 6]);
});

it('ends a turn that has taken long, whatever its units', () => {
  let now = 0;
  const scheduler = new FairScheduler(() => now);
  for (let count = 0; count < 9; count++)
    scheduler.admit('slow', connection(), 1, () => (now += 3));
  expect(now).toBe(6);
});

it('serves many small messages for each slow one of another address', async () => {
  let now = 0;
  const scheduler = new FairScheduler(() => now);
  const done = [];
  for (let count = 0; count < 4; count++) {
    scheduler.admit('loud', connection(), 1, () => {
      now += 20;
      done.push('loud');
    });
  }
  const smalls = Array(100).fill('small');
  for (const small of smalls) scheduler.admit('quiet', connection(), 1, () => done.push(small));
  for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
  expect(done).toEqual(['loud', 'loud', ...smalls, 'loud', 'loud']);
});

it.each([
  ['was large from the start', 500, 0],
  ['proved costly', 1, 50_000],
])('lets an address rest after work that %s, and no other', async (_, units, points) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const scheduler = new FairScheduler(() => 0);
  const [loud, done] = [connection(), []];
  scheduler.admit('loud', loud, units, () => scheduler.charge(points));
  for (const name of ['second', 'third']) scheduler.admit('loud', loud, 1, () => done.push(name));
  scheduler.admit('quiet', connection(), 1, () => done.push('quiet'));
  await vi.advanceTimersByTimeAsync(15);
  await new Promise(setImmediate);
  expect([done, loud.isPaused]).toEqual([['quiet'], true]);

  await vi.advanceTimersByTimeAsync(10);
  await new Promise(setImmediate);
  expect([done, loud.isPaused]).toEqual([['quiet', 'second', 'third'], false]);
});
