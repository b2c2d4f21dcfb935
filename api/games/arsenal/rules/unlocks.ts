import { Refusal } from '../../../engine/refusal.ts';
import type { TrackRecord } from '../../../engine/rules.ts';

/** The Arsenal wins that each takes, and its name in a sentence. */
export const UNLOCKS = {
  ATOMIC: { wins: 1, title: 'The atomic weapon' },
  MAP_12: { wins: 3, title: 'The 12×12 map' },
  L_SHIP: { wins: 3, title: 'The L ship' },
  MAP_15: { wins: 5, title: 'The 15×15 map' },
  T_SHIP: { wins: 5, title: 'The T ship' },
} as const;

export type Unlock = keyof typeof UNLOCKS;

export const ALL_UNLOCKS = Object.keys(UNLOCKS) as Unlock[];

export const unlocksOf = ({ wins, isProgram }: TrackRecord): Unlock[] =>
  ALL_UNLOCKS.filter((unlock) => isProgram || wins >= UNLOCKS[unlock].wins);

export interface NextUnlocks {
  readonly winsToGo: number;
  readonly unlocks: readonly Unlock[];
}

/** Null once all are unlocked. */
export function nextUnlocks(record: TrackRecord): NextUnlocks | null {
  const locked = ALL_UNLOCKS.slice(unlocksOf(record).length);
  if (locked[0] === undefined) return null;
  const { wins } = UNLOCKS[locked[0]];
  const unlocks = locked.filter((unlock) => UNLOCKS[unlock].wins === wins);
  return { winsToGo: wins - record.wins, unlocks };
}

export function refuseLocked(unlock: Unlock | null, unlocks: readonly Unlock[], advice: string) {
  if (unlock === null || unlocks.includes(unlock)) return null;
  const { title, wins } = UNLOCKS[unlock];
  const needs = `${wins} Arsenal ${wins === 1 ? 'win' : 'wins'}`;
  return new Refusal('LOCKED', `${title} takes a host with ${needs}, or a sandbox; ${advice}.`);
}
