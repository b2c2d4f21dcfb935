import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pick } from '../../../../api/engine/chance.ts';
import { DIRECTIONS } from '../../../../api/engine/direction.ts';
import { territoryBot } from '../../../../api/games/territory/bots/bot.ts';
import { cellAt } from '../../../../api/games/territory/rules/arena.ts';
import { settings } from '../../../../api/games/territory/rules/settings.ts';
import { realTime } from '../../../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../../../api/runtime/chance.ts';
import { floodedGain, people, Picture } from '../../../rig/arena.ts';
import { anySeed } from '../../../rig/fleets.ts';
import { countTo } from '../../../rig/operations.ts';

const SEATS = countTo(10);

/** Small, with short waits and many power-ups, so that the rare meetings happen. */
function crowdedWorld(seed, seats) {
  const world = realTime.begin(settings({ size: 25 }), people(seats), chanceFrom(seed));
  return { ...world, arena: { ...world.arena, respawnTicks: 2, mostPowerUps: 20 } };
}

const steered = (world, turns) =>
  turns.reduce((now, [seat, action]) => realTime.act(now, seat, action)?.world ?? now, world);

/** Ticks of runners that mostly make loops, and now and then turn at random. */
function* randomTicks(seed, ticks) {
  const chance = chanceFrom(seed);
  const dice = chance('brawl');
  const last = new Map();
  let world = crowdedWorld(seed, SEATS);
  while (world.arena.tick < ticks) {
    const before = world;
    const turns = before.arena.runners.map(({ seat }) => {
      const sight = realTime.view(before, seat);
      // A bot that sees nobody does not run home.
      const alone = { ...sight, arena: { ...sight.arena, runners: [sight.me] } };
      last.set(seat, territoryBot.act(alone, 'MEDIUM', dice, last.get(seat)));
      return [seat, dice.below(15) === 0 ? { direction: pick(dice, DIRECTIONS) } : last.get(seat)];
    });
    const ticked = realTime.tick(steered(before, turns), chance);
    world = ticked.world;
    yield { before, turns, ...ticked };
  }
}

const holds = (property, numRuns) => fc.assert(fc.property(anySeed, property), { numRuns });

it('renumbering and reordering the seats changes nothing', () => {
  const causes = new Set();
  const anyNumbers = fc.shuffledSubarray(countTo(255), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(anySeed, fc.noShrink(anyNumbers), (seed, numbers) => {
      const renumbered = (seat) => seat && numbers[seat - 1];
      const bySeat = (a, b) => a.seat - b.seat;
      let twin = crowdedWorld(seed, numbers);
      for (const { turns, world, facts } of randomTicks(seed, 300)) {
        const runners = twin.arena.runners.toSorted(bySeat);
        const twinTurns = turns.map(([seat, action]) => [renumbered(seat), action]).reverse();
        const start = steered({ ...twin, arena: { ...twin.arena, runners } }, twinTurns);
        const ticked = realTime.tick(start, chanceFrom(seed));
        twin = ticked.world;

        const { land, trails, powerUps } = world.arena;
        expect(Picture.text(twin.arena)).toBe(
          Picture.text({ land: land.map(renumbered), trails: trails.map(renumbered) }),
        );
        expect(JSON.stringify([twin.arena.runners, twin.arena.powerUps, ticked.facts])).toBe(
          JSON.stringify([
            world.arena.runners.map((runner) => ({ ...runner, seat: renumbered(runner.seat) })),
            powerUps,
            facts.map((f) => ({ ...f, seat: renumbered(f.seat), bySeat: renumbered(f.bySeat) })),
          ]),
        );
        for (const { cause } of facts) causes.add(cause);
      }
    }),
    { numRuns: 15 },
  );
  expect([...causes].sort()).toEqual(['COLLISION', 'CUT', 'NO_LAND', 'OWN_TRAIL', 'WALL']);
});

it('frames add up to the arena, from a keyframe at any tick, and hold only what changed', () => {
  holds((seed) => {
    let picture;
    for (const { before, world } of randomTicks(seed, 300)) {
      if (before.arena.tick % 70 === 0) picture = new Picture(25).add(realTime.frame(before, null));
      const frame = realTime.frame(world, before);
      expect(Picture.text(picture.add(frame))).toBe(Picture.text(world.arena));
      for (const layer of ['land', 'trails']) {
        const changed = world.arena[layer].filter((seat, at) => seat !== before.arena[layer][at]);
        expect(frame[layer].reduce((sum, { length }) => sum + length, 0)).toBe(changed.length);
      }
    }
  }, 15);
});

it("each runner's area and trail agree with the grids, and no two share a cell", () => {
  holds((seed) => {
    for (const { world } of randomTicks(seed, 300)) {
      const { size, land, trails, runners, waiting } = world.arena;
      const counted = SEATS.map((seat) => land.filter((owner) => owner === seat).length);
      expect(SEATS.map((seat) => runners.find((r) => r.seat === seat)?.area ?? 0)).toEqual(counted);
      const isTrue = (seat, cell) =>
        seat === 0
          ? !runners.some(({ trail }) => trail.includes(cell))
          : runners.find((runner) => runner.seat === seat).trail.includes(cell);
      expect(trails.every(isTrue)).toBe(true);
      expect(new Set(runners.map(({ x, y }) => cellAt(size, x, y))).size).toBe(runners.length);
      expect(runners.length + waiting.length).toBe(SEATS.length);
    }
  }, 10);
});

it("a plain flood fill finds no hole in anyone's land but those that their next capture looks at", () => {
  holds((seed) => {
    for (const { before, world } of randomTicks(seed, 300)) {
      const { arena } = world;
      if (arena.land === before.arena.land) continue;
      for (const { seat, gaps } of arena.runners) {
        const missed = floodedGain(arena, seat, []).filter((cell) => !gaps.includes(cell));
        expect(missed).toEqual([]);
      }
    }
  }, 5);
});
