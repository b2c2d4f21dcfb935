import { expect, it } from 'vitest';
import { purchases } from '../../../../api/games/arsenal/rules/purchase.ts';
import { ARSENAL_FLEET, arsenalTable, placingArsenal, ships } from '../../../rig/variants.ts';

function withExtras(extras, terms = { wins: 5 }) {
  const table = placingArsenal(terms);
  const result = table.place(1, { ships: [...ARSENAL_FLEET, ...ships(...extras)] });
  return result.code ? `${result.code} ${result.message}` : table.state(1).myBoard.arsenal.points;
}

it('gives every fleet one Small, one Medium and one Big, whose hit points are its points', () => {
  expect(withExtras([])).toBe(8000);
  expect(
    placingArsenal().place(1, { ships: ships('Small A1', 'Small A3', 'Big E1 E2 E3') }),
  ).toMatchObject({
    code: 'ILLEGAL_PLACEMENT',
    message: expect.stringContaining('missing its Medium'),
  });
});

it('sells at most three more ships, for at most four coins', () => {
  expect(withExtras(['small J1', 'Small J3', 'Medium J5 J6'])).toBe(12_000);
  expect(withExtras(['Small J1', 'Small J3', 'Small J5', 'Small J7'])).toMatch(
    /^ILLEGAL_PLACEMENT A fleet has at most 3 extra ships, not 4/,
  );
  expect(withExtras(['Medium J1 J2', 'Big J5 J6 J7'])).toMatch(
    /^ILLEGAL_PLACEMENT The extra ships cost 5 coins, and you have 4/,
  );
});

it.each([
  'L H5 I5 I6 I7',
  'L H5 H6 I5 J5',
  'L H5 H6 H7 I7',
  'L H6 I6 J6 J5',
  'L H5 I5 J5 J6',
  'T H5 H6 H7 I6',
  'T H6 I6 J6 I5',
  'T I5 I6 I7 H6',
  'T H5 I5 J5 I6',
])('takes %s, since the L and the T turn any way', (ship) => {
  expect(withExtras([ship])).toBe(16_000);
});

it.each(['L H5 H6 H7 I6', 'T H5 I5 I6 I7', 'L H5 H6 H7 H8', 'T H5 H6 H7 J6'])(
  'refuses %s',
  (ship) => {
    expect(withExtras([ship])).toMatch(/^ILLEGAL_PLACEMENT .* has the wrong shape/);
  },
);

it('keeps the L and the T locked until the host has won three and five games', () => {
  const [l, t] = ['L H5 I5 I6 I7', 'T H5 H6 H7 I6'];
  expect(withExtras([l], { wins: 2 })).toMatch(
    /^LOCKED The L ship takes a host with 3 Arsenal wins/,
  );
  expect(withExtras([l], { wins: 3 })).toBe(16_000);
  expect(withExtras([t], { wins: 4 })).toMatch(/^LOCKED The T ship/);
  expect(withExtras([t], { arsenal: { sandbox: true } })).toBe(16_000);
});

it('lays at random the required ships, and those that are named in `buy`', () => {
  const random = (buy) => {
    const table = placingArsenal();
    return (
      table.place(1, { random: true, buy }).code ??
      table
        .state(1)
        .myBoard.ships.map((s) => s.name)
        .join(' ')
    );
  };
  expect([null, [' big', 'SMALL'], ['Big', 'Big'], ['Tug'], ['T']].map(random)).toEqual([
    'Small Medium Big',
    'Small Medium Big Big Small',
    'ILLEGAL_PLACEMENT',
    'ILLEGAL_PLACEMENT',
    'LOCKED',
  ]);
});

it('lists each purchase within the limits once', () => {
  const { shipClasses } = placingArsenal({ wins: 5 }).state(1);
  const spelled = purchases(shipClasses, 4).map((bought) =>
    bought.map(({ name }) => name[0]).join(''),
  );
  expect(spelled.sort()).toEqual([
    '',
    'B',
    'L',
    'M',
    'MM',
    'S',
    'SB',
    'SM',
    'SS',
    'SSM',
    'SSS',
    'T',
  ]);
});

it.each([[[1, 2]], [[2, 1]]])('lets whoever joined first fire first: %j', (seats) => {
  expect(arsenalTable({ seats }).turn).toBe(seats[0]);
});
