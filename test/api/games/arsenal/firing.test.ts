import { describe, expect, it } from 'vitest';
import { legalTargets } from '../../../../api/games/battleship/rules/view.ts';
import { ARSENAL_FLEET, arsenalTable, corner, ships } from '../../../rig/variants.ts';

const [SMALL, MEDIUM, BIG] = [1, 2, 3];

const covered = ([{ cells }]) =>
  cells
    .map(({ coordinate }) => coordinate)
    .sort()
    .join(' ');
const standing = (table, seat) => table.state(seat).myBoard.arsenal;
const shipOf = (table, seat, number) => table.state(seat).myBoard.ships[number - 1];

/** A turn that hits nothing, and lets its second chance run out. */
function waste(table, seat, target, asked) {
  table.fire(seat, target, { ship: SMALL, ...asked });
  table.timeOut();
}

describe('a pattern', () => {
  it.each([
    [SMALL, 'MISSILE', 'H6'],
    [MEDIUM, 'MISSILE', 'G6 H6'],
    [BIG, 'MISSILE', 'H5 H6 H7'],
    [SMALL, 'ATOMIC', 'G5 G6 H5 H6'],
    [MEDIUM, 'ATOMIC', 'G5 G6 G7 H5 H6 H7'],
    [BIG, 'ATOMIC', 'G5 G6 G7 H5 H6 H7 I5 I6 I7'],
    [4, 'MISSILE', 'H5 H6 H7'],
  ])('of ship %i with %s at H6 is %s', (ship, weapon, cells) => {
    const table = arsenalTable({
      wins: 5,
      fleets: [[...ARSENAL_FLEET, ...ships('T H5 H6 H7 I6')]],
    });
    expect(covered(table.fire(1, 'H6', { ship, weapon }))).toBe(cells);
  });

  it('is cut off at the edge', () => {
    const table = arsenalTable({ wins: 1 });
    expect(covered(table.fire(1, 'A10', { ship: BIG, weapon: 'ATOMIC' }))).toBe('A10 A9 B10 B9');
  });

  it('skips cells already fired at, and must cover a new one', () => {
    const table = arsenalTable();
    table.fire(1, 'H6', { ship: BIG });
    expect(table.fire(1, 'H6')).toMatchObject({ code: 'ALREADY_FIRED' });
    expect(covered(table.fire(1, 'H7'))).toBe('H8');
  });
});

describe('damage', () => {
  it.each([
    [BIG, (300 + 300) * 3 + 100],
    [MEDIUM, (300 + 100) * 3 + 200],
    [SMALL, (300 + 10) * 3 + 50],
  ])('by day from ship %i, with three afloat, is %i a cell', (ship, damage) => {
    const table = arsenalTable();
    expect(table.state(1).arsenal.guns.find((gun) => gun.ship === ship).dayDamage).toBe(damage);
    expect(table.fire(1, ship === BIG ? 'E4' : 'E3', { ship })).toMatchObject([
      { outcome: 'HIT', damage },
    ]);
    expect([shipOf(table, 2, BIG).hitPoints, standing(table, 2).points]).toEqual([
      5000 - damage,
      8000 - damage,
    ]);
  });

  it('is taken for each cell that is newly hit', () => {
    expect(arsenalTable().fire(1, 'E3', { ship: BIG })).toMatchObject([{ damage: 3800 }]);
  });

  it.each([0, 37, 100])('by night takes a draw of %i in place of the 300', (draw) => {
    const table = arsenalTable();
    table.willDraw(draw);
    const damage = (draw + 300) * 3 + 100;
    expect(table.fire(1, 'E4', { ship: BIG, theme: 'NIGHT' })).toMatchObject([{ damage }]);
  });

  it("counts the shooter's ships afloat, three at most", () => {
    const crowd = [...ARSENAL_FLEET, ...ships('Small J1', 'Small J3')];
    expect(arsenalTable({ fleets: [crowd] }).fire(1, 'E4', { ship: BIG })).toMatchObject([
      { damage: 1900 },
    ]);
    const table = arsenalTable();
    table.fire(1, 'A1', { ship: BIG });
    expect(table.fire(2, 'E4', { ship: BIG })).toMatchObject([{ damage: 600 * 2 + 100 }]);
  });
});

describe('a ship sinks', () => {
  it('at 0 hit points, with cells to spare, and loses no more than it had', () => {
    const table = arsenalTable({ hitPoints: { Big: 3000 } });
    expect(table.fire(1, 'E3', { ship: BIG })).toMatchObject([
      { outcome: 'SUNK', damage: 3000, sunk: [{ name: 'Big', hitPoints: 0 }] },
    ]);
    expect(table.state(1).enemyBoard.rows[4]).toBe('###o......');
  });

  it('once all its cells are hit, which takes its hit points to 0', () => {
    const table = arsenalTable();
    table.fire(1, 'C1', { ship: SMALL });
    waste(table, 2, 'J1');
    expect(table.fire(1, 'C2', { ship: SMALL })).toMatchObject([
      { outcome: 'SUNK', damage: 2000 - 980 },
    ]);
    expect(shipOf(table, 2, MEDIUM)).toMatchObject({ sunk: true, hitPoints: 0 });
  });

  it('and the last one takes the points to 0, which loses', () => {
    const table = arsenalTable({ wins: 1 });
    table.fire(1, 'B1', { ship: BIG, weapon: 'ATOMIC' });
    expect(table.fire(2, 'J1', { ship: BIG })).toHaveLength(1);
    table.timeOut();
    expect(table.fire(1, 'E2', { ship: BIG }).at(-1).result).toMatchObject({
      winner: { seat: 1 },
      reason: 'PLAYED_OUT',
    });
    expect(standing(table, 2).points).toBe(0);
  });
});

