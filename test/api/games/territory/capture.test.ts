import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellAt, runnerOf, squareAround } from '../../../../api/games/territory/rules/arena.ts';
import { gainedWith } from '../../../../api/games/territory/rules/enclosure.ts';
import { expectTick, floodedGain, played } from '../../../rig/arena.ts';

it('gives a runner that comes home its trail and what that encloses', () => {
  const after = expectTick(
    `. .  .  .  .  .
     . .a .a .a .a .
     . A  .  .  .a .
     . A  A  .a< .a .
     . .  .  .  .  .`,
    `. . .   . . .
     . A A   A A .
     . A A   A A .
     . A AA< A A .
     . . .   . . .`,
  );
  expect(runnerOf(after, 1)).toMatchObject({ area: 12, peak: 12, trail: [] });
});

it('gives only the trail of a loop that encloses nothing', () => {
  expectTick(
    `. .  .   .
     . .a .av .
     . A  A   .`,
    `. . .   .
     . A A   .
     . A AAv .`,
  );
});

it('takes a region that is open only at a corner, since cells connect by their sides', () => {
  expectTick(
    `. . .   .  .
     . . A   .  .
     . A .   .a .
     . A .a< .a .
     . . .   .  .`,
    `. .   . . .
     . .   A . .
     . A   A A .
     . AA< A A .
     . .   . . .`,
  );
});

it("takes another's land that it encloses, and that which its trail ran over", () => {
  const after = expectTick(
    `.a .a  .a .  .
     .a B   Ba B  BBv
     A  .a< .a .  B`,
    `A   A A . .
     A   A A B B
     AA< A A . BBv`,
  );
  expect(after.runners.map(({ area, peak }) => [area, peak])).toEqual([
    [3, 5],
    [9, 9],
  ]);
});

it('lets a runner inside the loop live, if it has land elsewhere', () => {
  expectTick(
    `.a .a  .a .a .a . B
     .a BB> B  B  .a . .
     A  .a< .a .a .a . .`,
    `A   A A   A A . B
     A   A AB> A A . .
     AA< A A   A A . .`,
  );
});

it('puts out a runner that is left with no land, and clears its trail', () => {
  expectTick(
    `.a .a  .a  .a .a
     .a B   .b> .  .a
     .a .   .   .  .a
     A  .a< .a  .a .a`,
    `A   A A A A
     A   A A A A
     A   A A A A
     AA< A A A A`,
    ['B NO_LAND by A'],
  );
});

it('leaves both parts of land that it splits to their owner, who can come home to either', () => {
  const split = expectTick(
    `. .   A   .  .  .
     B B   Ba  B  B  .
     B B   Bav B  B  .
     . .   A   A  .b .
     . .   .   .  .b .
     . .b^ .b  .b .b .`,
    `. .   A   .  .  .
     B B   A   B  B  .
     B B   A   B  B  .
     . .   AAv A  .b .
     . .b^ .   .  .b .
     . .b  .b  .b .b .`,
  );
  expect(runnerOf(split, 2).area).toBe(8);
  expectTick(
    split,
    `. .   A . . .
     B B   A B B .
     B BB^ A B B .
     . B   A A B .
     . B   . .av B .
     . B   B B B .`,
    [],
    { A: 'RIGHT' },
    { A: 'DOWN' },
  );
});

it('keeps a trail whose home was taken, and gives it on reaching any land that is left', () => {
  const taken = expectTick(
    `.a .a  .a . .   .
     .a B   .a . .   .
     A  .a< .a . .   .
     .  .   .  . .   .
     .b .b  .b> . B  .`,
    `A   A  A  .   . .
     A   A  A  .   . .
     AA< A  A  .   . .
     .   .  .  .   . .
     .b  .b .b .b> B .`,
  );
  expectTick(
    taken,
    `A   A A . .   .
     AA^ A A . .   .
     A   A A . .   .
     .   . . . .   .
     B   B B B BB> .`,
    [],
    { A: 'UP' },
  );
});

it('lets a runner whose land is taken from under it start a trail from there', () => {
  const taken = expectTick(
    `.a .a  .a .a . B
     .a BB> B  .a . .
     A  .a< .a .a . .`,
    `A   A A   A . B
     A   A AB> A . .
     AA< A A   A . .`,
  );
  expectTick(
    taken,
    `A   A A A   . B
     AA^ A A Ab> . .`,
    [],
    { A: 'UP' },
  );
});

