import { expect, it } from 'vitest';
import { LivePlayback } from '../../../../web/games/territory/arena/playback.ts';

const TICK = 100;

/** A runner that goes right along the top row, a cell a tick. */
const frame = (number, isKeyframe = number === 0) => ({
  number,
  isKeyframe,
  runners: [{ seat: 1, x: number, y: 0, direction: 'RIGHT' }],
});

function playback() {
  const shown = [];
  return Object.assign(new LivePlayback(TICK, ({ number }) => shown.push(number)), { shown });
}

/** Where the runner is in each animation frame of 10 ms, when frame n comes `delayOf(n)` late. */
function watched(delayOf) {
  const player = playback();
  const places = [];
  for (let now = 0, next = 0; now < 40 * TICK; now += 10) {
    while (next * TICK + delayOf(next) <= now) player.receive(frame(next++), now);
    places.push(player.headsAt(now)[0]?.x ?? 0);
  }
  return { player, steps: places.slice(1).map((x, index) => x - places[index]) };
}

it('glides at an even speed between frames that come on time', () => {
  const { steps } = watched(() => 0);
  for (const step of steps.slice(10)) expect(step).toBeCloseTo(0.1);
});

it('never goes back or jumps when frames come unevenly, and shows each once', () => {
  const { player, steps } = watched((number) => (number * 37) % 50);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps)).toBeLessThan(0.3);
  expect(player.shown).toEqual([...player.shown.keys()]);
  expect(player.shown.length).toBeGreaterThan(37);
});

it('keeps up in a hidden tab, which paints nothing', () => {
  const player = playback();
  for (let number = 0; number <= 50; number++) player.receive(frame(number), number * TICK);
  expect(player.shown.at(-1)).toBe(47);
});

it('shows a later keyframe at once, and ignores a repeat or the blank one of a restarted server', () => {
  const player = playback();
  for (const each of [frame(0), frame(1), frame(90, true), frame(90, true), frame(0)]) {
    player.receive(each, 0);
  }
  expect([player.shown, player.headsAt(0)[0].x]).toEqual([[0, 1, 90], 90]);
});
