import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { playDuel } from './duel.js';
import { FIGURES } from './figures.js';
import { fixedRate } from './fixed-rate.js';
import { BOARDGAME, RELAY, WARDROOM } from './names.js';
import { TARGETS } from './targets.js';
import { strike, watersOf } from './waters.js';

/** A server in memory, whose views pass through `tamper`. */
function play(tamper) {
  const views = [];
  let waters;
  const tell = (turn, shot) => {
    const isOver = waters.some(({ afloat }) => afloat === 0);
    for (const player of [0, 1]) {
      const [mine, theirs] = [[...waters[player].own], [...waters[1 - player].seen]];
      const isMyTurn = player === turn;
      const view = { mine, theirs, shot, isMyTurn, isOver, hasWon: isOver && !isMyTurn };
      views.push([player, { ...view, ...tamper(view) }]);
    }
  };
  const table = {
    begin(fleets, onView) {
      waters = fleets.map(watersOf);
      tell(0, null);
      for (const [player, view] of views) onView(player, view);
    },
    fire: (player, target) =>
      tell(1 - player, { target, outcome: strike(waters[1 - player], target) }),
  };
  const delays = [];
  return playDuel(table, { misses: 0, onMove: (ms) => delays.push(ms) }).then(() => delays);
}

describe('the driver', () => {
  it('counts each move of an honest game once', async () => {
    expect(await play(() => ({}))).toHaveLength(33);
  });

  it.each([
    ['An outcome does not fit', ({ shot }) => ({ shot: shot && { ...shot, outcome: 'MISS' } })],
    ['A board does not show', () => ({ mine: Array(10).fill('..........') })],
    ['A hidden ship shows', ({ mine }) => ({ theirs: mine })],
    ['The winner is wrong', () => ({ hasWon: false })],
  ])('stops with "%s"', async (fault, tamper) => {
    await expect(play(tamper)).rejects.toThrow(fault);
  });

  it('dates the moves that a stall held up from when they were due', () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const { scheduleOf, start } = fixedRate(2);
    const [origin] = start(100, 6);
    vi.advanceTimersByTime(35);
    const dues = [];
    for (let move = 0; move < 3; move++) scheduleOf(1)((due) => dues.push(due - origin));
    expect(dues).toEqual([10, 30]);
    vi.advanceTimersByTime(15);
    expect(dues).toEqual([10, 30, 50]);
  });
});

it('judges a target on medians, and only against the servers that ran', () => {
  const runs = (cpu, ...rates) =>
    rates.map((rate) => ({ [FIGURES.moves]: rate, [FIGURES.cpu]: cpu }));
  const columns = {
    [WARDROOM]: runs(101, 1, 250, 260),
    [BOARDGAME]: runs(300, 90, 100, 900),
    [RELAY]: runs(40, 999),
  };
  expect(TARGETS.moves({ columns }).flat()).toMatchObject([
    { found: '2.5× (250 to 100)', target: 'at least 2.2×', isMet: true },
    { found: '2.53× (101 to 40)', target: 'at most 2.5×', isMet: false },
  ]);
});
