import { describe, expect, it } from 'vitest';
import { Table } from '../../../rig/table.ts';
import { corner, DUTCH_FLEET, dutchFleet, zeeslagTable } from '../../../rig/variants.ts';

const OPEN_WATER = ['J1', 'J2', 'J3', 'J4', 'J5'];

/** What seat 1's mines do to seat 2's fleet. */
function laid(mines, fleet) {
  const table = zeeslagTable({
    mines: [mines, OPEN_WATER.slice(0, mines.length)],
    fleets: [DUTCH_FLEET, fleet],
  });
  const facts = table.history(null).map(({ fact }) => fact);
  const effects = facts
    .filter(({ type, seat }) => type === 'MineResolved' && seat === 1)
    .map(({ effect, cells }) => [effect, ...cells.map(({ coordinate }) => coordinate)].join(' '));
  return { table, effects };
}

it.each([
  ['C3', 'EXPLODED C3', 'damages its own cell first'],
  ['B3', 'EXPLODED A3', 'looks north before south'],
  ['D1', 'EXPLODED C2', 'looks northeast'],
  ['F7', 'EXPLODED E8', 'looks northeast before east'],
  ['D6', 'EXPLODED E5', 'looks southwest before northwest'],
  ['H9', 'EXPLODED G8', 'looks northwest last'],
  ['A10', 'NOTHING', 'does not reach around the edge'],
  ['I8', 'DEFUSED', 'is defused by a corner of the Schiedam'],
  ['J10', 'DEFUSED', 'is defused on the Schiedam itself'],
])('a mine at %s: %s, since it %s', (mine, effect) => {
  expect(laid([mine]).effects).toEqual([effect]);
});

it('looks clockwise from the north, passing over damaged cells', () => {
  const ring = dutchFleet(`
    W W W W W
    A . P . .
    A . P . .
    A . P . .
    R R R R .
    . . . . .
    . . . S S`);
  expect(laid(['A2', 'A3', 'B3', 'C3', 'B2'], ring).effects.at(-1)).toBe('EXPLODED C1');
});

it('is defused by the Schiedam even when it lies on another ship', () => {
  const escorted = DUTCH_FLEET.map((ship) =>
    ship.name === 'Schiedam' ? { ...ship, cells: ['B1', 'B2'] } : ship,
  );
  expect(laid(['A1'], escorted).effects).toEqual(['DEFUSED']);
});

it('marks only the damaged cell', () => {
  const [seen, expected] = corner(
    laid(['B3', 'A8']).table,
    2,
    1,
    `
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .`,
  );
  expect(seen).toEqual(expected);
});

it('can sink a ship, whose owner gets a torpedo', () => {
  const { table, effects } = laid(['E8', 'F8', 'G8', 'F9']);
  expect(effects).toEqual(['EXPLODED E8', 'EXPLODED F8', 'EXPLODED G8', 'NOTHING']);
  expect(table.state(null).boards[1]).toMatchObject({
    torpedoes: 1,
    shipsAfloat: 4,
    ships: [{ name: 'Van Speijk', sunk: true }],
  });
});

it("stay secret until both are ready; then seat 1's go off first, each in the order given", () => {
  const table = new Table(undefined, { mode: 'ZEESLAG' });
  const minesAsSeenBy = (viewer) => table.state(viewer).boards.map(({ mines }) => mines);
  table.place(1, { ships: DUTCH_FLEET, mines: ['J2', 'A1'] });
  expect([1, 2, null].map(minesAsSeenBy)).toEqual([
    [['J2', 'A1'], []],
    [[], []],
    [[], []],
  ]);
  const [, ...resolved] = table.place(2, { ships: DUTCH_FLEET, mines: ['H5', 'B1'] });
  expect(resolved.map(({ seat, target }) => `${seat} ${target}`)).toEqual([
    '1 J2',
    '1 A1',
    '2 H5',
    '2 B1',
  ]);
  expect(minesAsSeenBy(null)).toEqual([
    ['J2', 'A1'],
    ['H5', 'B1'],
  ]);
  expect(table.turn).toBe(1);
});

describe('laying them', () => {
  const place = (asked, zeeslag) => {
    const table = new Table(undefined, { mode: 'ZEESLAG', zeeslag });
    const result = table.place(1, asked);
    return result.code ? `${result.code} ${result.message}` : table.state(1).myBoard;
  };

  it.each([
    [undefined, 'lays 2 mines at this table, not 0'],
    [['A1'], 'lays 2 mines at this table, not 1'],
    [['A1', 'A2', 'A3'], 'lays 2 mines at this table, not 3'],
    [['A1', 'A1'], 'Two mines lie on A1'],
    [['A1', 'K1'], 'K1 is off the board'],
  ])('refuses %j', (mines, sentence) => {
    expect(place({ ships: DUTCH_FLEET, mines })).toMatch(RegExp(`^ILLEGAL_PLACEMENT.*${sentence}`));
  });

  it('needs none at a table without mines, nor for a draft', () => {
    expect(place({ ships: DUTCH_FLEET }, { mines: 0 }).ready).toBe(true);
    expect(place({ ships: DUTCH_FLEET, ready: false }).mines).toEqual([]);
  });

  it('at random fills in whichever of ships and mines is left out', () => {
    const withShips = place({ ships: DUTCH_FLEET, random: true }, { mines: 5 });
    expect([withShips.ships[0].cells, new Set(withShips.mines).size]).toEqual([
      DUTCH_FLEET[0].cells,
      5,
    ]);
    expect(place({ mines: ['B2', 'A1'], random: true })).toMatchObject({
      mines: ['B2', 'A1'],
      shipsAfloat: 5,
    });
  });
});
