import { pick } from '../games/chance.ts';
import { IN_BASE, LAST_ON_RING, RING_LENGTH, ringSquare } from '../games/ludo/board.ts';
import { afterMove, hasWon, legalMoves, type Move, SIX } from '../games/ludo/moves.ts';
import type { Piece } from '../games/ludo/piece.ts';
import { seatAfter, seatsIn } from '../games/ludo/position.ts';
import type { Action } from '../games/ludo/rules.ts';
import { movesIn, type View } from '../games/ludo/view.ts';
import type { Seat } from '../games/rules.ts';
import type { BotLevel } from '../games/table/facts.ts';
import { best, type Bot } from './bot.ts';

// Worth is counted in steps. The weights come from matches between bots.

const ROLLS = [1, 2, 3, 4, 5, SIX];
const VICTORY = 10_000;

/** Coming out takes a whole turn, or about six of them with `sixToEnter`. */
const WORTH_OF_ENTERING = { onAnyRoll: 4, onSix: 12 };

/** A step counts for more near the end, so that a piece in front is run home and not left out. */
const HURRY = 0.03;

/** How often someone who can capture by coming out does. */
const ENTERING_CAPTURE = { onAnyRoll: 0.9, onSix: 1 / SIX };

/** A threat to a piece whose owner moves next counts for less, since it can run. */
const DODGING = 0.3;

const entering = ({ houseRules }: View) => (houseRules.sixToEnter ? 'onSix' : 'onAnyRoll');

/** How likely it is that another's next roll lands on this piece. */
function peril(view: View, { seat, step }: Piece): number {
  const square = ringSquare(seat, step);
  if (square === null) return 0;
  let safety = 1;
  let isOnEntry = false;
  for (const other of view.pieces) {
    if (other.seat === seat) continue;
    isOnEntry ||= other.step === IN_BASE && ringSquare(other.seat, 1) === square;
    const from = ringSquare(other.seat, other.step);
    const gap = from === null ? Infinity : (square - from + RING_LENGTH) % RING_LENGTH;
    if (gap <= SIX && other.step + gap <= LAST_ON_RING) safety *= 1 - 1 / SIX;
  }
  return 1 - safety * (isOnEntry ? 1 - ENTERING_CAPTURE[entering(view)] : 1);
}

/** How far `me` is ahead of the others' average. `heed` weighs each seat's perils. */
function lead(view: View, me: Seat, heed: (seat: Seat) => number): number {
  const seats = seatsIn(view.pieces);
  const winner = seats.find((seat) => hasWon(view.pieces, seat));
  if (winner !== undefined) return winner === me ? VICTORY : -VICTORY;
  let sum = 0;
  for (const piece of view.pieces) {
    const { seat, step } = piece;
    if (step === IN_BASE) continue;
    const worth = WORTH_OF_ENTERING[entering(view)] + step + HURRY * step * step;
    const expected = worth * (1 - heed(seat) * peril(view, piece));
    sum += seat === me ? expected : -expected / (seats.length - 1);
  }
  return sum;
}

const after = (view: View, move: Move): View => ({ ...view, pieces: afterMove(view.pieces, move) });

const moverAfter = ({ pieces, houseRules }: View, seat: Seat, roll: number | null) =>
  houseRules.sixRollsAgain && roll === SIX ? seat : seatAfter(pieces, seat);

/** The mean lead over the next player's six rolls, each played as suits that player best. */
function leadOverNextRoll(view: View, me: Seat, mover: Seat): number {
  if (hasWon(view.pieces, me)) return VICTORY;
  let sum = 0;
  for (const roll of ROLLS) {
    const next = moverAfter(view, mover, roll);
    const heed = (seat: Seat) => (seat === next ? DODGING : 1);
    const moves = legalMoves(view.pieces, mover, roll, view.houseRules);
    const outcomes = moves.length > 0 ? moves.map((move) => after(view, move)) : [view];
    const [chosen = view] = best(outcomes, (outcome) => lead(outcome, mover, heed));
    sum += lead(chosen, me, heed);
  }
  return sum / ROLLS.length;
}

const judges: Record<BotLevel, (view: View, move: Move) => number> = {
  EASY: () => 0,
  MEDIUM: (view, move) => lead(after(view, move), move.seat, (seat) => Number(seat === move.seat)),
  HARD: (view, move) =>
    leadOverNextRoll(after(view, move), move.seat, moverAfter(view, move.seat, view.dice)),
};

export const ludoBot: Bot<View> = {
  act(view, level, dice): Action {
    if (view.dice === null) return { type: 'rollDice' };
    const { piece } = pick(
      dice,
      best(movesIn(view), (move) => judges[level](view, move)),
    );
    return { type: 'move', piece, from: null };
  },
};
