import { Refusal } from '../../../engine/refusal.ts';
import type { Asked } from '../../../engine/rules.ts';
import { areUsual, numbersWithin } from '../../../engine/settings.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import type { Terms } from './arena.ts';
import { CELLS_FOR_A_POWER_UP } from './power-ups.ts';

export const RANGES = {
  size: { usual: 100, least: 25, most: 500 },
  bots: { usual: 10, least: 0, most: 25 },
  speed: { usual: 3, least: 1, most: 5 },
  roundSeconds: { usual: 180, least: 5, most: 3600 },
};

const RESPAWN_MS = 5000;

export interface Settings extends Readonly<Record<keyof typeof RANGES, number>> {
  readonly botLevel: BotLevel;
  readonly powerUps: boolean;
}

export function settings(asked: Asked<Settings & { turnSeconds: number }>): Settings | Refusal {
  if (asked.turnSeconds != null) {
    const advice = 'leave `turnSeconds` out, and set `territory.roundSeconds`';
    return new Refusal('BAD_INPUT', `Territory has no turns; ${advice}.`);
  }
  const numbers = numbersWithin(RANGES, asked);
  if (numbers instanceof Refusal) return numbers;
  return { ...numbers, botLevel: asked.botLevel ?? 'MEDIUM', powerUps: asked.powerUps ?? false };
}

export const isStandard = (given: Settings) =>
  !given.powerUps && areUsual(RANGES, { ...given, bots: RANGES.bots.usual });

/** At least as hard as the default round. A larger arena is not, since its bots are further apart. */
export const countsForHighScores = (given: Settings) =>
  given.size === RANGES.size.usual &&
  given.bots >= RANGES.bots.usual &&
  given.botLevel !== 'EASY' &&
  given.speed >= RANGES.speed.usual &&
  given.roundSeconds <= RANGES.roundSeconds.usual &&
  !given.powerUps;

/** From 192 at speed 1 down to 64 at speed 5. */
export const tickMs = ({ speed }: Settings) => 224 - 32 * speed;

export const termsOf = (given: Settings): Terms => ({
  size: given.size,
  respawnTicks: Math.ceil(RESPAWN_MS / tickMs(given)),
  mostPowerUps: given.powerUps ? Math.floor(given.size ** 2 / CELLS_FOR_A_POWER_UP) : 0,
});
