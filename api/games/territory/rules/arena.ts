import type { Direction } from '../../../engine/direction.ts';
import type { Seat } from '../../../engine/vocabulary.ts';

/** `y * size + x`, with (0, 0) at the top left. */
export type Cell = number;

/** A seat for each cell. */
export type Grid = Uint8Array;

export const NOBODY = 0;
export const MOST_SEATS = 255;

/** In place of a cell that lies beyond the walls. */
export const OUTSIDE = -1;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type PowerUpKind = 'BOOST' | 'SHIELD' | 'SPLASH';
export type Cause = 'WALL' | 'OWN_TRAIL' | 'CUT' | 'COLLISION' | 'NO_LAND';

export interface PowerUp extends Point {
  readonly kind: PowerUpKind;
}

export interface Runner extends Point {
  readonly seat: Seat;
  readonly direction: Direction;
  readonly area: number;
  /** The most land that this life has held. */
  readonly peak: number;
  readonly trail: readonly Cell[];
  /** The cells that it lost, or had to share, since its last capture. Its land has no other holes. */
  readonly gaps: readonly Cell[];
  /** The last tick in which each power works. */
  readonly boostUntil: number;
  readonly shieldUntil: number;
}

/** A seat that has no runner. */
export interface Waiter {
  readonly seat: Seat;
  /** The first tick in which it may spawn. */
  readonly due: number;
  readonly hasLeft: boolean;
}

export interface Terms {
  readonly size: number;
  readonly respawnTicks: number;
  readonly mostPowerUps: number;
}

export interface Arena extends Terms {
  readonly tick: number;
  readonly land: Grid;
  /** Where a shield let one trail cross another, this has one of them and the runners have both. */
  readonly trails: Grid;
  readonly runners: readonly Runner[];
  /** The longest-waiting first. */
  readonly waiting: readonly Waiter[];
  /** The seats of the house bots, which let everyone else spawn first. */
  readonly house: readonly Seat[];
  readonly powerUps: readonly PowerUp[];
}

export const emptyArena = ({ size, respawnTicks, mostPowerUps }: Terms): Arena => ({
  size,
  respawnTicks,
  mostPowerUps,
  tick: 0,
  land: new Uint8Array(size * size),
  trails: new Uint8Array(size * size),
  runners: [],
  waiting: [],
  house: [],
  powerUps: [],
});

export const cellAt = (size: number, x: number, y: number): Cell =>
  x >= 0 && y >= 0 && x < size && y < size ? y * size + x : OUTSIDE;

export const pointOf = (size: number, cell: Cell): Point => ({
  x: cell % size,
  y: Math.floor(cell / size),
});

/** The cells within `reach` of a point, diagonals too, as far as the arena has them. */
export function squareAround(size: number, { x, y }: Point, reach: number): Cell[] {
  const cells = [];
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) {
      const cell = cellAt(size, column, row);
      if (cell !== OUTSIDE) cells.push(cell);
    }
  }
  return cells;
}

export const runnerOf = ({ runners }: Arena, seat: Seat) =>
  runners.find((runner) => runner.seat === seat);

/** Most land first. */
export const ranked = ({ runners }: Arena) =>
  runners.toSorted((a, b) => b.area - a.area || a.seat - b.seat);

export const shareOf = ({ size }: Terms, cells: number) => cells / (size * size);

/** For how many of the coming ticks a power works. */
export const ticksLeft = ({ tick }: Arena, until: number) => Math.max(0, until - tick);
