import { describe, expect, it } from 'vitest';
import { cellAt, runnerOf } from '../../../../api/games/territory/rules/arena.ts';
import { frameOf } from '../../../../api/games/territory/rules/frame.ts';
import { arenaOf, expectTick, played } from '../../../rig/arena.ts';
import { botRound } from '../../../rig/rounds.ts';

const ticks = (count) => Array(count).fill({});
const boosted = (picture) => arenaOf(picture, { A: { boostUntil: 9 } });
const shielded = (picture) => arenaOf(picture, { A: { shieldUntil: 9 } });

describe('a boost', () => {
  it('goes to whoever runs over it, and moves them twice from the next tick on', () => {
    const after = expectTick('AA> .! . . .\nBB> . . . .', 'A .a> . . .\nB .b> . . .');
    expectTick(after, 'A .a .a .a> .\nB .b .b> . .');
  });

  it('lasts 30 ticks', () => {
    const start = arenaOf(`AA> .! ${'. '.repeat(70)}`);
    const runnerAfter = (count) => frameOf(played(start, ...ticks(count)).arena, null).runners[0];
    expect([1, 30, 31, 32].map(runnerAfter).map(({ x, boostTicks }) => [x, boostTicks])).toEqual([
      [1, 30],
      [59, 1],
      [61, 0],
      [62, 0],
    ]);
  });

  it('cuts, and meets a wall, on either of its two cells', () => {
    expectTick(
      boosted(`
        .   B   . .
        AA> .b  . .
        .   .bv . .`),
      `. .  .   .
       A .a .a> .
       . .  .   .`,
      ['B CUT by A'],
    );
    expectTick(boosted('A .a> .'), '. . .', ['A WALL']);
  });

  it('makes a collision, and no cut, of running into one who stands still meanwhile', () => {
    expectTick(
      boosted(`
        .   . BBv B
        AA> . .   .`),
      `. . B   B
       . . .bv .`,
      ['A COLLISION by B'],
    );
  });

  it('captures on its first cell, and starts a new trail on its second', () => {
    expectTick(
      boosted(`
        A .a  . .
        . .av . .
        . A   . .`),
      `A A   . .
       . A   . .
       . A   . .
       . .av . .`,
    );
  });
});

describe('a shield', () => {
  const crossing = `
    . .   .  .   . .
    A .a  .a .a> . .
    . BB^ .  .   . .`;

  it('lets another cross the trail, and both live', () => {
    expectTick(
      shielded(crossing),
      `. .b^ .  .  .  .
       A .b  .a .a .a .a>
       . B   .  .  .  .`,
      [],
      {},
      {},
    );
  });

  it('keeps the crossed cell in its trail, which shows again when the other is gone', () => {
    expectTick(
      shielded(crossing),
      `. .  .  .  .  .
       A .a .a .a .a .a
       . .  .  .  .  .av`,
      ['B WALL'],
      {},
      {},
      { A: 'DOWN' },
    );
  });

  it('lasts 40 ticks', () => {
    const start = arenaOf(`AA> .+ ${'. '.repeat(50)}`);
    function cutIn(tick) {
      const { arena } = played(start, ...ticks(tick - 1));
      const cutter = { ...runnerOf(start, 1), seat: 2, x: 1, y: 1, direction: 'UP' };
      return played({ ...arena, runners: [...arena.runners, cutter] }).out;
    }
    expect([cutIn(41), cutIn(42)]).toEqual([[], ['A CUT by B']]);
  });

  it('is no help against a wall, its own trail or a collision', () => {
    expect(played(shielded('A .a>')).out).toEqual(['A WALL']);
    expect(played(shielded('A .a .a\n. .a^ .a')).out).toEqual(['A OWN_TRAIL']);
    expect(played(shielded('A .a> . BB< B')).out).toEqual(['A COLLISION by B']);
  });

  it('lets a cell where two trails cross be cut for both, once it has run out', () => {
    const crossed = played(
      arenaOf(
        `. .  .   .   . . .
         . .  .   .   . . .
         . A  .a  .a> . . .
         . .  BB^ .   . . .`,
        { A: { shieldUntil: 1 } },
      ),
      {},
      {},
    ).arena;
    const third = { ...runnerOf(crossed, 2), seat: 3, x: 1, y: 2, direction: 'RIGHT', trail: [] };
    expect(played({ ...crossed, runners: [...crossed.runners, third] }).out).toEqual([
      'A CUT by C',
      'B CUT by C',
    ]);
  });
});

describe('a splash', () => {
  it('gives the 5×5 around the runner, land of others too, and so brings its trail home', () => {
    expectTick(
      `. .  .  .   .  . B BBv
       . .  .  .   .  . B .
       A .a .a .a> .* . . .
       . .  .  .   .  . . .
       . .  .  .   .  . . .
       . .  .  .   .  . . .`,
      `. . A A A   A A B
       . . A A A   A A .bv
       A A A A AA> A A .
       . . A A A   A A .
       . . A A A   A A .
       . . . . .   . . .`,
    );
  });

  it('stops at the walls', () => {
    expectTick(
      `. . .   .*
       . . .   AA^
       . . .   .
       . . .   .`,
      `. A A AA^
       . A A A
       . A A A
       . . . .`,
    );
  });

  it('goes to the survivor of a collision on it, and stays when there is none', () => {
    expectTick('A AA> .* BB< .', 'A A AA> A A', ['B COLLISION by A']);
    expectTick('AA> .* BB<', '. .* .', ['A COLLISION by B', 'B COLLISION by A']);
  });
});

describe('power-ups', () => {
  const mostIn = (asked) =>
    Math.max(...[...botRound(1, [], asked)].map(({ world }) => world.arena.powerUps.length));

  it('fill an arena up to one for every 1,000 cells, and only if they are on', () => {
    const sizes = [25, 31, 32, 55, 100];
    expect(sizes.map((size) => mostIn({ size, powerUps: true }))).toEqual([0, 0, 1, 3, 10]);
    expect(mostIn({ size: 100 })).toBe(0);
  });

  it('appear on free cells, and in every kind', () => {
    const kinds = new Set();
    const round = botRound(2, Array(12).fill('MEDIUM'), { size: 60, powerUps: true });
    for (const { before, world } of round) {
      const { powerUps, land, trails, size } = world.arena;
      for (const { x, y, kind } of powerUps.filter((p) => !before.arena.powerUps.includes(p))) {
        expect([land[cellAt(size, x, y)], trails[cellAt(size, x, y)]]).toEqual([0, 0]);
        kinds.add(kind);
      }
    }
    expect([...kinds].sort()).toEqual(['BOOST', 'SHIELD', 'SPLASH']);
  });
});