describe('a ship that is hit', () => {
  it("by its owner's day is shown whole to everyone, and stays shown by night", () => {
    const table = arsenalTable();
    expect(table.fire(1, 'E2', { ship: SMALL })[0].cells).toMatchObject([{ ship: 'Big' }]);
    waste(table, 2, 'J1', { theme: 'NIGHT' });
    for (const viewer of [1, null]) {
      const [seen, expected] = corner(
        table,
        2,
        viewer,
        `
        . . . .
        . . . .
        . . . .
        . . . .
        S X S .`,
      );
      expect(seen).toEqual(expected);
      expect(table.state(viewer).boards[1].ships).toMatchObject([
        { name: 'Big', hitPoints: 4020, ammo: null },
      ]);
    }
    expect(legalTargets(table.state(1))).toContain('E1');
  });

  it("by its owner's night stays hidden, and the theme holds until another is picked", () => {
    const table = arsenalTable();
    waste(table, 1, 'J1', { theme: 'NIGHT' });
    waste(table, 2, 'J1');
    waste(table, 1, 'J2');
    expect(table.fire(2, 'E2', { ship: SMALL })[0].cells).toMatchObject([{ ship: null }]);
    expect(table.state(2).enemyBoard).toMatchObject({ ships: [], arsenal: { theme: 'NIGHT' } });
    expect(table.state(2).enemyBoard.rows[4]).toBe('.X........');
  });
});

describe('a shot', () => {
  it.each([
    ['MISSILE', 19],
    ['ATOMIC', 18],
  ])('with %s costs its ship one ammo, and leaves %i moves', (weapon, movesLeft) => {
    const table = arsenalTable({ wins: 1 });
    table.fire(1, 'E2', { ship: MEDIUM, weapon });
    expect(table.state(1).myBoard.ships.map(({ ammo }) => ammo)).toEqual([5, 5, 7]);
    expect([standing(table, 1).movesLeft, table.turn]).toEqual([movesLeft, 2]);
  });

  it('comes from the first ship that can fire, unless one is named', () => {
    const table = arsenalTable();
    table.fire(1, 'A1', { ship: BIG });
    expect(covered(table.fire(2, 'H6'))).toBe('G6 H6');
  });

  it('needs a ship that is afloat and has ammo', () => {
    const table = arsenalTable({ ammo: { Medium: 0 } });
    table.fire(1, 'A1', { ship: BIG });
    expect([SMALL, MEDIUM, 9].map((ship) => table.fire(2, 'H6', { ship }).message)).toEqual([
      'Ship 1, your Small, is sunk; fire from ship 3.',
      'Ship 2, your Medium, has no ammo; fire from ship 3.',
      'You have no ship 9; fire from ship 3.',
    ]);
    expect(table.state(2).arsenal.guns).toMatchObject([{ ship: BIG }]);
  });

  it('is atomic only once that is unlocked, and with two moves to pay', () => {
    expect(arsenalTable().fire(1, 'H6', { weapon: 'ATOMIC' }).code).toBe('LOCKED');
    expect(arsenalTable({ wins: 1, moves: 1 }).fire(1, 'H6', { weapon: 'ATOMIC' }).code).toBe(
      'ILLEGAL_MOVE',
    );
  });
});

describe('after a shot that hits nothing, the second chance', () => {
  function missed() {
    const table = arsenalTable({ wins: 1 });
    table.fire(1, 'H6', { ship: MEDIUM, weapon: 'ATOMIC' });
    return table;
  }

  it('is five seconds for a missile from the same ship, free of moves and ammo', () => {
    const table = missed();
    expect([table.view(1).deadline, standing(table, 1).secondChance]).toEqual([5000, true]);
    expect(covered(table.fire(1, 'J10'))).toBe('I10 J10');
    expect([standing(table, 1).movesLeft, shipOf(table, 1, MEDIUM).ammo]).toEqual([18, 5]);
    expect([table.turn, table.view(1).deadline]).toEqual([2, 30_000]);
  });

  it.each([{ ship: BIG }, { weapon: 'ATOMIC' }])('is not for %j', (asked) => {
    expect(missed().fire(1, 'J10', asked)).toMatchObject({ code: 'ILLEGAL_MOVE' });
  });

  it('costs nothing when it runs out', () => {
    const table = missed();
    expect(table.timeOut()).toEqual([{ type: 'TurnPassed', seat: 1, timedOut: true }]);
    expect([standing(table, 1).movesLeft, table.turn]).toEqual([18, 2]);
  });

  it("follows a ship's last round too", () => {
    const table = arsenalTable({ ammo: { Big: 1 } });
    table.fire(1, 'H6', { ship: BIG });
    expect(covered(table.fire(1, 'J6'))).toBe('J5 J6 J7');
  });
});

it('shows both fleets in a sandbox', () => {
  const table = arsenalTable({ arsenal: { sandbox: true } });
  expect(table.view(null).isSandbox).toBe(true);
  expect([1, null].map((viewer) => table.state(viewer).boards[1].ships.length)).toEqual([3, 3]);
});
