import type { Account, GameStore } from '../../db/store.ts';
import type { Mode } from '../engine/game-type.ts';
import type { TrackRecord } from '../engine/rules.ts';

export async function trackRecord(
  store: GameStore,
  { id, kind }: Account,
  mode: Mode,
): Promise<TrackRecord> {
  return { wins: await store.wins(id, mode), isProgram: kind !== 'GUEST' && kind !== 'REGISTERED' };
}
