import { describe, expect, it } from 'vitest';
import { realTime } from '../../../../api/games/territory/rules/world.ts';
import { arenaOf, expectArena, expectTick, played } from '../../../rig/arena.ts';

describe('steering', () => {
  const start = {
    arena: arenaOf(`
      . . .   . .
      . . .   . .
      . . AA> . .`),
    steering: new Map(),
  };

  function keyed(...directions) {
    let world = start;
    const ticks = directions.map((direction) => {
      const acted = realTime.act(world, 1, { type: 'steer', direction });
      world = acted?.world ?? world;
      return acted?.tick ?? null;
    });
    return { world, ticks };
  }

  it('ignores the current direction and its reverse', () => {
    expect(keyed('RIGHT', 'LEFT', 'UP').ticks).toEqual([null, null, 1]);
  });

  it('judges a second direction by the one queued before it, and ignores a third', () => {
    expect(keyed('UP', 'UP', 'DOWN', 'LEFT', 'DOWN').ticks).toEqual([1, null, null, 2, null]);
  });

  it('makes a U-turn of two directions queued in one tick', () => {
    let { world } = keyed('UP', 'LEFT');
    for (let ticks = 0; ticks < 3; ticks++) ({ world } = realTime.tick(world));
    expectArena(
      world.arena,
      `.    .  .
       .a<  .a .a
       .    .  A`,
    );
  });

  it('ignores a seat that has no runner, and forgets the queue of one that is out', () => {
    expect(realTime.act(start, 2, { type: 'steer', direction: 'UP' })).toBeNull();
    const doomed = { arena: arenaOf('AA> .\n. .'), steering: new Map([[1, ['UP', 'LEFT']]]) };
    expect(realTime.tick(doomed).world.steering.size).toBe(0);
  });
});

describe('moving', () => {
  it('moves all by a cell, and marks a trail only outside their own land', () => {
    expectTick(
      `AA> A   .  .
       BB> .   .  .
       CC> A   .  .`,
      `A   AA> .  .
       B   .b> .  .
       C   Ac> .  .`,
    );
  });

  it('leaves the arena that it was given as it was', () => {
    const before = arenaOf(`
      A  A   .  .
      .a .a^ .  .
      B  BB< .  CC>`);
    const copy = structuredClone(before);
    expect(played(before).out).toEqual(['C WALL']);
    expect(before).toEqual(copy);
  });
});

describe('eliminating', () => {
  it.each(['^', 'v', '<', '>'])('puts out a runner that leaves the arena by %s', (arrow) => {
    expectTick(`AA${arrow}`, '.', ['A WALL']);
  });

  it('does not let a runner wrap around to the next row', () => {
    expectTick(
      `A . .a>
       A . .`,
      `. . .
       . . .`,
      ['A WALL'],
    );
  });

  it('puts out a runner that enters its own trail, and clears its land and trail', () => {
    expectTick(
      `A .a  .a
       A .a^ .a`,
      `. . .
       . . .`,
      ['A OWN_TRAIL'],
    );
  });

  it('puts out a runner whose trail another enters, however much land it has', () => {
    expectTick(
      `A A .a  .a> .
       A A BB^ .   .`,
      `. . .b^ .   .
       . . B   .   .`,
      ['A CUT by B'],
    );
  });

  it('cuts a trail that lies on the land of the one who enters it', () => {
    expectTick(
      `A .a  Ba  .a> .
       . .   BB^ .   .`,
      `. .   BB^ .   .
       . .   B   .   .`,
      ['A CUT by B'],
    );
  });

  it('cuts a runner from just behind, and one that comes home in that very tick', () => {
    expectTick(
      `BB> .a> A .
       .   .a  A .`,
      `B   .b> . .
       .   .   . .`,
      ['A CUT by B'],
    );
  });

  it('puts out both of two who cut each other in one tick', () => {
    expectTick(
      `A .a  .a .av .
       . .b^ .b .b  B`,
      `. . . . .
       . . . . .`,
      ['A CUT by B', 'B CUT by A'],
    );
  });

  it('counts the cut of a runner that is itself put out in that tick', () => {
    expectTick(
      `A .a  .a^ .
       . .b^ .b  B
       . .   CC^ .`,
      `. .   .   .
       . .   .c^ .
       . .   C   .`,
      ['A WALL', 'B CUT by C'],
    );
  });

  it('names the one with more land of two who cut a trail at once', () => {
    expectTick(
      `A .a  .a  .a> .
       . BB^ CC^ C   .`,
      `. .b^ .c^ .   .`,
      ['A CUT by C'],
    );
  });
});

describe('a meeting', () => {
  it('on one cell is survived by the one with more land', () => {
    expectTick(
      `A .a> . .b< B
       A .   . .   .`,
      `A .a .a> .  .
       A .  .   .  .`,
      ['B COLLISION by A'],
    );
  });

  it('on one cell with equal land is survived by neither', () => {
    expectTick('A .a> . .b< B', '. . . . .', ['A COLLISION by B', 'B COLLISION by A']);
  });

  it('by swapping cells is a collision and no cut', () => {
    expectTick(
      `A .a> .b< B
       . .   .   B`,
      `. .b< .b  B
       . .   .   B`,
      ['A COLLISION by B'],
    );
  });

  it('by swapping with equal land is survived by neither', () => {
    expectTick('A .a> .b< B', '. . . .', ['A COLLISION by B', 'B COLLISION by A']);
  });

  it('is lost by the one with less land even at home', () => {
    expectTick('AA> A BB< B B', '. .b< B B B', ['A COLLISION by B']);
  });

  it('of three is survived by nobody when the two largest are equal', () => {
    expectTick(
      `A AA> .   BB< B
       . .   CC^ .   .`,
      `. .   .   .   .
       . .   .   .   .`,
      ['A COLLISION by B', 'B COLLISION by A', 'C COLLISION by A'],
    );
  });

  it("on a third runner's trail also cuts that one", () => {
    expectTick(
      `. .   C   .   .
       A AA> .c  BB< .
       . .   .cv .   .`,
      `. .   .   .   .
       A A   .a> .   .
       . .   .   .   .`,
      ['B COLLISION by A', 'C CUT by A'],
    );
  });

  it('does not save the larger one from a cut elsewhere', () => {
    expectTick(
      `A .a  .a> . BB<
       A CC^ .   . .`,
      `. .c^ .   . .
       . C   .   . .`,
      ['A CUT by C', 'B COLLISION by A'],
    );
  });
});
