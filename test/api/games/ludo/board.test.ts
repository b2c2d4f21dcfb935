import { expect, it } from 'vitest';
import { colorOf, COLORS, ringSquare } from '../../../../api/games/ludo/rules/board.ts';
import { piecesInBase, squareOf } from '../../../../api/games/ludo/rules/piece.ts';

const spelled = (squares) => squares.map(({ x, y }) => `${x},${y}`);

it.each([
  [1, 'B', '10,5', '11,6 10,6 9,6 8,6 7,6', '9,3 10,3 9,2 10,2'],
  [2, 'R', '7,10', '6,11 6,10 6,9 6,8 6,7', '9,10 10,10 9,9 10,9'],
  [3, 'G', '2,7', '1,6 2,6 3,6 4,6 5,6', '2,10 3,10 2,9 3,9'],
  [4, 'Y', '5,2', '6,1 6,2 6,3 6,4 6,5', '2,3 3,3 2,2 3,2'],
])('seat %i (%s) enters at %s and goes home by %s', (seat, initial, entry, home, base) => {
  const track = spelled(colorOf(seat).track);
  expect([track.length, track[0], track.slice(34).join(' ')]).toEqual([39, entry, home]);
  expect(piecesInBase(seat).map(({ name }) => name)).toEqual([1, 2, 3, 4].map((n) => initial + n));
  expect(spelled(piecesInBase(seat).map(squareOf)).join(' ')).toBe(base);
});

it('has one ring of 36 squares, on which every color agrees', () => {
  const ring = new Map();
  for (const seat of [1, 2, 3, 4]) {
    spelled(colorOf(seat).track.slice(0, 35)).forEach((square, index) => {
      expect(ring.get(square) ?? ringSquare(seat, index + 1)).toBe(ringSquare(seat, index + 1));
      ring.set(square, ringSquare(seat, index + 1));
    });
  }
  expect(new Set(ring.values()).size).toBe(36);
});

it('steps from each square to a neighbor, and never onto the middle or its diagonals', () => {
  for (const { track } of COLORS) {
    for (const [index, { x, y }] of track.slice(1).entries()) {
      expect(Math.max(Math.abs(x - track[index].x), Math.abs(y - track[index].y))).toBe(1);
    }
    expect(spelled(track).filter((at) => /^(6,6|[57],[57])$/.test(at))).toEqual([]);
  }
});
