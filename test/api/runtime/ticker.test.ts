import { expect, it } from 'vitest';
import { Ticker } from '../../../api/runtime/real-time/ticker.ts';

/** The times of the ticks, on a clock whose timers are each late by the next of `delays`. */
async function ticksWith(delays) {
  let now = 1000;
  let pending;
  const time = { uptime: () => now, after: (ms, call) => ((pending = { ms, call }), () => {}) };
  const times = [];
  new Ticker(time, 1000, 100, async () => void times.push(now - 1000)).start();
  for (const delay of delays) {
    now += pending.ms + delay;
    pending.call();
    await new Promise(setImmediate);
  }
  return times;
}

it('does not drift, whether its timers are late or early', async () => {
  expect(await ticksWith([7, 30, 7, -1, 7])).toEqual([107, 230, 307, 399, 507]);
});

it('makes up for a tick that was nearly a slot late, with half a slot between', async () => {
  expect(await ticksWith([90, 0, 0, 0])).toEqual([190, 240, 300, 400]);
});

it('drops the slots that a stall has passed, and does not burst', async () => {
  expect(await ticksWith([0, 1020, 0, 1080, 0, 0])).toEqual([100, 1220, 1300, 2480, 2530, 2600]);
});
