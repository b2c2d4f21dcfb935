import type { Direction } from '../../../engine/direction.ts';
import type { Frame } from '../../../engine/real-time.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import {
  type Arena,
  type Grid,
  NOBODY,
  type Point,
  type PowerUp,
  ranked,
  ticksLeft,
} from './arena.ts';

export interface Strip extends Point {
  readonly length: number;
  readonly seat: Seat | null;
}

export interface RunnerView extends Point {
  readonly seat: Seat;
  readonly direction: Direction;
  readonly area: number;
  readonly boostTicks: number;
  readonly shieldTicks: number;
}

export interface Tick extends Frame {
  readonly isKeyframe: boolean;
  readonly land: readonly Strip[];
  readonly trails: readonly Strip[];
  readonly runners: readonly RunnerView[];
  readonly powerUps: readonly PowerUp[];
}

const wordsOf = (grid: Grid) => new Int32Array(grid.buffer, grid.byteOffset, grid.length >> 2);

/** The cells in which `grid` differs from `before`. */
function stripsOf(size: number, grid: Grid, before: Grid): Strip[] {
  const strips: Strip[] = [];
  if (grid === before) return strips;
  const [words, wordsBefore] = [wordsOf(grid), wordsOf(before)];
  for (let cell = 0; cell < grid.length; cell++) {
    // Little changes in a tick, so equal cells are passed over four at a time.
    let word = cell >> 2;
    while (word < words.length && words[word] === wordsBefore[word]) word++;
    cell = Math.max(cell, word << 2);
    if (cell >= grid.length) break;
    const seat = grid[cell] ?? NOBODY;
    if (seat === before[cell]) continue;
    const x = cell % size;
    const y = (cell - x) / size;
    let length = 1;
    while (x + length < size && grid[cell + length] === seat && before[cell + length] !== seat) {
      length++;
    }
    strips.push({ x, y, length, seat: seat === NOBODY ? null : seat });
    cell += length - 1;
  }
  return strips;
}

/** A keyframe is the change from an empty arena. */
export function frameOf(arena: Arena, before: Arena | null): Tick {
  const { size, land, trails } = arena;
  const since = (grid: Grid | undefined) => grid ?? new Uint8Array(size * size);
  return {
    number: arena.tick,
    isKeyframe: before === null,
    land: stripsOf(size, land, since(before?.land)),
    trails: stripsOf(size, trails, since(before?.trails)),
    runners: ranked(arena).map(({ seat, x, y, direction, area, boostUntil, shieldUntil }) => ({
      seat,
      x,
      y,
      direction,
      area,
      boostTicks: ticksLeft(arena, boostUntil),
      shieldTicks: ticksLeft(arena, shieldUntil),
    })),
    powerUps: arena.powerUps,
  };
}
