import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../../api/engine/refusal.ts';
import { battleshipBot } from '../../../../api/games/battleship/bots/bot.ts';
import { classicFleet } from '../../../../api/games/battleship/rules/fleet.ts';
import { styleOf } from '../../../rig/fleet-styles.ts';
import { diceOf, drawn, seedOf, touchingPairs } from '../../../rig/fleets.ts';
import { houseBot } from '../../../rig/matches.ts';
import { countTo } from '../../../rig/operations.ts';
import { hardFleet, meanShots, uniformFleet } from '../../../rig/shooting.ts';
import { Table } from '../../../rig/table.ts';

/** Every cell that a level may choose on this board, of which the rest is open. */
function choices(level, picture, sunk = {}) {
  const rows = Array.from({ length: 10 }, (_, row) => (drawn(picture)[row] ?? '').padEnd(10, '.'));
  const ships = Object.entries(sunk).map(([name, at]) => ({
    name,
    cells: at.split(' '),
    sunk: true,
  }));
  const enemyBoard = { rows, ships: ships };
  const view = { phase: 'FIRING', size: 10, shipClasses: classicFleet, myTurn: true, enemyBoard };
  const dice = diceOf(level);
  const tries = level === 'HARD' ? 80 : 1500;
  const targets = Array.from({ length: tries }, () => battleshipBot.act(view, level, dice).target);
  return [...new Set(targets)].sort();
}

it('EASY fires anywhere that is open, even after a hit', () => {
  expect(choices('EASY', 'X o')).toHaveLength(98);
});

describe('MEDIUM', () => {
  it('hunts on a checkerboard', () => {
    const cells = choices('MEDIUM', '.');
    expect(cells).toHaveLength(50);
    expect(cells.filter((cell) => cell.startsWith('B'))).toEqual(['B10', 'B2', 'B4', 'B6', 'B8']);
  });

  it('tries the open neighbors of a hit, without leaving the board', () => {
    expect(choices('MEDIUM', 'X')).toEqual(['A2', 'B1']);
  });

  it('follows a line of hits', () => {
    const board = `
      . . . . .
      . X X . .`;
    expect(choices('MEDIUM', board)).toEqual(['B1', 'B4']);
  });

  it('turns aside when the line is closed, since ships may touch', () => {
    expect(choices('MEDIUM', 'o X X o')).toEqual(['B2', 'B3']);
  });
});

describe('HARD', () => {
  it('opens near the middle, in any of its mirror images', () => {
    const cells = choices('HARD', '.');
    expect(cells).toEqual(expect.arrayContaining(['D5', 'D6', 'E4', 'E7', 'F4', 'F7', 'G5', 'G6']));
    for (const cell of cells) expect(cell).toMatch(/^[D-G][4-7]$/);
  });

  it('searches the rim once it has sunk two ships there', () => {
    const sunk = { Carrier: 'A1 A2 A3 A4 A5', Battleship: 'A7 A8 A9 A10' };
    for (const cell of choices('HARD', '# # # # # . # # # #', sunk)) {
      expect(cell).toMatch(/^(J\d+|.1|.10)$/);
    }
  });

  it.each([
    ['BATTLESHIP', { region: 'along the rim' }, 35],
    ['BATTLESHIP', { spacing: 'touching' }, 43],
    ['ZEESLAG', { region: 'along the rim' }, 35],
  ])('in %s sinks fleets laid as %j within %i shots', (mode, style, most) => {
    expect(meanShots(20, houseBot(mode, 'HARD'), styleOf(style), mode)).toBeLessThan(most);
  });

  it('lets its own ships touch about as often as random ones do', () => {
    const pairs = (lay) => countTo(300).reduce((sum, seed) => sum + touchingPairs(lay(seed)), 0);
    expect(pairs(hardFleet) / pairs(uniformFleet)).toBeGreaterThan(0.65);
  });

  it('shares a row of hits out among ships that lie side by side', () => {
    expect(choices('HARD', 'X X X X o').join()).toMatch(/^B[1-4](,B[1-4])*$/);
  });

  it('follows a hit only where a ship still afloat would fit', () => {
    const board = `
      X . o . . # #
      . . . . . . .`;
    expect(choices('HARD', board, { Destroyer: 'A6 A7' }).join()).toMatch(/^[BC]1$/);
  });
});

it('each level plays only legal moves, and sinks a fleet sooner than the one below', () => {
  function shotsInAGame(level) {
    let shots = 0;
    for (let seed = 0; seed < 60; seed++) {
      const [table, dice] = [new Table(seedOf(seed)), diceOf(seed)];
      const move = (seat) =>
        table.act(seat, battleshipBot.act(table.view(seat).state, level, dice));
      for (const seat of [1, 2]) orThrow(move(seat));
      for (; table.turn; shots += 0.5) orThrow(move(table.turn));
    }
    return shots / 60;
  }
  const [easy, medium, hard] = ['EASY', 'MEDIUM', 'HARD'].map(shotsInAGame);
  expect(medium).toBeLessThan(easy - 30);
  expect(hard).toBeLessThan(medium - 4);
});
