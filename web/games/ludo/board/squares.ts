import type { NamedSeat } from '../../../modes/mode.ts';
import { range } from '../../../ui/range.ts';
import type { State } from '../fragments.ts';

export type Piece = State['pieces'][number];
export type Move = State['legalMoves'][number];

/** The middle of a square, in squares from the middle of the board, with y pointing down. */
export type Spot = readonly [x: number, y: number];

export const SIDE = 11;
export const LAST_ON_RING = 35;
export const FINISHED = 39;

export const SEATS: readonly NamedSeat[] = [
  { seat: 1, name: 'Blue', color: '#2f6fde' },
  { seat: 2, name: 'Red', color: '#d93a35' },
  { seat: 3, name: 'Green', color: '#1e8a4c' },
  { seat: 4, name: 'Yellow', color: '#f2b705' },
];

/** The class that paints something in a seat's color. */
export const paint = (seat: number) => `seat-${seat}`;

export const seatOf = (piece: string) => 'BRGY'.indexOf(piece.charAt(0)) + 1;

/** Each color's part of the board is blue's, turned a quarter further to the left. */
const turned = ([x, y]: Spot, quarters: number): Spot =>
  quarters <= 0 ? [x, y] : turned([y, -x], quarters - 1);

// prettier-ignore
const BLUE_QUARTER: readonly Spot[] = [[4, 1], [3, 1], [2, 1], [1, 2], [1, 3], [1, 4], [1, 5], [0, 5], [-1, 5]];

export const RING = [0, 3, 2, 1].flatMap((turns) =>
  BLUE_QUARTER.map((spot) => turned(spot, turns)),
);

const BLUE_TRACK = [...RING.slice(0, LAST_ON_RING), ...range(4).map((step): Spot => [4 - step, 0])];

const TRACKS = SEATS.map(({ seat }) => BLUE_TRACK.map((spot) => turned(spot, seat - 1)));

/** Steps 1 to 39. */
export const trackOf = (seat: number): readonly Spot[] => TRACKS[seat - 1] ?? [];

export const baseOf = (seat: number) => turned([3.5, 3.5], seat - 1);

export function spotOf(piece: string, step: number): Spot {
  const seat = seatOf(piece);
  const onTrack = trackOf(seat)[step - 1];
  if (onTrack) return onTrack;
  const index = Number(piece.charAt(1)) - 1;
  const [x, y] = baseOf(seat);
  return [x - 0.5 + (index % 2), y - 0.5 + Math.floor(index / 2)];
}

/** The square that a move starts on, and then all that it walks. */
export const walkOf = ({ piece, fromStep, toStep }: Omit<Move, 'captures'>) =>
  range(toStep - fromStep + 1).map((step) => spotOf(piece, fromStep + step));
