import { expect, it, onTestFinished, vi } from 'vitest';
import { PacedQueue } from '../../../api/concurrency/paced-queue.ts';

/** How many tasks ran in each millisecond. */
function slicesOf(length) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const queue = new PacedQueue();
  const ran = [];
  for (let index = 0; index < length; index++) queue.add(() => ran.push(index));
  const slices = [];
  while (vi.getTimerCount() > 0) {
    const before = ran.length;
    vi.advanceTimersByTime(1);
    slices.push(ran.length - before);
  }
  expect(ran).toEqual([...Array(length).keys()]);
  return slices;
}

it('runs its tasks in order, a few at a time', () => {
  expect(slicesOf(20)).toEqual([8, 8, 4]);
});

it('is through a long queue within a second', () => {
  expect(slicesOf(16_000)).toEqual(Array(800).fill(20));
});
