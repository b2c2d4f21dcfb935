import { orThrow } from '../../api/engine/refusal.ts';
import { drawn, fleet } from './fleets.ts';
import { Table } from './table.ts';

const DUTCH = {
  W: 'Johan de Witt',
  R: 'De Ruyter',
  A: 'Van Amstel',
  P: 'Van Speijk',
  S: 'Schiedam',
};

export const dutchFleet = (picture) => fleet(picture, DUTCH);

export const DUTCH_FLEET = dutchFleet(`
  W W W W W . . . . .
  . . . . . . . . . .
  . R R R R . . . . .
  . . . . . . . . . .
  . . A A A . . P . .
  . . . . . . . P . .
  . . . . . . . P . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . S S`);

/** Both have placed DUTCH_FLEET, with as many mines as seat 1 is given. */
export function zeeslagTable({ mines = [[], []], fleets = [], ...zeeslag } = {}) {
  const table = new Table(undefined, {
    mode: 'ZEESLAG',
    zeeslag: { mines: mines[0].length, ...zeeslag },
  });
  for (const seat of [2, 1]) {
    orThrow(table.place(seat, { ships: fleets[seat - 1] ?? DUTCH_FLEET, mines: mines[seat - 1] }));
  }
  return table;
}

/** Ships from their names and cells, as `Big A1 A2 A3`. */
export const ships = (...lines) =>
  lines.map((line) => line.split(' ')).map(([name, ...cells]) => ({ name, cells }));

/** Ship 1 is the Small, 2 the Medium and 3 the Big. */
export const ARSENAL_FLEET = ships('Small A1', 'Medium C1 C2', 'Big E1 E2 E3');

/** Round figures, so that these tests need not follow the tuning. */
export const BALANCE = {
  coins: 4,
  moves: 20,
  ships: {
    Small: { hitPoints: 1000, ammo: 5 },
    Medium: { hitPoints: 2000, ammo: 6 },
    Big: { hitPoints: 5000, ammo: 7 },
    L: { hitPoints: 8000, ammo: 8 },
    T: { hitPoints: 8000, ammo: 8 },
  },
};

export function placingArsenal({ moves = BALANCE.moves, ammo, hitPoints, ...terms } = {}) {
  const outfits = Object.entries(BALANCE.ships).map(([name, outfit]) => [
    name,
    { hitPoints: hitPoints?.[name] ?? outfit.hitPoints, ammo: ammo?.[name] ?? outfit.ammo },
  ]);
  const balance = { ...BALANCE, moves, ships: Object.fromEntries(outfits) };
  return new Table(undefined, { mode: 'ARSENAL', settings: { balance }, ...terms });
}

/** Both have placed ARSENAL_FLEET, unless `fleets` has another. */
export function arsenalTable({ fleets = [], ...terms } = {}) {
  const table = placingArsenal(terms);
  for (const seat of [1, 2])
    orThrow(table.place(seat, { ships: fleets[seat - 1] ?? ARSENAL_FLEET }));
  return table;
}

/** The top left of a seat's waters as `viewer` sees it, as large as `picture`; and the picture. */
export function corner(table, seat, viewer, picture) {
  const expected = drawn(picture);
  const { rows } = table.state(viewer).boards[seat - 1];
  return [expected.map((row, index) => rows[index].slice(0, row.length)), expected];
}
