import type { Seat } from '../../../engine/vocabulary.ts';
import { colorOf, FINISHED, IN_BASE, type Square, type Step } from './board.ts';

export interface Piece {
  /** Its color's initial and its number, as `B1`. */
  readonly name: string;
  readonly seat: Seat;
  /** From 1 to 4. */
  readonly number: number;
  readonly step: Step;
}

export function piecesInBase(seat: Seat): Piece[] {
  const { name, base } = colorOf(seat);
  const initial = name.charAt(0).toUpperCase();
  return base.map((_, index) => ({
    name: `${initial}${index + 1}`,
    seat,
    number: index + 1,
    step: IN_BASE,
  }));
}

/** Null once it is finished. */
export function squareOf({ seat, number, step }: Piece): Square | null {
  if (step === FINISHED) return null;
  const { base, track } = colorOf(seat);
  return (step === IN_BASE ? base[number - 1] : track[step - 1]) ?? null;
}
