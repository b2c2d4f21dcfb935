import { compass, type Direction } from '../../games/direction.ts';
import {
  type Arena,
  type Cell,
  cellAt,
  OUTSIDE,
  type Point,
  pointOf,
  type Runner,
} from '../../games/territory/arena.ts';
import { Marks } from '../../games/territory/marks.ts';

/** A direction for each of the coming ticks. */
export type Plan = readonly Direction[];

/** A search gives up after this many cells, which is some 40 steps away. */
const SEARCHED = 3200;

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

export const ahead = ({ x, y }: Point, direction: Direction, steps: number): Point => ({
  x: x + compass[direction].dx * steps,
  y: y + compass[direction].dy * steps,
});

export const isHome = ({ size, land }: Arena, { seat }: Runner, { x, y }: Point) =>
  land[cellAt(size, x, y)] === seat;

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

interface Stop extends Point {
  readonly direction: Direction;
  readonly from: Stop | null;
}

const marks = new Marks();

/** A shortest way onto its own land that starts with one of `firsts`; null if none is near. */
export function wayHome(arena: Arena, runner: Runner, firsts: readonly Direction[]): Plan | null {
  const { size, land } = arena;
  const stride = strideOf(arena, runner);
  const seen = marks.over(size);
  const stamp = marks.newStamp();
  for (const cell of runner.trail) seen[cell] = stamp;
  const stops: Stop[] = [];

  function arrives(from: Stop | null, direction: Direction): boolean {
    const start = from ?? runner;
    const { dx, dy } = compass[direction];
    const x = start.x + dx * stride;
    const y = start.y + dy * stride;
    const last: Cell = cellAt(size, x, y);
    const first: Cell = cellAt(size, start.x + dx, start.y + dy);
    if (last === OUTSIDE || seen[last] === stamp || seen[first] === stamp) return false;
    seen[last] = stamp;
    stops.push({ x, y, direction, from });
    return land[first] === runner.seat || land[last] === runner.seat;
  }

  let isFound = firsts.some((direction) => arrives(null, direction));
  for (let index = 0; !isFound && index < SEARCHED; index++) {
    const stop = stops[index];
    if (!stop) break;
    const { left, right } = compass[stop.direction];
    isFound = arrives(stop, stop.direction) || arrives(stop, left) || arrives(stop, right);
  }
  if (!isFound) return null;
  const plan: Direction[] = [];
  for (let stop = stops.at(-1) ?? null; stop; stop = stop.from) plan.push(stop.direction);
  return plan.reverse();
}

/** The way home or, where that is far or shut, a step toward it. */
export function homeward(arena: Arena, runner: Runner): Plan {
  const way = wayHome(arena, runner, headingsOf(runner));
  const goal = () => pointOf(arena.size, arena.land.indexOf(runner.seat));
  return way ?? toward(arena, runner, goal()).slice(0, 1);
}
