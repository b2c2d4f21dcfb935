import type { Direction } from '../../games/direction.ts';
import {
  type Arena,
  type Point,
  pointOf,
  type Runner,
  ticksLeft,
} from '../../games/territory/arena.ts';
import type { Sight } from '../../games/territory/world.ts';
import { ahead, isClear, isHome, type Plan, stepsBetween, strideOf, wayHome } from './ways.ts';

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
export function retreatBy(
  { arena, me }: Sight,
  direction: Direction,
  rivals: readonly Runner[],
): Retreat | null {
  const way = isClear(arena, me, direction) ? wayHome(arena, me, [direction]) : null;
  if (!way) return null;
  const stride = strideOf(arena, me);
  let cut = Infinity;
  let place: Point = me;
  for (const step of way) {
    place = ahead(place, step, stride);
    if (!isHome(arena, me, place)) cut = Math.min(cut, firstAt(arena, rivals, place));
  }
  for (const cell of me.trail)
    cut = Math.min(cut, firstAt(arena, rivals, pointOf(arena.size, cell)));

  const lead = Math.max(cut, ticksLeft(arena, me.shieldUntil) + 1) - way.length;
  const stronger = rivals.filter(({ area }) => area >= me.area);
  const mayCollide = firstAt(arena, stronger, ahead(me, direction, stride)) <= 1;
  return { way, lead: mayCollide ? Math.min(lead, 0) : lead };
}
