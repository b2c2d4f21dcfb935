import { compass, type Direction, reverseOf } from '../../games/direction.ts';
import { cellAt, OUTSIDE, type Point, type Runner } from '../../games/territory/arena.ts';
import type { Sight } from '../../games/territory/world.ts';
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

interface Loop {
  /** Cells gained for each tick spent, the approach included. */
  readonly pace: number;
  readonly plan: Plan;
}

/** The safe loop that gains the most land for its time; empty if there is none. */
export function bestLoop(sight: Sight, rivals: readonly Runner[]): Plan {
  let best: Loop = { pace: 0, plan: [] };
  for (const launch of launches(sight)) {
    const { from, out } = launch;
    let free = Infinity;
    for (let depth = 1; depth <= (DEPTHS.at(-1) ?? 0); depth++) {
      const corner = ahead(from, out, depth);
      free = Math.min(free, firstAt(sight.arena, rivals, corner));
      if (!isOpen(sight, corner) || depth > free * CAUTION) break;
      if (!DEPTHS.includes(depth) && isOpen(sight, ahead(corner, out, 1))) continue;
      for (const across of [compass[out].left, compass[out].right]) {
        best = widen(sight, rivals, { ...launch, depth, across, free }, best);
      }
    }
  }
  return best.plan;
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

interface Corner extends Launch {
  readonly depth: number;
  readonly across: Direction;
  /** For how many ticks no rival can reach the way out. */
  readonly free: number;
}

/** Tries each width in turn, adding up the columns between the far side and its own land. */
function widen(sight: Sight, rivals: readonly Runner[], corner: Corner, best: Loop): Loop {
  const { approach, from, out, depth, across } = corner;
  const back = reverseOf(out);
  let { free } = corner;
  let gain = depth;
  let place = ahead(from, out, depth);
  for (let width = 1; width <= WIDEST; width++) {
    place = ahead(place, across, 1);
    if (cellAt(sight.arena.size, place.x, place.y) === OUTSIDE) break;
    const drop = stepsToLand(sight, place, back, depth + OVERRUN);
    const wayBack = drop ?? depth + width;
    free = Math.min(free, firstAt(sight.arena, rivals, place));
    if (wayBack > free * CAUTION) break;
    gain += drop ?? depth + 1;
    const pace = gain / (approach.length + depth + width + wayBack);
    if (pace > best.pace) {
      const home =
        drop === null ? [times(depth, back), times(width, reverseOf(across))] : [times(drop, back)];
      best = { pace, plan: approach.concat(times(depth, out), times(width, across), ...home) };
    }
    if (drop === 0) break;
  }
  return best;
}

function stepsToLand({ arena, me }: Sight, { x, y }: Point, direction: Direction, most: number) {
  const { dx, dy } = compass[direction];
  for (let steps = 0; steps <= most; steps++) {
    const cell = cellAt(arena.size, x + dx * steps, y + dy * steps);
    if (cell === OUTSIDE) break;
    if (arena.land[cell] === me.seat) return steps;
  }
  return null;
}
