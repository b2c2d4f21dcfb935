import type { Direction } from '../../../engine/direction.ts';
import { type Arena, type Point, pointOf, type Runner, ticksLeft } from '../rules/arena.ts';
import type { Sight } from '../rules/world.ts';
import { wayHome } from './home.ts';
import { ahead, isClear, isHome, type Plan, stepsBetween, strideOf } from './ways.ts';

/** The first tick in which a runner could be on a cell, if nothing is in its way. */
export const ticksTo = (arena: Arena, runner: Runner, point: Point) =>
  Math.ceil(stepsBetween(runner, point) / strideOf(arena, runner));

/** The first tick in which any of the runners could be on a cell. */
export function firstAt(arena: Arena, runners: readonly Runner[], point: Point): number {
  let first = Infinity;
  for (const runner of runners) first = Math.min(first, ticksTo(arena, runner, point));
  return first;
}

export interface Retreat {
  readonly way: Plan;
  /** By how many ticks it is home before any of the rivals can cut it. Above 0 is safe. */
  readonly lead: number;
}

/** How it stands if it goes one tick in this direction and then home; null if it cannot. */
export function retreatBy(sight: Sight, direction: Direction, rivals: readonly Runner[]) {
  const { arena, me } = sight;
  const way = isClear(arena, me, direction) ? wayHome(arena, me, [direction]) : null;
  return way && { way, lead: leadAlong(sight, way, rivals) };
}

/** Whether it can take the plan's next step, and still be home before anyone cuts it. */
export function isSafe(sight: Sight, plan: Plan, rivals: readonly Runner[]): boolean {
  const [next] = plan;
  if (!next || !isClear(sight.arena, sight.me, next)) return false;
  // Where there is time for the whole plan, no shorter way has to be searched for.
  return leadAlong(sight, plan, rivals) > 0 || (retreatBy(sight, next, rivals)?.lead ?? 0) > 0;
}

/** A way that does not end at home has no lead. */
function leadAlong({ arena, me }: Sight, way: Plan, rivals: readonly Runner[]): number {
  const stride = strideOf(arena, me);
  const reach = (rival: Runner) => me.trail.length + way.length * (stride + strideOf(arena, rival));
  const near = rivals.filter((rival) => stepsBetween(rival, me) <= reach(rival));
  let cut = Infinity;
  let place: Point = me;
  let isBack = false;
  for (const step of way) {
    isBack = stride > 1 && isHome(arena, me, ahead(place, step, 1));
    place = ahead(place, step, stride);
    if (isHome(arena, me, place)) isBack = true;
    else cut = Math.min(cut, firstAt(arena, near, place));
  }
  if (!isBack) return -Infinity;
  for (const cell of me.trail) cut = Math.min(cut, firstAt(arena, near, pointOf(arena.size, cell)));

  const lead = Math.max(cut, ticksLeft(arena, me.shieldUntil) + 1) - way.length;
  const stronger = near.filter(({ area }) => area >= me.area);
  const mayCollide = firstAt(arena, stronger, ahead(me, way[0] ?? me.direction, stride)) <= 1;
  return mayCollide ? Math.min(lead, 0) : lead;
}
