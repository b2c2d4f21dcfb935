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
  /** By seat, how many turns in a row it has let run out. */
  readonly timeouts: Readonly<Partial<Record<Seat, number>>>;
}

export interface DiceRolled {
  readonly type: 'DiceRolled';
  readonly seat: Seat;
  readonly value: number;
  /** In words; null if the roll gives a move. */
  readonly noMoveBecause: string | null;
}

export interface PieceMoved {
  readonly type: 'PieceMoved';
  readonly seat: Seat;
  readonly move: Move;
  readonly next: Seat;
}

export interface Passed extends TurnPassed {
  readonly next: Seat;
}

export type Fact = DiceRolled | PieceMoved | Passed;

export function seatsIn(pieces: readonly Piece[]): Seat[] {
  const seats: Seat[] = [];
  for (const { seat } of pieces) if (!seats.includes(seat)) seats.push(seat);
  return seats;
}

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
      return { ...position, pieces: pieces.filter(({ seat }) => seat !== fact.seat) };
    case 'GameStarted':
      return { ...position, turn: seatAfter(pieces, 0) };
    case 'DiceRolled':
      return {
        settings: position.settings,
        pieces,
        turn: position.turn,
        dice: fact.noMoveBecause === null ? fact.value : null,
        rolls: position.rolls + 1,
        sixes: fact.value === SIX ? position.sixes + 1 : 0,
        timeouts: position.timeouts,
      };
    case 'PieceMoved':
      return handOver(position, afterMove(pieces, fact.move), fact);
    case 'TurnPassed':
      return handOver(position, pieces, fact, fact.timedOut);
    case 'GameEnded':
      return { ...position, turn: null, dice: null };
  }
}

function timeoutsAfter({ timeouts }: Position, seat: Seat, timedOut: boolean) {
  const count = timeouts[seat] ?? 0;
  return timedOut || count > 0 ? { ...timeouts, [seat]: timedOut ? count + 1 : 0 } : timeouts;
}

/** Each field is named, here and for a roll, since that is several times quicker than spreading. */
const handOver = (
  position: Position,
  pieces: readonly Piece[],
  { seat, next }: PieceMoved | Passed,
  timedOut = false,
): Position => ({
  settings: position.settings,
  pieces,
  turn: next,
  dice: null,
  rolls: position.rolls,
  sixes: next === seat ? position.sixes : 0,
  timeouts: timeoutsAfter(position, seat, timedOut),
});
