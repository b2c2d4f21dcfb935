import type { Rng } from '../../../engine/chance.ts';
import { compass } from '../../../engine/direction.ts';
import type { Sight } from '../rules/world.ts';
import { clearHeadings, type Plan } from './ways.ts';

/** It mostly turns one way, so that it drifts in circles and now and then closes one. */
export function wander({ arena, me }: Sight, rng: Rng): Plan {
  const { left, right } = compass[me.direction];
  const whim = rng.below(32);
  const wish = whim === 0 ? left : whim <= 8 ? right : me.direction;
  const clear = clearHeadings(arena, me);
  return clear.includes(wish) ? [wish] : clear.slice(0, 1);
}
