import { describe, expect, it } from 'vitest';
import { corner, DUTCH_FLEET, zeeslagTable } from '../../../rig/variants.ts';

const torpedo = (table, seat, through, direction) =>
  table.act(seat, { type: 'fireTorpedo', through, direction });

const torpedoCounts = (table) => table.state(null).boards.map(({ torpedoes }) => torpedoes);

it('begins with the lower seat; a hit or a sinking keeps the turn, and a miss passes it', () => {
  const table = zeeslagTable();
  const turns = ['J9', 'J10', 'B1'].map((cell) => table.fire(1, cell) && table.turn);
  expect(turns).toEqual([1, 1, 2]);
});

it.each([0, 1, 3])('gives the owner of a ship that sinks %i torpedoes', (torpedoesPerLoss) => {
  const table = zeeslagTable({ torpedoesPerLoss, startingTorpedoes: 2 });
  for (const cell of ['J9', 'J10']) table.fire(1, cell);
  expect(torpedoCounts(table)).toEqual([2, 2 + torpedoesPerLoss]);
});

describe('a torpedo', () => {
  it('runs past old misses and hits, and damages the first whole ship cell', () => {
    const table = zeeslagTable({ startingTorpedoes: 1 });
    table.fire(1, 'E3');
    table.fire(1, 'E2');
    table.fire(2, 'J1');
    const [shot] = torpedo(table, 1, 'E9', 'RIGHT');
    expect(table.state(1).enemyBoard.rows[4]).toBe('ooXX......');
    expect(shot).toMatchObject({ weapon: 'TORPEDO', outcome: 'HIT', direction: 'RIGHT' });
    expect(shot.cells.map(({ coordinate, state }) => `${coordinate} ${state}`)).toEqual([
      'E1 MISS',
      'E4 HIT',
    ]);
  });

  it.each([
    ['RIGHT', 'F4', 'F1 F2 F3 F4 F5 F6 F7 F8'],
    ['LEFT', 'F4', 'F10 F9 F8'],
    ['DOWN', 'J8', 'A8 B8 C8 D8 E8'],
    ['UP', 'A8', 'J8 I8 H8 G8'],
  ])('going %s through %s starts at the edge: %s', (direction, through, cells) => {
    const [shot] = torpedo(zeeslagTable({ startingTorpedoes: 1 }), 1, through, direction);
    expect(shot.cells.map(({ coordinate }) => coordinate).join(' ')).toBe(cells);
  });

  it('that meets no ship marks its whole run as missed', () => {
    const table = zeeslagTable({ startingTorpedoes: 1 });
    expect(torpedo(table, 1, 'B5', 'LEFT')).toMatchObject([{ outcome: 'MISS' }]);
    const [seen, expected] = corner(
      table,
      2,
      1,
      `
      . . . . . . . . . .
      o o o o o o o o o o
      . . . . . . . . . .`,
    );
    expect(seen).toEqual(expected);
  });

  it('is used up and passes the turn, though it hits', () => {
    const table = zeeslagTable({ startingTorpedoes: 1 });
    torpedo(table, 1, 'A1', 'RIGHT');
    expect([table.turn, torpedoCounts(table)]).toEqual([2, [0, 1]]);
    table.fire(2, 'J1');
    expect(torpedo(table, 1, 'A1', 'RIGHT')).toMatchObject({ code: 'ILLEGAL_MOVE' });
  });

  it('waits for its turn, and stays on the board', () => {
    const table = zeeslagTable({ startingTorpedoes: 1 });
    expect(torpedo(table, 2, 'A1', 'UP')).toMatchObject({ code: 'NOT_YOUR_TURN' });
    expect(torpedo(table, 1, 'A11', 'RIGHT')).toMatchObject({ code: 'BAD_INPUT' });
  });

  it('wins by sinking the last ship', () => {
    const table = zeeslagTable({ startingTorpedoes: 1 });
    for (const cell of DUTCH_FLEET.flatMap(({ cells }) => cells).slice(0, -1)) table.fire(1, cell);
    expect(torpedo(table, 1, 'J1', 'RIGHT')).toMatchObject([
      { outcome: 'SUNK', sunk: [{ name: 'Schiedam' }] },
      { result: { winner: { seat: 1 }, reason: 'PLAYED_OUT' } },
    ]);
  });
});
