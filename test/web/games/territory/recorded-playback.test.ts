import { expect, it } from 'vitest';
import { PAGE_FRAMES, RecordedPlayback } from '../../../../web/games/territory/replay/playback.ts';
import { countTo } from '../../../rig/operations.ts';

const TICK = 100;

/** A round in which one runner goes right, a cell a tick. Its pages come when `answer` is called. */
function replay(ticks) {
  const [shown, asked, waiting] = [[], [], []];
  const pageFrom = (from) =>
    countTo(Math.min(from + PAGE_FRAMES - 1, ticks), from).map((number) => ({
      number,
      runners: [{ seat: 1, x: number, y: 0, direction: 'RIGHT' }],
    }));
  function load(from) {
    asked.push(from);
    return new Promise((resolve) =>
      waiting.push((fails) => resolve(fails ? null : pageFrom(from))),
    );
  }
  const playback = new RecordedPlayback({ ticks, tickMs: TICK, load }, ({ number }) =>
    shown.push(number),
  );
  let now = 0;
  return Object.assign(playback, {
    shown,
    asked,
    close: playback.open(),
    async answer({ fails } = {}) {
      waiting.shift()?.(fails);
      await new Promise(setImmediate);
    },
    /** Paints every 50 ms for this long, and tells where the runner then is. */
    watch(ms) {
      let heads = playback.headsAt(now);
      for (const end = now + ms; now < end;) heads = playback.headsAt((now += 50));
      return heads[0]?.x;
    },
  });
}

it('shows every frame once, in order, at its speed, and stops at the end', async () => {
  const round = replay(60);
  await round.answer();
  round.watch(0);
  round.toggle();
  for (let page = 0; page < 2; page++) await round.answer();
  expect(round.watch(1050)).toBe(10.5);
  round.setSpeed(4);
  expect(round.watch(500)).toBe(30.5);
  expect(round.watch(5000)).toBe(60);
  expect([round.shown, round.asked]).toEqual([countTo(60, 0), [0, 25, 50]]);
  expect(round.transport.get()).toMatchObject({ tick: 60, isPlaying: false });
  round.toggle();
  expect(round.watch(100)).toBe(4);
});

it('waits for a page that is late or fails, and skips nothing', async () => {
  const round = replay(60);
  await round.answer();
  round.toggle();
  expect(round.watch(9000)).toBe(24);
  await round.answer({ fails: true });
  await round.answer();
  expect([round.watch(200), round.asked]).toEqual([26, [0, 25, 25, 50]]);
});

it('asks only for where a scrub ends, and builds a frame from its keyframe', async () => {
  const round = replay(1000);
  for (const tick of [100, 400, 903]) round.seek(tick);
  for (let page = 0; page < 2; page++) await round.answer();
  round.seek(901);
  expect([round.asked, round.shown]).toEqual([
    [0, 900],
    [900, 901, 902, 903, 900, 901],
  ]);
});

it('keeps only so many pages of a long round, and asks for none once it is closed', async () => {
  const round = replay(10_000);
  for (const page of [...countTo(70, 0), 69, 0]) {
    round.seek(page * PAGE_FRAMES);
    await round.answer();
  }
  round.close();
  round.seek(9000);
  expect(round.asked.slice(-2)).toEqual([70 * PAGE_FRAMES, 0]);
});
