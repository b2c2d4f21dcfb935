import { best, type Bot } from '../../../engine/bot.ts';
import { pick } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { COLORS, IN_BASE, LAST_ON_RING, RING_LENGTH, ringSquare } from '../rules/board.ts';
import { afterMove, hasWon, legalMoves, type Move, SIX } from '../rules/moves.ts';
import type { Piece } from '../rules/piece.ts';
import { moverAfter, seatsIn } from '../rules/position.ts';
import type { Action } from '../rules/rules.ts';
import { movesIn, type View } from '../rules/view.ts';

// Worth is counted in steps. The weights come from matches between bots.

const ROLLS = [1, 2, 3, 4, 5, SIX];
const VICTORY = 10_000;

/** Coming out takes a whole turn, or about six of them with `sixToEnter`. */
const WORTH_OF_ENTERING = { onAnyRoll: 4, onSix: 12 };

/** A step counts for more near the end, so that a piece in front is run home and not left out. */
const HURRY = 0.03;

/** How often someone who can capture by coming out does. */
const ENTERING_CAPTURE = { onAnyRoll: 0.9, onSix: 1 / SIX };

/** HARD sees the next roll's captures for itself, and gives the later ones this much weight. */
const CAUTION = 0.6;

/** How a level reads a position. */
interface Outlook {
  /** How much a threat from one seat to another counts. */
  readonly heed: (victim: Seat, attacker: Seat) => number;
  /** How much each other player's progress counts against one's own. */
  readonly rivalry: number;
}

const entering = ({ houseRules }: View) => (houseRules.sixToEnter ? 'onSix' : 'onAnyRoll');

/** How likely it is that no other player's next roll lands on this piece. */
function safety(view: View, { seat, step }: Piece, { heed }: Outlook): number {
  const square = ringSquare(seat, step);
  if (square === null) return 1;
  let onRing = 1;
  let onEntry = 1;
  for (const other of view.pieces) {
    if (other.seat === seat) continue;
    if (other.step === IN_BASE && ringSquare(other.seat, 1) === square) {
      onEntry = 1 - heed(seat, other.seat) * ENTERING_CAPTURE[entering(view)];
    }
    const from = ringSquare(other.seat, other.step);
    const gap = from === null ? Infinity : (square - from + RING_LENGTH) % RING_LENGTH;
    if (gap <= SIX && other.step + gap <= LAST_ON_RING) onRing *= 1 - heed(seat, other.seat) / SIX;
  }
  return onRing * onEntry;
}

/** How far `me` is ahead of the others. */
function lead(view: View, me: Seat, outlook: Outlook): number {
  const winner = seatsIn(view.pieces).find((seat) => hasWon(view.pieces, seat));
  if (winner !== undefined) return winner === me ? VICTORY : -VICTORY;
  let sum = 0;
  for (const piece of view.pieces) {
    const { seat, step } = piece;
    if (step === IN_BASE) continue;
    const worth = WORTH_OF_ENTERING[entering(view)] + step + HURRY * step * step;
    sum += worth * safety(view, piece, outlook) * (seat === me ? 1 : -outlook.rivalry);
  }
  return sum;
}

const after = (view: View, move: Move): View => ({ ...view, pieces: afterMove(view.pieces, move) });

/**
 * A threat counts only if its attacker moves before its victim can run. In a crowd, holding one
 * player back mostly helps the others, so rivalry falls off fast.
 */
function outlookFrom({ pieces }: View, me: Seat, next: Seat): Outlook {
  const wait = (seat: Seat) => (seat - next + COLORS.length) % COLORS.length;
  const players = seatsIn(pieces).length;
  return {
    heed: (victim, attacker) => (wait(attacker) > wait(victim) ? 0 : victim === me ? CAUTION : 1),
    rivalry: 2 / (players * (players - 1)),
  };
}

/** The mean lead over the next player's six rolls, each played as suits that player best. */
function leadOverNextRoll(view: View, me: Seat, mover: Seat): number {
  if (hasWon(view.pieces, me)) return VICTORY;
  let sum = 0;
  for (const roll of ROLLS) {
    const outlook = outlookFrom(view, me, moverAfter(view.pieces, mover, roll, view.houseRules));
    const moves = legalMoves(view.pieces, mover, roll, view.houseRules);
    const outcomes = moves.map((move) => after(view, move));
    const [chosen = view] = best(outcomes, (outcome) => lead(outcome, mover, outlook));
    sum += lead(chosen, me, outlook);
  }
  return sum / ROLLS.length;
}

const judges: Record<BotLevel, (view: View, move: Move) => number> = {
  EASY: () => 0,
  MEDIUM: (view, move) =>
    lead(after(view, move), move.seat, {
      heed: (victim) => Number(victim === move.seat),
      rivalry: 1 / (seatsIn(view.pieces).length - 1),
    }),
  HARD: (view, move) =>
    leadOverNextRoll(
      after(view, move),
      move.seat,
      moverAfter(view.pieces, move.seat, view.dice, view.houseRules),
    ),
};

export const ludoBot: Bot<View> = {
  act(view, level, rng): Action {
    if (view.dice === null) return { type: 'rollDice' };
    const { piece } = pick(
      rng,
      best(movesIn(view), (move) => judges[level](view, move)),
    );
    return { type: 'move', piece, from: null };
  },
};
