import { expect, it } from 'vitest';
import { clampMove, rewindTo, versionsOf } from '../../../web/replay/moves.ts';

it('shows each move with all that followed it before the next', () => {
  expect(versionsOf([{ version: 5 }, { version: 8 }], 12)).toEqual([4, 7, 12]);
  expect(versionsOf([], 4)).toEqual([4]);
});

it.each([
  ['3', 3],
  ['3.9', 3],
  ['99', 10],
  ['1e999', 10],
  ['-1', 0],
  ['first', 0],
  [undefined, 0],
])('reads the move %s in a link as %i of 10', (text, move) => {
  expect(clampMove(text, 10)).toBe(move);
});

it('has a player at the table until they left', () => {
  const events = [{ __typename: 'PlayerLeft', seat: 2, version: 7 }];
  const players = [1, 2].map((seat) => ({ seat, hasLeft: seat === 2 }));
  const goneAt = (version) =>
    rewindTo({ game: { players }, events }, version, {}).game.players.map(({ hasLeft }) => hasLeft);
  expect([goneAt(6), goneAt(7)]).toEqual([
    [false, false],
    [false, true],
  ]);
});
