// The two lines of docs/line-protocol.md.
import type { Rng } from '../../engine/chance.ts';
import type { Mode } from '../../engine/game-type.ts';
import type { LegalMove, Notation } from '../../engine/notation.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';

/** What a player is shown of a position. */
export interface Shown {
  readonly view: unknown;
  readonly text: string;
  readonly legalMoves: readonly LegalMove[];
}

export interface Question extends Shown {
  readonly game: string;
  readonly mode: Mode;
  readonly seat: Seat;
  readonly msLeft: number;
}

/** A number is an index into `legalMoves`. */
export type Answer = number | LegalMove;

export const shownBy = (notation: Notation, view: Tagged, rng: Rng): Shown => ({
  view: notation.json(view),
  text: notation.text(view),
  legalMoves: notation.legalMoves(view, rng),
});

/** In ASCII, which a program reads alike whichever encoding it takes its input to have. */
export function lineFor({ game, mode, seat, view, text, legalMoves, msLeft }: Question): string {
  const json = JSON.stringify({ game, mode, seat, view, text, legalMoves, msLeft });
  if (Buffer.byteLength(json) === json.length) return `${json}\n`;
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u0080-\uffff]/g, escaped)}\n`;
}

/** Null for a line that has neither form. */
export function answerIn(line: string): Answer | null {
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch {
    return null;
  }
  if (Number.isInteger(value)) return value as number;
  const { move, input } = (value ?? {}) as { move?: unknown; input?: object | null };
  return typeof move === 'string' ? { move, input: input ?? {} } : null;
}

export function moveMeant(answer: Answer, { legalMoves }: Shown): LegalMove | Refusal {
  if (typeof answer !== 'number') return answer;
  const range = `give an index from 0 to ${legalMoves.length - 1}`;
  return legalMoves[answer] ?? new Refusal('BAD_INPUT', `legalMoves has no ${answer}; ${range}.`);
}
