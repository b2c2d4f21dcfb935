import { expect, it } from 'vitest';
import { readCoordinate } from '../../../../api/games/battleship/rules/coordinate.ts';

it.each([
  ['a1', 'A1'],
  [' A2 ', 'A2'],
  ['b 1', 'B1'],
  ['B-2', 'B2'],
  ['B–2', 'B2'],
  ['c01', 'C1'],
  ['2c', 'C2'],
  ['10 - j', 'J10'],
  ['d,4', 'D4'],
  ['Ｅ５', 'E5'],
  ['\ufefff\u00a06\r\n', 'F6'],
])('reads %j as %s', (typed, cell) => {
  expect(readCoordinate(typed)).toBe(cell);
});

it.each(['', 'A', '7', 'AA1', 'A1B', 'A 1 0', 'A1.5', 'A1 B2', 'é1', '-A1', 'A1234'])(
  'does not guess at %j',
  (typed) => {
    expect(readCoordinate(typed)).toBeNull();
  },
);
