import type { Chance } from '../../../engine/chance.ts';
import type { Arena, Runner } from './arena.ts';
import { capture } from './capture.ts';
import { Draft } from './draft.ts';
import { eliminate, markTrails, move } from './moving.ts';
import { pickUp, scatter } from './power-ups.ts';
import { spawn } from './spawning.ts';
import { leftOver, steer, type Steering } from './steering.ts';

export function tick(arena: Arena, steering: Steering, chance: Chance) {
  const draft = new Draft(arena, arena.tick + 1);
  // Asked before the move, since a boost that is picked up in it works from the next tick.
  const boosted = new Set<Runner>(draft.runners.filter((each) => each.boostUntil >= draft.tick));

  steer(draft, steering);
  run(draft, () => true);
  if (boosted.size > 0) run(draft, (runner) => boosted.has(runner));
  const rest = leftOver(draft, steering);
  spawn(draft, chance);
  scatter(draft, chance);

  return { arena: draft.finish(), steering: rest, eliminations: draft.eliminations };
}

function run(draft: Draft, moves: (runner: Runner) => boolean): void {
  const steps = move(draft, moves);
  const survivors = eliminate(draft, steps);
  markTrails(draft, survivors);
  const splashing = pickUp(draft, survivors);
  capture(draft, survivors, splashing);
}
