import type { Seat } from '../../../engine/vocabulary.ts';

/** On the 11 by 11 board: x from the left, y from the bottom, both from 1. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** How far a piece has come along its color's track. */
export type Step = number;

export const SIDE = 11;
export const IN_BASE = 0;
export const LAST_ON_RING = 35;
export const FINISHED = 39;
export const RING_LENGTH = 36;

const squares = (text: string): Square[] =>
  Array.from(text.matchAll(/(\d+),(\d+)/g), ([, x, y]) => ({ x: Number(x), y: Number(y) }));

const RING = squares(`
  5,2  5,3  5,4  4,5  3,5  2,5   1,5   1,6   1,7
  2,7  3,7  4,7  5,8  5,9  5,10  5,11  6,11  7,11
  7,10 7,9  7,8  8,7  9,7  10,7  11,7  11,6  11,5
  10,5 9,5  8,5  7,4  7,3  7,2   7,1   6,1   5,1`);

interface Color {
  readonly name: string;
  readonly hex: string;
  /** The number of the ring square where its pieces enter. */
  readonly offset: number;
  /** Steps 1 to 39. */
  readonly track: readonly Square[];
  /** A square for each of its pieces. */
  readonly base: readonly Square[];
}

function color(name: string, hex: string, offset: number, lane: string, base: string): Color {
  const ring = [...RING.slice(offset), ...RING.slice(0, offset)].slice(0, LAST_ON_RING);
  return { name, hex, offset, track: [...ring, ...squares(lane)], base: squares(base) };
}

/** By seat, which is also the order of play. */
export const COLORS = [
  color('blue', '#2f6fde', 27, '10,6 9,6 8,6 7,6', '9,3 10,3 9,2 10,2'),
  color('red', '#d93a35', 18, '6,10 6,9 6,8 6,7', '9,10 10,10 9,9 10,9'),
  color('green', '#1e8a4c', 9, '2,6 3,6 4,6 5,6', '2,10 3,10 2,9 3,9'),
  color('yellow', '#f2b705', 0, '6,2 6,3 6,4 6,5', '2,3 3,3 2,2 3,2'),
];

export function colorOf(seat: Seat): Color {
  const found = COLORS[seat - 1];
  if (!found) throw new RangeError(`Ludo has no seat ${seat}.`);
  return found;
}

/** The number of the ring square at this step; null in the base and in the home lane. */
export const ringSquare = (seat: Seat, step: Step) =>
  step === IN_BASE || step > LAST_ON_RING ? null : (colorOf(seat).offset + step - 1) % RING_LENGTH;

export const route = (seat: Seat, from: Step, to: Step) => colorOf(seat).track.slice(from, to);
