import { expect, it } from 'vitest';
import { runnerOf, squareAround } from '../../../../api/games/territory/rules/arena.ts';
import { COLORS } from '../../../../api/games/territory/rules/colors.ts';
import { Draft } from '../../../../api/games/territory/rules/draft.ts';
import { settings, termsOf, tickMs } from '../../../../api/games/territory/rules/settings.ts';
import { spawn } from '../../../../api/games/territory/rules/spawning.ts';
import { realTime } from '../../../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../../../api/runtime/chance.ts';
import { arenaOf, people, played } from '../../../rig/arena.ts';
import { seedOf } from '../../../rig/fleets.ts';
import { countTo } from '../../../rig/operations.ts';

const waiting = [{ seat: 2, due: 0, hasLeft: false }];

/** A 30×30 of C's land, with a free square whose top left is at (20, 5). */
function crowded(side) {
  const isFree = (x, y) => x >= 20 && x < 20 + side && y >= 5 && y < 5 + side;
  const rows = countTo(29, 0).map((y) => countTo(29, 0).map((x) => (isFree(x, y) ? '.' : 'C')));
  return arenaOf(rows.map((row) => row.join(' ')).join('\n'), { waiting });
}

it('puts each runner on a 3×3 of its own with room around it, heading away from the nearest wall', () => {
  const size = 40;
  const headings = new Set();
  for (const seed of countTo(20)) {
    const { arena } = realTime.begin(
      settings({ size }),
      people(countTo(12)),
      chanceFrom(seedOf(seed)),
    );
    expect(arena.runners).toHaveLength(12);
    for (const runner of arena.runners) {
      const { seat, x, y, direction } = runner;
      const owners = squareAround(size, runner, 3).map((cell) => arena.land[cell]);
      expect(owners.filter((owner) => owner !== 0)).toEqual(Array(9).fill(seat));
      expect([owners.length, owners[16], owners[32]]).toEqual([49, seat, seat]);
      const behind = { RIGHT: x, DOWN: y, LEFT: size - 1 - x, UP: size - 1 - y };
      expect(behind[direction]).toBe(Math.min(...Object.values(behind)));
      headings.add(direction);
    }
  }
  expect(headings.size).toBe(4);
});

it('finds the one place that is left', () => {
  expect(runnerOf(played(crowded(7)).arena, 2)).toMatchObject({ x: 23, y: 8, area: 9 });
});

it('waits while there is none, or a trail is in it', () => {
  const trailed = crowded(7);
  trailed.trails[6 * 30 + 26] = 3;
  for (const arena of [crowded(6), trailed]) expect(played(arena).arena).toMatchObject({ waiting });
});

it('keeps clear of a runner that stands on no land and no trail', () => {
  const runners = [{ ...arenaOf('AA>').runners[0], x: 26, y: 11 }];
  const draft = new Draft({ ...crowded(7), runners }, 1);
  spawn(draft, chanceFrom(seedOf('stray')));
  expect(draft.waiting).toEqual(waiting);
});

it('gives the last place to a person before a house bot that has waited longer', () => {
  const world = [{ seat: 5, botLevel: 'EASY' }, ...people([6, 4])].reduce(realTime.join, {
    arena: { ...crowded(7), waiting: [] },
  });
  expect(played(world.arena).arena.runners.map(({ seat }) => seat)).toEqual([6]);
});

it.each([1, 2, 3, 4, 5])(
  'at speed %i, brings a runner back in the first tick after 5 s',
  (speed) => {
    const { respawnTicks } = termsOf(settings({ speed }));
    let { arena } = played(arenaOf(`AA< ${'. '.repeat(9)}`, { respawnTicks }));
    while (arena.runners.length === 0) ({ arena } = played(arena));
    const ms = tickMs(settings({ speed }));
    expect(ms).toBe([192, 160, 128, 96, 64][speed - 1]);
    expect((arena.tick - 1) * ms).toBeGreaterThanOrEqual(5000);
    expect((arena.tick - 2) * ms).toBeLessThan(5000);
  },
);

it('keeps one who left out, and lets them skip no wait by coming back', () => {
  const chance = chanceFrom(seedOf('leaving'));
  function ticksToSpawn(start) {
    let world = start;
    for (let ticks = 1; ticks <= 100; ticks++) {
      ({ world } = realTime.tick(world, chance));
      if (runnerOf(world.arena, 1)) return ticks;
    }
    return null;
  }
  const gone = realTime.leave(realTime.begin(settings({}), people([1]), chance), 1);
  expect(gone.arena.land).not.toContain(1);
  expect(ticksToSpawn(gone)).toBeNull();
  expect(ticksToSpawn(realTime.join(gone, { seat: 1 }))).toBe(40);
  expect(ticksToSpawn(realTime.join(realTime.begin(settings({}), [], chance), { seat: 1 }))).toBe(
    1,
  );
});

it('has a color of its own for each of 255 seats', () => {
  expect(new Set(COLORS.filter((color) => /^#[0-9a-f]{6}$/.test(color))).size).toBe(255);
});
