import { Refusal } from '../../../engine/refusal.ts';
import type { Asked, TrackRecord } from '../../../engine/rules.ts';
import { areUsual, numbersWithin, turnLength } from '../../../engine/settings.ts';
import { SIZE } from '../../battleship/rules/rules.ts';
import { type Balance, balanceFor } from './balance.ts';
import { ALL_UNLOCKS, refuseLocked, type Unlock, unlocksOf } from './unlocks.ts';

export interface Settings {
  readonly turnSeconds: number;
  readonly size: number;
  readonly sandbox: boolean;
  /** The host's, which hold for both players. */
  readonly unlocks: readonly Unlock[];
  readonly balance: Balance;
}

const RANGES = { turnSeconds: turnLength(30) };

const MAPS = new Map<number, Unlock | null>([
  [SIZE, null],
  [12, 'MAP_12'],
  [15, 'MAP_15'],
]);

export function settings(asked: Asked<Settings>, host: TrackRecord): Settings | Refusal {
  const numbers = numbersWithin(RANGES, asked);
  if (numbers instanceof Refusal) return numbers;
  const size = asked.size ?? SIZE;
  const map = MAPS.get(size);
  if (map === undefined) return new Refusal('BAD_INPUT', `size must be 10, 12 or 15, not ${size}.`);
  const sandbox = asked.sandbox ?? false;
  const unlocks = sandbox ? ALL_UNLOCKS : unlocksOf(host);
  const refusal = refuseLocked(map, unlocks, 'choose a smaller one');
  return refusal ?? { ...numbers, size, sandbox, unlocks, balance: balanceFor(size) };
}

/** Unlocks hold for both players, so any will do. */
export const isStandard = (given: Settings) =>
  given.size === SIZE && !given.sandbox && areUsual(RANGES, given);

/** Nothing that the last game had is lost, whoever asks for the rematch. */
export function rematchSettings(last: Settings, host: TrackRecord): Settings {
  return { ...last, unlocks: [...new Set([...last.unlocks, ...unlocksOf(host)])] };
}
