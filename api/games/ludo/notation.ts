import type { Notation } from '../../engine/notation.ts';
import { drawLudo } from './drawing.ts';
import { squareOf } from './rules/piece.ts';
import { movesIn, type View } from './rules/view.ts';

export const ludoNotation: Notation<View> = {
  json(view) {
    const { houseRules, turn, mover, dice } = view;
    const pieces = view.pieces.map((piece) => ({ ...piece, square: squareOf(piece) }));
    return { houseRules, turn, mover, dice, pieces, moves: movesIn(view) };
  },
  text: drawLudo,
  legalMoves: (view) =>
    view.dice === null
      ? [{ move: 'rollDice', input: {} }]
      : movesIn(view).map(({ piece }) => ({ move: 'move', input: { piece } })),
};
