import { compass, type Direction } from '../../../engine/direction.ts';
import { type Arena, cellAt, OUTSIDE, type Point, type Runner } from '../rules/arena.ts';

/** A direction for each of the coming ticks. */
export type Plan = readonly Direction[];

export const times = (count: number, direction: Direction) =>
  Array<Direction>(count).fill(direction);

export const headingsOf = ({ direction }: Runner) => [
  direction,
  compass[direction].left,
  compass[direction].right,
];

/** How many cells it moves in the next tick. */
export const strideOf = ({ tick }: Arena, { boostUntil }: Runner) => (boostUntil > tick ? 2 : 1);

export const stepsBetween = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function ahead({ x, y }: Point, direction: Direction, steps: number): Point {
  const { dx, dy } = compass[direction];
  return { x: x + dx * steps, y: y + dy * steps };
}

export function isHome({ size, land }: Arena, { seat }: Runner, { x, y }: Point): boolean {
  const cell = cellAt(size, x, y);
  return cell !== OUTSIDE && land[cell] === seat;
}

/** Whether a tick in this direction is allowed, and meets no wall and not its own trail. */
export function isClear(arena: Arena, runner: Runner, direction: Direction): boolean {
  for (let step = strideOf(arena, runner); step > 0; step--) {
    const { x, y } = ahead(runner, direction, step);
    const cell = cellAt(arena.size, x, y);
    if (cell === OUTSIDE || runner.trail.includes(cell)) return false;
  }
  return headingsOf(runner).includes(direction);
}

export const clearHeadings = (arena: Arena, runner: Runner) =>
  headingsOf(runner).filter((direction) => isClear(arena, runner, direction));

/** The clear headings, from the one that ends nearest to `goal`. */
export function toward(arena: Arena, runner: Runner, goal: Point): Direction[] {
  const left = (direction: Direction) => stepsBetween(ahead(runner, direction, 1), goal);
  return clearHeadings(arena, runner).sort((a, b) => left(a) - left(b));
}
