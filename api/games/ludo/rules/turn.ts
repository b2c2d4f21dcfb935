import { quoted, Refusal } from '../../../engine/refusal.ts';
import type { MoveContext } from '../../../engine/rules.ts';
import { ended, type GameEnded } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { anyOf, squeezed } from '../../../engine/words.ts';
import { colorOf, FINISHED, SIDE, type Square } from './board.ts';
import { afterMove, hasWon, legalMoves, moveOf, SIX } from './moves.ts';
import { type Piece, squareOf } from './piece.ts';
import { type Fact, moverAfter, type Passed, type Position, seatAfter } from './position.ts';

export interface RollDice {
  readonly type: 'rollDice';
}

export interface MovePiece {
  readonly type: 'move';
  readonly piece: string | null;
  readonly from: Square | null;
}

const SIXES_LOST_AT = 3;

const PIECE_NAME = /^[BRGY][1-4]$/;

/** Nearly every name comes spelled right, and tidying one costs more than the rest of its move. */
const pieceName = (typed: string) => (PIECE_NAME.test(typed) ? typed : squeezed(typed));

export const pass = ({ pieces }: Position, seat: Seat, timedOut: boolean): Passed => ({
  type: 'TurnPassed',
  seat,
  timedOut,
  next: seatAfter(pieces, seat),
});

function refuseOutOfTurn({ turn }: Position, seat: Seat): Refusal | null {
  if (turn === null || turn === seat) return null;
  return new Refusal('NOT_YOUR_TURN', `It is ${colorOf(turn).name}'s turn; wait for yours.`);
}

function movable({ pieces, settings }: Position, seat: Seat, roll: number): string {
  return anyOf(legalMoves(pieces, seat, roll, settings).map(({ piece }) => piece));
}

function whyNoMove({ pieces, settings }: Position, seat: Seat, roll: number): string | null {
  const reasons: string[] = [];
  for (const piece of pieces) {
    if (piece.seat !== seat || piece.step === FINISHED) continue;
    const move = moveOf(pieces, piece, roll, settings);
    if (typeof move !== 'string') return null;
    reasons.push(move);
  }
  return [...new Set(reasons)].map((reason) => `${reason}.`).join(' ');
}

export function rollDice(position: Position, seat: Seat, context: MoveContext): Fact[] | Refusal {
  const { settings, dice, rolls, sixes } = position;
  const refusal = refuseOutOfTurn(position, seat);
  if (refusal) return refusal;
  if (dice !== null) {
    const advice = `move ${movable(position, seat, dice)}`;
    return new Refusal('WRONG_PHASE', `You have rolled a ${dice}, which stands; ${advice}.`);
  }
  const value = context.chance(`dice:${rolls}`).below(SIX) + 1;
  const isBonus = settings.sixRollsAgain && value === SIX;
  const isLost = isBonus && sixes + 1 === SIXES_LOST_AT;
  const noMoveBecause = isLost ? 'A third six in a row is lost.' : whyNoMove(position, seat, value);
  const rolled: Fact = { type: 'DiceRolled', seat, value, noMoveBecause };
  const keepsTurn = noMoveBecause === null || (isBonus && !isLost);
  return keepsTurn ? [rolled] : [rolled, pass(position, seat, false)];
}

export function movePiece(
  position: Position,
  seat: Seat,
  action: MovePiece,
): (Fact | GameEnded)[] | Refusal {
  const { pieces, settings, dice } = position;
  const refusal = refuseMalformed(action) ?? refuseOutOfTurn(position, seat);
  if (refusal) return refusal;
  if (dice === null) return new Refusal('WRONG_PHASE', 'You have not rolled; roll the die first.');
  const illegal = (fault: string) =>
    new Refusal('ILLEGAL_MOVE', `${fault}; move ${movable(position, seat, dice)}.`);

  const piece = pieceMeant(pieces, action);
  if (typeof piece === 'string') return illegal(piece);
  if (piece.seat !== seat) return illegal(`${piece.name} is ${colorOf(piece.seat).name}'s`);
  const move = moveOf(pieces, piece, dice, settings);
  if (typeof move === 'string') return illegal(move);

  const next = moverAfter(pieces, seat, dice, settings);
  const moved: Fact = { type: 'PieceMoved', seat, move, next };
  return hasWon(afterMove(pieces, move), seat) ? [moved, ended('PLAYED_OUT', seat)] : [moved];
}

function refuseMalformed({ piece, from }: MovePiece): Refusal | null {
  if ((piece === null) === (from === null)) {
    return new Refusal('BAD_INPUT', 'Give exactly one of `piece` and `from`.');
  }
  if (piece !== null && !PIECE_NAME.test(pieceName(piece))) {
    const form = 'give B, R, G or Y and a number from 1 to 4, as "B1"';
    return new Refusal('BAD_INPUT', `No piece is called ${quoted(piece)}; ${form}.`);
  }
  if (from && [from.x, from.y].some((line) => line < 1 || line > SIDE)) {
    const square = `(${from.x},${from.y})`;
    return new Refusal('BAD_INPUT', `${square} is off the board; x and y run from 1 to ${SIDE}.`);
  }
  return null;
}

function pieceMeant(pieces: readonly Piece[], { piece, from }: MovePiece): Piece | string {
  if (from) {
    const isThere = (square: Square | null) => square?.x === from.x && square.y === from.y;
    return pieces.find((each) => isThere(squareOf(each))) ?? `No piece is on (${from.x},${from.y})`;
  }
  const name = pieceName(piece ?? '');
  return pieces.find((each) => each.name === name) ?? `${name} is not in this game`;
}
