import { best } from '../../../engine/bot.ts';
import { pick, type Rng } from '../../../engine/chance.ts';
import { type Point, pointOf, type Runner, ticksLeft } from '../rules/arena.ts';
import type { Sight } from '../rules/world.ts';
import { isSafe, type Retreat, retreatBy, ticksTo } from './danger.ts';
import { homeward, wayHome } from './home.ts';
import { bestLoop } from './loops.ts';
import { headingsOf, isHome, type Plan, stepsBetween, strideOf, toward } from './ways.ts';

/** It reckons with the nearest few runners within this many steps. */
const RIVALS = 5;
const HORIZON = 100;

/** The furthest trail that it goes for, in ticks. */
const HUNT = 12;

/** Never takes a step after which a rival could reach its trail before it is home. */
export function outrun(sight: Sight, rng: Rng, kept: Plan): Plan {
  const { arena, me } = sight;
  const rivals = arena.runners
    .filter((other) => other !== me && stepsBetween(other, me) < HORIZON)
    .sort((a, b) => stepsBetween(a, me) - stepsBetween(b, me))
    .slice(0, RIVALS);
  const hunt = cut(sight, rivals);
  if (hunt) return hunt;

  const isStale = kept.length === 0 && isHome(arena, me, me);
  const stride = strideOf(arena, me);
  const plan = isStale ? bestLoop(sight, rivals).filter((_, index) => index % stride === 0) : kept;
  return isSafe(sight, plan, rivals) ? plan : retreat(sight, rivals, rng);
}

/** One step at a time, since the rivals move too. */
function retreat(sight: Sight, rivals: readonly Runner[], rng: Rng): Plan {
  const ways = headingsOf(sight.me).flatMap((first) => retreatBy(sight, first, rivals) ?? []);
  if (ways.length === 0) return homeward(sight.arena, sight.me);
  const worth = ({ way, lead }: Retreat) => Math.min(lead, 1) * 1000 - way.length;
  return pick(rng, best(ways, worth)).way.slice(0, 1);
}

/** A step toward a trail that it can reach before that runner is home, and be safe on the way. */
function cut(sight: Sight, rivals: readonly Runner[]): Plan | null {
  const { arena, me } = sight;
  for (const prey of rivals) {
    if (stepsBetween(prey, me) > prey.trail.length + HUNT * strideOf(arena, me)) continue;
    const spot = nearestOfTrail(sight, prey);
    const ticks = spot ? ticksTo(arena, me, spot) : Infinity;
    if (!spot || ticks > HUNT || ticks <= ticksLeft(arena, prey.shieldUntil)) continue;
    if (ticks > (wayHome(arena, prey, headingsOf(prey))?.length ?? Infinity)) continue;
    const [step] = toward(arena, me, spot);
    if (!step) continue;
    // The prey is a danger only until it is cut.
    const duel = retreatBy(sight, step, [prey]);
    const others = rivals.filter((rival) => rival !== prey);
    const isFirst = duel && (duel.lead > 0 || duel.lead + duel.way.length > ticks + 1);
    if (isFirst && isSafe(sight, [step], others)) return [step];
  }
  return null;
}

function nearestOfTrail({ arena, me }: Sight, { trail }: Runner): Point | null {
  let nearest: Point | null = null;
  for (const cell of trail) {
    const point = pointOf(arena.size, cell);
    if (!nearest || stepsBetween(point, me) < stepsBetween(nearest, me)) nearest = point;
  }
  return nearest;
}
