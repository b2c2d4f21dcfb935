import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classicFleet, randomFleet } from '../../../../api/games/battleship/rules/fleet.ts';
import { checkLayout } from '../../../../api/games/battleship/rules/layout.ts';
import { anySeed, diceOf, drawn, FLEET, fleet, seedOf, withShip } from '../../../rig/fleets.ts';
import { Table } from '../../../rig/table.ts';

const myRows = (table, seat = 1) => table.view(seat).state.myBoard.rows;

it('lays ships across and down, touching each other and the edges', () => {
  const table = new Table();
  const ships = fleet(`
    C C C C C . . . . B
    R . . . . . . . . B
    R S S S . . . . . B
    R . . . . . . . . B
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . D D`);
  table.place(1, { ships });
  expect(myRows(table)).toEqual(
    drawn(`
    S S S S S . . . . S
    S . . . . . . . . S
    S S S S . . . . . S
    S . . . . . . . . S
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . S S`),
  );
});

it('reads names in any case and cells in any order, and numbers ships as they were given', () => {
  const table = new Table();
  const destroyer = { name: ' dEsTrOyEr ', cells: ['J10', 'J9'] };
  table.place(1, { ships: [destroyer, ...FLEET.slice(0, 4)] });
  expect(table.view(1).state.myBoard.ships[0]).toEqual({
    number: 1,
    name: 'Destroyer',
    cells: ['J9', 'J10'],
    sunk: false,
  });
});

const FIVE = 'the fleet is Carrier, Battleship, Cruiser, Submarine and Destroyer.';

it.each([
  ['diagonal', withShip('Cruiser', 'F1 G2 H3'), 'Cruiser at F1, G2, H3 is not a straight line.'],
  ['bent', withShip('Cruiser', 'F1 F2 G2'), 'Cruiser at F1, F2, G2 is not a straight line.'],
  ['wrapped', withShip('Cruiser', 'F9 F10 G1'), 'Cruiser at F9, F10, G1 is not a straight line.'],
  ['gapped', withShip('Cruiser', 'F1 F2 F4'), 'F1, F2, F4 has a gap; its cells must touch.'],
  ['folded', withShip('Cruiser', 'F1 F1 F3'), 'names F1 twice; give 3 different cells.'],
  ['short', withShip('Cruiser', 'F1 F2'), 'Cruiser takes 3 cells, not 2.'],
  ['long', withShip('Destroyer', 'F1 F2 F3'), 'Destroyer takes 2 cells, not 3.'],
  ['overlapping', withShip('Cruiser', 'A5 A6 A7'), 'Cruiser overlaps Carrier at A5;'],
  ['overhanging', withShip('Cruiser', 'F9 F10 F11'), 'leaves the board at F11; keep it within'],
  ['sunken', withShip('Destroyer', 'J1 K1'), 'leaves the board at K1; keep it within A1 to J10.'],
  ['stranded', withShip('Destroyer', 'F0 F1'), 'leaves the board at F0'],
  ['missing', FLEET.slice(0, 4), 'The fleet is missing its Destroyer;'],
  [
    'sixth',
    [...FLEET, { name: 'Destroyer', cells: ['J1', 'J2'] }],
    `one Destroyer too many; ${FIVE}`,
  ],
  ['made-up', [{ name: 'Canoe\x1b[2J', cells: ['A1'] }], `called "Canoe\ufffd[2J"; ${FIVE}`],
])('refuses a %s ship, and says why', (_, ships, sentence) => {
  expect(new Table().place(1, { ships })).toMatchObject({
    code: 'ILLEGAL_PLACEMENT',
    message: expect.stringContaining(sentence),
  });
});

it('refuses a call with neither ships nor random', () => {
  expect(new Table().place(1, {})).toMatchObject({ code: 'BAD_INPUT' });
});

it('lets a layout be replaced until its owner is ready, and never after', () => {
  const table = new Table();
  table.place(1, { ships: FLEET, ready: false });
  table.place(1, { ships: withShip('Destroyer', 'J1 J2') });
  expect(table.place(1, { ships: FLEET })).toMatchObject({ code: 'WRONG_PHASE' });
  expect([myRows(table)[4], myRows(table)[9]]).toEqual(['..........', 'SS........']);
});

it('starts the firing when both are ready, and not for a draft', () => {
  const table = new Table();
  table.place(1, { ships: FLEET });
  table.place(2, { ships: FLEET, ready: false });
  expect(table.view(1)).toMatchObject({ playerTurn: null, state: { phase: 'PLACING' } });
  const [{ firstToFire }] = table.place(2, { ships: FLEET });
  expect(table.view(1)).toMatchObject({
    playerTurn: { seat: firstToFire },
    state: { phase: 'FIRING' },
  });
});

it('draws who fires first, whoever was ready first', () => {
  const firstToFire = (seed, order) => {
    const table = new Table(seedOf(seed));
    for (const seat of order) table.place(seat, { ships: FLEET });
    return table.turn;
  };
  const seeds = Array.from({ length: 400 }, (_, seed) => seed);
  const firsts = seeds.map((seed) => firstToFire(seed, [1, 2]));
  expect(seeds.map((seed) => firstToFire(seed, [2, 1]))).toEqual(firsts);
  expect(Math.abs(firsts.filter((seat) => seat === 1).length - 200)).toBeLessThan(35);
});

describe('a random layout', () => {
  it('is legal', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        const ships = randomFleet(classicFleet, 10, diceOf(seed));
        expect(checkLayout(ships, classicFleet, 10)).toEqual(ships);
      }),
    );
  });

  it('differs for each seat and each draft', () => {
    const table = new Table();
    const layouts = [1, 1, 2, 2].map((seat) => {
      table.place(seat, { random: true, ready: false });
      return myRows(table, seat).join();
    });
    expect(new Set(layouts).size).toBe(4);
  });

  // On 3×3, a Cruiser along an edge leaves a Destroyer 7 berths, and one in the middle leaves 4:
  // 4 × 7 + 2 × 4 = 36 layouts. Placing ship after ship would give a chi-square near 500.
  it('is uniform over all legal layouts', () => {
    const dice = diceOf('uniform');
    const counts = new Map();
    for (let draw = 0; draw < 7200; draw++) {
      const layout = JSON.stringify(randomFleet([classicFleet[2], classicFleet[4]], 3, dice));
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce(
      (sum, count) => sum + (count - 200) ** 2 / 200,
      0,
    );
    expect(counts.size).toBe(36);
    expect(chiSquare).toBeLessThan(67);
  });
});
