import type { Seat } from '../../../engine/vocabulary.ts';
import { FINISHED, IN_BASE, ringSquare, type Step } from './board.ts';
import type { Piece } from './piece.ts';

export interface HouseRules {
  readonly sixToEnter: boolean;
  readonly sixRollsAgain: boolean;
  readonly exactFinish: boolean;
}

export interface Move {
  readonly seat: Seat;
  readonly piece: string;
  readonly fromStep: Step;
  readonly toStep: Step;
  readonly captures: string | null;
}

export const SIX = 6;

/** The move that a roll gives a piece, or else the sentence that says why it has none. */
export function moveOf(
  pieces: readonly Piece[],
  { name, seat, step }: Piece,
  roll: number,
  rules: HouseRules,
): Move | string {
  if (step === FINISHED) return `${name} is finished`;
  if (step === IN_BASE && rules.sixToEnter && roll !== SIX) {
    return 'A piece needs a six to leave the base';
  }
  if (step + roll > FINISHED && rules.exactFinish) {
    return `${name} needs exactly ${FINISHED - step} to finish`;
  }
  const toStep = step === IN_BASE ? 1 : Math.min(step + roll, FINISHED);
  const square = ringSquare(seat, toStep);
  const standing = pieces.find((other) =>
    other.seat === seat
      ? other.step === toStep && toStep !== FINISHED
      : square !== null && ringSquare(other.seat, other.step) === square,
  );
  if (standing?.seat === seat) return `${name} would land on ${standing.name}, of its own color`;
  return { seat, piece: name, fromStep: step, toStep, captures: standing?.name ?? null };
}

export function legalMoves(pieces: readonly Piece[], seat: Seat, roll: number, rules: HouseRules) {
  const moves: Move[] = [];
  for (const piece of pieces) {
    const move = piece.seat === seat && moveOf(pieces, piece, roll, rules);
    if (typeof move === 'object') moves.push(move);
  }
  return moves;
}

const movedTo = ({ name, seat, number }: Piece, step: Step): Piece => ({
  name,
  seat,
  number,
  step,
});

export const afterMove = (pieces: readonly Piece[], { piece, toStep, captures }: Move): Piece[] =>
  pieces.map((each) => {
    if (each.name === piece) return movedTo(each, toStep);
    return each.name === captures ? movedTo(each, IN_BASE) : each;
  });

export const hasWon = (pieces: readonly Piece[], seat: Seat) =>
  pieces.every((piece) => piece.seat !== seat || piece.step === FINISHED);
