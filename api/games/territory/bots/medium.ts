import { pick, type Rng } from '../../../engine/chance.ts';
import { compass } from '../../../engine/direction.ts';
import type { Sight } from '../rules/world.ts';
import { homeward } from './home.ts';
import { ahead, clearHeadings, isClear, isHome, type Plan, stepsBetween, times } from './ways.ts';

/** Another runner within this many steps sends it home. */
const NEAR = 5;

const SIDE = { least: 3, most: 7 };

/** Goes out and across by a few cells each, and takes the shortest way back. */
export function makeLoops({ arena, me }: Sight, rng: Rng, plan: Plan): Plan {
  const isOut = !isHome(arena, me, me);
  const isWary = arena.runners.some((other) => other !== me && stepsBetween(other, me) <= NEAR);
  if (isWary) return homeward(arena, me);
  if (isOut) return plan[0] && isClear(arena, me, plan[0]) ? plan : homeward(arena, me);

  const clear = clearHeadings(arena, me);
  const exits = clear.filter((direction) => !isHome(arena, me, ahead(me, direction, 1)));
  if (exits.length === 0) {
    const goesOn = clear[0] === me.direction && rng.below(12) > 0;
    return goesOn || clear.length === 0 ? [] : [pick(rng, clear)];
  }
  const out = pick(rng, exits);
  const across = pick(rng, [compass[out].left, compass[out].right]);
  const side = () => SIDE.least + rng.below(SIDE.most - SIDE.least + 1);
  return [...times(side(), out), ...times(side(), across)];
}
