import { compass, type Direction, reverseOf } from '../../../engine/direction.ts';
import { cellAt, OUTSIDE, type Point, type Runner } from '../rules/arena.ts';
import type { Sight } from '../rules/world.ts';
import { firstAt } from './danger.ts';
import { ahead, headingsOf, isHome, type Plan, times } from './ways.ts';

/** How far out a loop may go, and how far across. */
const DEPTHS = [1, 2, 3, 4, 6, 8, 11, 15, 20];
const WIDEST = 30;

/** How far past its start a loop may run back, to reach land that lies deeper. */
const OVERRUN = 8;

/** The share of a rival's time to the loop that the way back may take; the rest is for its coming. */
const CAUTION = 0.6;

/** A way over its own land to the last cell of it, from which a loop goes `out`. */
interface Launch {
  readonly approach: Plan;
  readonly from: Point;
  readonly out: Direction;
}

interface Corner {
  readonly launch: Launch;
  readonly depth: number;
  readonly across: Direction;
  /** For how many ticks no rival can reach the way out. */
  readonly free: number;
}

interface Loop {
  readonly corner: Corner;
  readonly width: number;
  /** The steps from the far side straight back to its land; null if it must turn once more. */
  readonly drop: number | null;
  /** Cells gained for each tick spent, the approach included. */
  readonly rate: number;
}

/** The safe loop that gains the most land for its time; empty if there is none. */
export function bestLoop(sight: Sight, rivals: readonly Runner[]): Plan {
  let best: Loop | null = null;
  for (const launch of launches(sight)) {
    const { from, out } = launch;
    let free = Infinity;
    for (let depth = 1; depth <= (DEPTHS.at(-1) ?? 0); depth++) {
      const place = ahead(from, out, depth);
      free = Math.min(free, firstAt(sight.arena, rivals, place));
      if (!isOpen(sight, place) || depth > free * CAUTION) break;
      if (!DEPTHS.includes(depth) && isOpen(sight, ahead(place, out, 1))) continue;
      for (const across of [compass[out].left, compass[out].right]) {
        best = widen(sight, rivals, { launch, depth, across, free }, best);
      }
    }
  }
  return best ? planOf(best) : [];
}

function planOf({ corner: { launch, depth, across }, width, drop }: Loop): Plan {
  return launch.approach.concat(
    times(depth, launch.out),
    times(width, across),
    times(drop ?? depth, reverseOf(launch.out)),
    times(drop === null ? width : 0, reverseOf(across)),
  );
}

function isOpen({ arena: { size, land }, me }: Sight, { x, y }: Point): boolean {
  const cell = cellAt(size, x, y);
  return cell !== OUTSIDE && land[cell] !== me.seat;
}

/** Straight on, to either side, and back after a step to the side. */
function launches({ arena, me }: Sight): Launch[] {
  const [, ...sides] = headingsOf(me);
  const starts: Launch[] = [
    ...headingsOf(me).map((out) => ({ approach: [], from: me, out })),
    ...sides
      .map((side) => ({ approach: [side], from: ahead(me, side, 1), out: reverseOf(me.direction) }))
      .filter(({ from }) => isHome(arena, me, from)),
  ];
  return starts.map(({ approach, from, out }) => {
    let steps = 0;
    while (isHome(arena, me, ahead(from, out, steps + 1))) steps++;
    return { approach: [...approach, ...times(steps, out)], from: ahead(from, out, steps), out };
  });
}

/** Tries each width in turn, adding up the columns between the far side and its own land. */
function widen(
  { arena, me }: Sight,
  rivals: readonly Runner[],
  corner: Corner,
  soFar: Loop | null,
) {
  const { launch, depth } = corner;
  const [out, across] = [compass[launch.out], compass[corner.across]];
  const place = { ...ahead(launch.from, launch.out, depth) };
  let [best, free, gain] = [soFar, corner.free, depth];
  for (let width = 1; width <= WIDEST; width++) {
    place.x += across.dx;
    place.y += across.dy;
    if (cellAt(arena.size, place.x, place.y) === OUTSIDE) break;
    let drop = null;
    for (let steps = 0; drop === null && steps <= depth + OVERRUN; steps++) {
      const cell = cellAt(arena.size, place.x - out.dx * steps, place.y - out.dy * steps);
      if (cell === OUTSIDE) break;
      if (arena.land[cell] === me.seat) drop = steps;
    }
    const wayBack = drop ?? depth + width;
    free = Math.min(free, firstAt(arena, rivals, place));
    if (wayBack > free * CAUTION) break;
    gain += drop ?? depth + 1;
    const rate = gain / (launch.approach.length + depth + width + wayBack);
    if (rate > (best?.rate ?? 0)) best = { corner, width, drop, rate };
    if (drop === 0) break;
  }
  return best;
}
