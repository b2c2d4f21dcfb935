import { describe, expect, it } from 'vitest';
import { territoryBot } from '../../../../api/games/territory/bots/bot.ts';
import { runnerOf, squareAround } from '../../../../api/games/territory/rules/arena.ts';
import { COLORS } from '../../../../api/games/territory/rules/colors.ts';
import { Draft } from '../../../../api/games/territory/rules/draft.ts';
import { settings, termsOf, tickMs } from '../../../../api/games/territory/rules/settings.ts';
import { spawn } from '../../../../api/games/territory/rules/spawning.ts';
import { realTime } from '../../../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../../../api/runtime/chance.ts';
import { beginRound, playTick } from '../../../../api/runtime/real-time/tick.ts';
import { arenaOf, expectArena, people, played } from '../../../rig/arena.ts';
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

it('keeps a person 30 steps from the runners where it can, and a house bot not', () => {
  function nearest(botLevel) {
    const steps = countTo(30).map((seed) => {
      const players = [...people([1]), { seat: 2, botLevel }];
      const { arena } = realTime.begin(settings({}), players, chanceFrom(seedOf(seed)));
      const [first, second] = arena.runners;
      return Math.abs(first.x - second.x) + Math.abs(first.y - second.y);
    });
    return Math.min(...steps);
  }
  expect(nearest(null)).toBeGreaterThanOrEqual(30);
  expect(nearest('HARD')).toBeLessThan(30);
});

it('finds the one place that is left', () => {
  expect(runnerOf(played(crowded(7)).arena, 2)).toMatchObject({ x: 23, y: 8, area: 9 });
});

it('keeps a house bot waiting while there is none, or a trail is in it', () => {
  const trailed = crowded(7);
  trailed.trails[6 * 30 + 26] = 3;
  for (const arena of [crowded(6), trailed]) {
    expect(played({ ...arena, house: [2] }).arena).toMatchObject({ waiting });
  }
});

it('keeps clear of a runner that stands on no land and no trail', () => {
  const runners = [{ ...arenaOf('AA>').runners[0], x: 26, y: 11 }];
  const draft = new Draft({ ...crowded(7), runners, house: [2] }, 1);
  spawn(draft, chanceFrom(seedOf('stray')));
  expect(draft.waiting).toEqual(waiting);
});

describe('a person in a full arena', () => {
  function spawned(before, seed = 'full') {
    const draft = new Draft(before, 1);
    spawn(draft, chanceFrom(seedOf(seed)));
    return draft.finish();
  }

  it('begins against the wall, far from the runners, on 9 cells that their owner loses', () => {
    const arena = spawned(
      arenaOf(
        `A A   A A A A A
         A AAv A A A A A
         A A   A A A A A
         A A   A A A A A
         A A   A A A A A
         A A   A A A A A
         A A   A A A A A`,
        { waiting },
      ),
    );
    expectArena(
      arena,
      `A A   A A A A   A
       A AAv A A A A   A
       A A   A A A A   A
       A A   A A A A   A
       A A   A A B B   B
       A A   A A B BB< B
       A A   A A B B   B`,
    );
    expect(arena.runners).toMatchObject([
      { area: 40, peak: 49 },
      { area: 9, peak: 9 },
    ]);
  });

  it("outlives the next capture of the land's owner", () => {
    const before = arenaOf(
      `. .a< .a A A A A
       . .   A  A A A A
       A A   A  A A A A
       A A   A  A A A A
       A A   A  A A A A
       A A   A  A A A A
       A A   A  A A A A`,
      { waiting },
    );
    const { arena, out } = played(spawned(before), { A: 'DOWN' }, {});
    expect([out, runnerOf(arena, 1).trail, runnerOf(arena, 2).area]).toEqual([[], [], 9]);
  });

  it('spares the home of a runner that has little land, though that is the safest place', () => {
    const before = arenaOf(
      `AA> A   A A A A A
       A   Ac^ A A A A A
       A   A   A A A A A
       A   A   A A A A A
       A   A   A A A A A
       A   A   A A A C C
       A   A   A A A C C`,
      { waiting },
    );
    const arena = spawned(before);
    expect([runnerOf(arena, 3).area, runnerOf(arena, 2).area]).toEqual([4, 9]);
  });

  /** A has all of a 60×60, and stands in a corner. */
  function conquered() {
    const rows = countTo(60).map((y) => (y === 1 ? 'AA>' : 'A') + ' A'.repeat(59));
    return arenaOf(rows.join('\n'), { waiting });
  }

  it('is not put beside a trail, which it could cut at once', () => {
    const before = conquered();
    const isClear = (cell) => cell >= 50 * 60 && cell % 60 >= 20 && cell % 60 < 27;
    before.trails.forEach((_, cell) => (before.trails[cell] = isClear(cell) ? 0 : 1));
    expect(runnerOf(spawned(before), 2)).toMatchObject({ x: 23, y: 58 });
  });

  it('takes no more land from a runner that stays away, however often it leaves and returns', () => {
    let arena = conquered();
    for (const life of countTo(20)) {
      arena = spawned({ ...arena, waiting }, life);
      expect(arena.runners.map(({ area }) => area)).toEqual([3591, 9]);
      ({ arena } = realTime.leave({ arena }, 2));
    }
  });

  it('is back after 5 s each time, also as one of 32 among 25 house bots in the smallest', () => {
    const terms = settings({ size: 25 });
    const chance = chanceFrom(seedOf('crowd'));
    const house = countTo(25).map((seat) => ({ seat, botLevel: 'MEDIUM' }));
    const all = [...house, ...people(countTo(57, 26))];
    const steered = all.map(({ seat, botLevel }) => ({ seat, botLevel: botLevel ?? 'EASY' }));
    let progress = beginRound({ realTime, chance }, terms, all);
    let livesLost = 0;
    while (progress.number < 500) {
      const { tick, land, runners, waiting } = progress.world.arena;
      expect(waiting.filter(({ seat, due }) => seat > 25 && due <= tick)).toEqual([]);
      expect(runners.map(({ area }) => area)).toEqual(
        runners.map(({ seat }) => land.filter((owner) => owner === seat).length || 'none'),
      );
      const ticked = playTick({ realTime, bot: territoryBot, chance }, steered, progress);
      progress = ticked.progress;
      livesLost += ticked.facts.filter(({ seat }) => seat > 25).length;
    }
    expect(livesLost).toBeGreaterThan(100);
  });
});

it('gives the last place to a person before a house bot that has waited longer', () => {
  const world = [{ seat: 5, botLevel: 'EASY' }, ...people([6, 4])].reduce(realTime.join, {
    arena: { ...crowded(7), waiting: [] },
  });
  expect(played(world.arena).arena.runners).toMatchObject([{ seat: 6, x: 23, y: 8 }, { seat: 4 }]);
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
