import { compass, type Direction, DIRECTIONS } from '../../../engine/direction.ts';
import { type Arena, pointOf, type Runner } from '../rules/arena.ts';
import { Marks } from '../rules/marks.ts';
import { headingsOf, type Plan, strideOf, toward } from './ways.ts';

/** A search gives up after this many cells, which is some 40 steps away. */
const SEARCHED = 3200;

// The search runs for every bot in most ticks, so it works on numbers, in arrays that it reuses.
const DX = Int8Array.from(DIRECTIONS, (direction) => compass[direction].dx);
const DY = Int8Array.from(DIRECTIONS, (direction) => compass[direction].dy);
const marks = new Marks();
const forEachStop = () => new Int32Array(SEARCHED + DX.length);
const xs = forEachStop();
const ys = forEachStop();
const ways = forEachStop();
const parents = forEachStop();

/** A shortest way onto its own land that starts with one of `firsts`; null if none is near. */
export function wayHome(arena: Arena, runner: Runner, firsts: readonly Direction[]): Plan | null {
  const { size, land } = arena;
  const { seat } = runner;
  const stride = strideOf(arena, runner);
  const seen = marks.over(size);
  const stamp = marks.newStamp();
  for (const cell of runner.trail) seen[cell] = stamp;
  // So that no way turns back through the cell that it starts from.
  seen[runner.y * size + runner.x] = stamp;
  xs[0] = runner.x;
  ys[0] = runner.y;
  ways[0] = DIRECTIONS.indexOf(runner.direction);

  for (let stop = 0, count = 1; stop < count && count < SEARCHED; stop++) {
    const fromX = xs[stop] ?? 0;
    const fromY = ys[stop] ?? 0;
    for (let turn = 0; turn < DX.length; turn++) {
      // Straight on comes first, so that of all the shortest ways it finds one with few bends.
      const way = (turn + (ways[stop] ?? 0)) % DX.length;
      if (stop === 0 && !firsts.includes(DIRECTIONS[way] ?? runner.direction)) continue;
      const dx = DX[way] ?? 0;
      const dy = DY[way] ?? 0;
      const x = fromX + dx * stride;
      const y = fromY + dy * stride;
      if (x < 0 || y < 0 || x >= size || y >= size) continue;
      const last = y * size + x;
      const first = (fromY + dy) * size + fromX + dx;
      if (seen[last] === stamp || seen[first] === stamp) continue;
      seen[last] = stamp;
      xs[count] = x;
      ys[count] = y;
      ways[count] = way;
      parents[count] = stop;
      if (land[first] === seat || land[last] === seat) return planTo(count);
      count++;
    }
  }
  return null;
}

function planTo(end: number): Plan {
  const plan: Direction[] = [];
  for (let stop = end; stop > 0; stop = parents[stop] ?? 0) {
    plan.push(DIRECTIONS[ways[stop] ?? 0] ?? 'UP');
  }
  return plan.reverse();
}

/** The way home or, where that is far or shut, a step toward it. */
export function homeward(arena: Arena, runner: Runner): Plan {
  const way = wayHome(arena, runner, headingsOf(runner));
  const goal = () => pointOf(arena.size, arena.land.indexOf(runner.seat));
  return way ?? toward(arena, runner, goal()).slice(0, 1);
}
