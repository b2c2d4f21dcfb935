import type { TurnPassed } from '../../../engine/table/facts.ts';
import type { Seat, Viewpoint } from '../../../engine/vocabulary.ts';
import { type HouseRules, legalMoves, type Move, moveOf } from './moves.ts';
import type { Piece } from './piece.ts';
import type { DiceRolled, Fact, PieceMoved, Position } from './position.ts';

/** Ludo hides nothing but the rolls to come, and those are not in the position. */
export interface View {
  readonly type: 'LudoState';
  readonly houseRules: HouseRules;
  readonly pieces: readonly Piece[];
  readonly dice: number | null;
  readonly turn: Seat | null;
  /** The viewer's seat, if it is their turn. */
  readonly mover: Seat | null;
}

export type DiceRolledView = Pick<DiceRolled, 'type' | 'seat' | 'value' | 'noMoveBecause'>;

export type PieceMovedView = Pick<PieceMoved, 'type' | 'seat' | 'move'>;

export interface Hindrance {
  readonly piece: string;
  readonly reason: string;
}

export function view({ settings, pieces, dice, turn }: Position, viewpoint: Viewpoint): View {
  const { sixToEnter, sixRollsAgain, exactFinish } = settings;
  return {
    type: 'LudoState',
    houseRules: { sixToEnter, sixRollsAgain, exactFinish },
    pieces,
    dice,
    turn,
    mover: turn === viewpoint ? turn : null,
  };
}

export function viewFact(fact: Fact): DiceRolledView | PieceMovedView | TurnPassed {
  const { type, seat } = fact;
  switch (type) {
    case 'DiceRolled':
      return { type, seat, value: fact.value, noMoveBecause: fact.noMoveBecause };
    case 'PieceMoved':
      return { type, seat, move: fact.move };
    case 'TurnPassed':
      return { type, seat, timedOut: fact.timedOut };
  }
}

export const movesIn = ({ pieces, mover, dice, houseRules }: View): Move[] =>
  mover === null || dice === null ? [] : legalMoves(pieces, mover, dice, houseRules);

/** The viewer's pieces that the waiting roll cannot move. */
export function hindrancesIn({ pieces, mover, dice, houseRules }: View): Hindrance[] {
  return pieces.flatMap((piece) => {
    const move = piece.seat === mover && dice !== null && moveOf(pieces, piece, dice, houseRules);
    return typeof move === 'string' ? [{ piece: piece.name, reason: `${move}.` }] : [];
  });
}
