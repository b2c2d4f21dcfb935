import type { TableFact, TurnPassed } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { afterMove, type HouseRules, type Move, SIX } from './moves.ts';
import { type Piece, piecesInBase } from './piece.ts';

export interface Settings extends HouseRules {
  readonly turnSeconds: number;
  readonly seats: number;
}

export interface Position {
  readonly settings: Settings;
  /** Those of everyone who sits at the table, by seat and number. */
  readonly pieces: readonly Piece[];
  readonly turn: Seat | null;
  /** The roll that waits for its move. */
  readonly dice: number | null;
  /** How many rolls the game has had. */
  readonly rolls: number;
  /** How many sixes the player to move has rolled in a row. */
  readonly sixes: number;
  /** How long the clocks have run since anyone but a house bot acted. */
  readonly idleMs: number;
}

interface Played {
  readonly seat: Seat;
  readonly idleMs: number;
}

export interface DiceRolled extends Played {
  readonly type: 'DiceRolled';
  readonly value: number;
  /** In words; null if the roll gives a move. */
  readonly noMoveBecause: string | null;
}

export interface PieceMoved extends Played {
  readonly type: 'PieceMoved';
  readonly move: Move;
  readonly next: Seat;
}

export interface Passed extends TurnPassed, Played {
  readonly next: Seat;
}

export type Fact = DiceRolled | PieceMoved | Passed;

export const seatsIn = (pieces: readonly Piece[]) => [...new Set(pieces.map(({ seat }) => seat))];

export const seatAfter = (pieces: readonly Piece[], seat: Seat): Seat =>
  (pieces.find((piece) => piece.seat > seat) ?? pieces[0])?.seat ?? seat;

/** Who rolls next, once `seat` has played this roll. */
export const moverAfter = (
  pieces: readonly Piece[],
  seat: Seat,
  roll: number | null,
  rules: HouseRules,
) => (rules.sixRollsAgain && roll === SIX ? seat : seatAfter(pieces, seat));

export function evolve(position: Position, fact: Fact | TableFact): Position {
  const { pieces } = position;
  switch (fact.type) {
    case 'PlayerJoined': {
      const all = [...pieces, ...piecesInBase(fact.seat)].sort((a, b) => a.seat - b.seat);
      return { ...position, pieces: all };
    }
    case 'PlayerLeft':
      return { ...position, pieces: pieces.filter(({ seat }) => seat !== fact.seat), idleMs: 0 };
    case 'GameStarted':
      return { ...position, turn: seatAfter(pieces, 0) };
    case 'DiceRolled':
      return {
        ...position,
        dice: fact.noMoveBecause === null ? fact.value : null,
        rolls: position.rolls + 1,
        sixes: fact.value === SIX ? position.sixes + 1 : 0,
        idleMs: fact.idleMs,
      };
    case 'PieceMoved':
      return handOver({ ...position, pieces: afterMove(pieces, fact.move) }, fact);
    case 'TurnPassed':
      return handOver(position, fact);
    case 'GameEnded':
      return { ...position, turn: null, dice: null };
  }
}

const handOver = (position: Position, { seat, next, idleMs }: PieceMoved | Passed): Position => ({
  ...position,
  turn: next,
  dice: null,
  sixes: next === seat ? position.sixes : 0,
  idleMs,
});
