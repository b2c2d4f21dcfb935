import { expect, it } from 'vitest';
import { colorOf } from '../../../../api/games/ludo/rules/board.ts';
import { piecesInBase, squareOf } from '../../../../api/games/ludo/rules/piece.ts';
import { spotOf } from '../../../../web/games/ludo/board/squares.ts';

it.each([1, 2, 3, 4])("draws seat %i's pieces on the server's squares, at every step", (seat) => {
  for (const piece of piecesInBase(seat)) {
    const drawn = Array.from({ length: 40 }, (_, step) => spotOf(piece.name, step));
    expect(drawn.map(([x, y]) => ({ x: 6 + x, y: 6 - y }))).toEqual([
      squareOf(piece),
      ...colorOf(seat).track,
    ]);
  }
});