it('does not count the wall as a side of a loop', () => {
  expectTick(
    `A .   .  .a .
     A .   .  .a .
     A .a< .a .a .`,
    `A   . . A .
     A   . . A .
     AA< A A A .`,
  );
});

it('takes what a trail along the wall encloses, in a corner too', () => {
  expectTick(
    `.a  .a .a .a
     .a  .  .  .a
     .av .  .  .a
     A   A  A  A`,
    `A   A A A
     A   A A A
     A   A A A
     AAv A A A`,
  );
});

it('takes neither half of an arena that its land cuts in two', () => {
  expectTick(
    `. . A   . .
     . . .a  . .
     . . .a  . .
     . . .av . .
     . . A   . .`,
    `. . A   . .
     . . A   . .
     . . A   . .
     . . A   . .
     . . AAv . .`,
  );
});

it('leaves the cells that two capture in one tick as they were', () => {
  const after = expectTick(
    `.a  .a .a .a .a .a .a
     .a  .  .  .  .  .  .a
     .a  .  .b .b .b .  .a
     .a  .  .b C  .b .  .a
     .a  .  B  .b< .b . .a
     .av .  .  .  .  .  .a
     A   A  A  A  A  A  A`,
    `A   A A   A A A A
     A   A A   A A A A
     A   A .   . . A A
     A   A .   C . A A
     A   A A   . . A A
     A   A A   A A A A
     AAv A A   A A A A`,
    ['B NO_LAND by A'],
  );
  expect(runnerOf(after, 1).area).toBe(41);
  expect(runnerOf(after, 1).gaps.toSorted()).toEqual([16, 17, 18, 23, 24, 25, 31, 32]);
});

it('takes back a hole that a splash made, with its next capture anywhere', () => {
  const splashed = expectTick(
    `A A A   A  A A A .   .
     A A A   A  A A A .   .
     A A A   A  A A A .   .
     A A AB> A* A A A .   .
     A A A   A  A A A .   .
     A A A   A  A A A .a^ B
     A A A   A  A A A .   .`,
    `A A A A   A A A .   .
     A B B B   B B A .   .
     A B B B   B B A .   .
     A B B BB> B B A .   .
     A B B B   B B A .a^ .
     A B B B   B B A .a  B
     A A A A   A A A .   .`,
  );
  expect(runnerOf(played(splashed, { A: 'LEFT' }).arena, 2).area).toBe(1);
});

it('gains what a plain flood fill of the whole arena gives, on any board', () => {
  const anyBoard = fc.integer({ min: 3, max: 14 }).chain((size) => {
    const cells = (maxLength) => fc.array(fc.nat(size * size - 1), { maxLength, size: 'max' });
    const [owned, gaps, added] = [cells(size * size), cells(size), cells(4 * size)];
    return fc.record({ size: fc.constant(size), owned, gaps, added });
  });
  let enclosures = 0;
  fc.assert(
    fc.property(anyBoard, ({ size, owned, gaps, added }) => {
      const land = new Uint8Array(size * size).map((_, cell) => (cell % 3 === 0 ? 2 : 0));
      for (const cell of floodedGain({ size, land }, 1, owned)) land[cell] = 1;
      for (const cell of gaps) land[cell] = 0;
      const gained = gainedWith({ size, land }, 1, added, gaps).sort((a, b) => a - b);
      expect(gained).toEqual(floodedGain({ size, land }, 1, added));
      if (gained.some((cell) => !added.includes(cell))) enclosures++;
    }),
    { numRuns: 2000 },
  );
  expect(enclosures).toBeGreaterThan(500);
});

it('reads only around a small loop and on a way to the wall, however large its land and the arena', () => {
  const size = 500;
  const cells = new Uint8Array(size * size);
  for (const cell of squareAround(size, { x: 150, y: 250 }, 100)) cells[cell] = 1;
  const inside = squareAround(size, { x: 255, y: 250 }, 4);
  const loop = squareAround(size, { x: 255, y: 250 }, 5).filter((cell) => !inside.includes(cell));
  let reads = 0;
  const land = new Proxy(cells, { get: (target, cell) => (reads++, target[cell]) });

  expect(gainedWith({ size, land }, 1, loop, [])).toContain(cellAt(size, 255, 250));
  expect(reads).toBeLessThan((size * size) / 50);
});
