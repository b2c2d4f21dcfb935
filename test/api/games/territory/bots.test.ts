import { describe, expect, it } from 'vitest';
import { territoryBot } from '../../../../api/games/territory/bots/bot.ts';
import { runnerOf } from '../../../../api/games/territory/rules/arena.ts';
import { arenaOf, played } from '../../../rig/arena.ts';
import { diceOf } from '../../../rig/fleets.ts';
import { countTo } from '../../../rig/operations.ts';
import { botRound } from '../../../rig/rounds.ts';

const choice = (level, arena, last, seed = 0) =>
  territoryBot.act({ arena, me: runnerOf(arena, 1) }, level, diceOf(seed), last);

const goingOn = { rest: Array(5).fill('RIGHT') };

it('EASY turns before a wall and before its own trail', () => {
  const cornered = arenaOf(`
    A .a .a
    . .  .a
    . .  .av`);
  const choices = countTo(40).map((seed) => choice('EASY', cornered, undefined, seed).direction);
  expect(new Set(choices)).toEqual(new Set(['LEFT']));
});

describe.each(['MEDIUM', 'HARD'])('%s', (level) => {
  const withRival = (gap) =>
    arenaOf(`
      A  A  A   A A A ${'. '.repeat(gap)} .
      .a .  .   . . . ${'. '.repeat(gap)} .
      .a .a .a> . . . ${'. '.repeat(gap)} BB<`);

  it('keeps to its loop while nobody is near, and runs home when someone is', () => {
    expect(choice(level, withRival(12), goingOn).direction).toBe('RIGHT');
    expect(choice(level, withRival(0), goingOn).direction).toBe('UP');
  });

  it.each([false, true])('never puts itself out when alone (power-ups: %s)', (powerUps) => {
    const round = [...botRound(level, [level], { size: 45, powerUps })];
    expect(round.flatMap(({ facts }) => facts)).toEqual([]);
    expect(round.at(-1).world.arena.runners[0].area).toBeGreaterThan((45 * 45) / 4);
  });
});

describe('HARD', () => {
  const prey = (traits) =>
    arenaOf(
      `A A   A  .  .  .  .  .   . . . . .
       A AA> A  .  .  .  .  .   . . . . .
       A A   A  .  .  .  .  .   . . . . .
       . .b  .b .b .b .b .b .b> . . . . .
       . B   .  .  .  .  .  .   . . . . .`,
      traits,
    );

  it('cuts a trail that it can reach in time', () => {
    let result = { arena: prey() };
    for (let tick = 0; tick < 2; tick++) {
      result = played(result.arena, { A: choice('HARD', result.arena).direction });
    }
    expect(result.out).toEqual(['B CUT by A']);
  });

  it('leaves a shielded trail alone', () => {
    const straight = { rest: ['RIGHT'] };
    expect(choice('HARD', prey(), straight).direction).toBe('DOWN');
    expect(choice('HARD', prey({ B: { shieldUntil: 30 } }), straight).direction).toBe('RIGHT');
  });

  it('plans a larger loop the further away the nearest runner is', () => {
    function loopLength(gap) {
      const rows = countTo(60).map(() => Array(60).fill('.'));
      rows[10].splice(0, 30, ...Array(30).fill('A'));
      rows[10][0] = 'AAv';
      rows[10 + gap][0] = 'BB>';
      return choice('HARD', arenaOf(rows.map((row) => row.join(' ')).join('\n'))).rest.length;
    }
    expect(loopLength(45)).toBeGreaterThan(loopLength(4));
  });
});
