import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { SystemTime } from '../../../api/concurrency/time.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A 5 s timer that has run for 2 s. */
function running() {
  const time = new SystemTime();
  onTestFinished(() => time.stop());
  const [rang, interrupted] = [vi.fn(), vi.fn()];
  time.onInterruption(interrupted);
  time.after(5000, rang);
  vi.advanceTimersByTime(2000);
  return { time, rang, interrupted };
}

function expectRingAfter(ms, rang) {
  vi.advanceTimersByTime(ms - 10);
  expect(rang).not.toHaveBeenCalled();
  vi.advanceTimersByTime(10);
  expect(rang).toHaveBeenCalledOnce();
}

it.each([3_600_000, -3_600_000])('tells of a step of %i ms, which moves no timer', (ms) => {
  const { time, rang, interrupted } = running();
  vi.setSystemTime(Date.now() + ms);
  expect([time.now(), time.uptime(), interrupted.mock.calls]).toEqual([Date.now(), 2000, [[ms]]]);
  expectRingAfter(3000, rang);
});

it.each([
  [60_000, [[59_750]]],
  [1250, []],
])('counts only a quarter of a second of a freeze of %i ms', (ms, interruptions) => {
  const { time, rang, interrupted } = running();
  const reading = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => reading() + ms);
  vi.setSystemTime(Date.now() + ms);
  expect([time.uptime(), interrupted.mock.calls]).toEqual([2250, interruptions]);
  vi.advanceTimersByTime(2740);
  expect(rang).not.toHaveBeenCalled();
  vi.advanceTimersByTime(300);
  expect(rang).toHaveBeenCalledOnce();
});
