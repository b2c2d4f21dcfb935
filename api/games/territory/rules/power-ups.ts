import { type Chance, pick } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { NOBODY, type Point, pointOf, type PowerUpKind } from './arena.ts';
import type { Draft } from './draft.ts';
import type { Step } from './moving.ts';

export const CELLS_FOR_A_POWER_UP = 1000;
export const BOOST_TICKS = 30;
export const SHIELD_TICKS = 40;

/** A splash is 5×5. */
export const SPLASH_REACH = 2;

/** About how long one that is missing takes to appear. */
const REFILL_TICKS = 40;

const KINDS: readonly PowerUpKind[] = ['BOOST', 'SHIELD', 'SPLASH'];

const isAt = (here: Point) => (there: Point) => here.x === there.x && here.y === there.y;

/** Gives the seats that ran over a splash, which the capture then grants. */
export function pickUp(draft: Draft, steps: readonly Step[]): Seat[] {
  const splashing = [];
  for (const { runner } of steps) {
    const found = draft.powerUps.find(isAt(runner));
    if (!found) continue;
    draft.powerUps = draft.powerUps.filter((other) => other !== found);
    if (found.kind === 'BOOST') runner.boostUntil = draft.tick + BOOST_TICKS;
    else if (found.kind === 'SHIELD') runner.shieldUntil = draft.tick + SHIELD_TICKS;
    else splashing.push(runner.seat);
  }
  return splashing;
}

/** Tries one cell a tick, the likelier the more power-ups are missing. */
export function scatter(draft: Draft, chance: Chance): void {
  const { size, land, trails, runners, powerUps } = draft;
  const missing = draft.before.mostPowerUps - powerUps.length;
  if (missing <= 0) return;
  const rng = chance(`power-up:${draft.tick}`);
  if (rng.below(REFILL_TICKS) >= missing) return;
  const cell = rng.below(size * size);
  const place = pointOf(size, cell);
  if (land[cell] !== NOBODY || trails[cell] !== NOBODY) return;
  if (runners.some(isAt(place)) || powerUps.some(isAt(place))) return;
  draft.powerUps = [...powerUps, { ...place, kind: pick(rng, KINDS) }];
}
