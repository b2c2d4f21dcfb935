import { StoreFailure } from '../../db/errors.ts';
import { quoted, Refusal } from '../engine/refusal.ts';

/** Neither a refusal nor the database's trouble: an error in the code, which would only recur. */
export const isFault = (error: unknown) =>
  !(error instanceof Refusal || error instanceof StoreFailure);

/** For work on many games, which passes over one that cannot be read. Its own clock reports the fault. */
export function nullIfFault(error: unknown): null {
  if (isFault(error)) return null;
  throw error;
}

export const noSuchGame = (id: string) =>
  new Refusal('NOT_FOUND', `There is no game ${quoted(id)}; check the id, or join by its code.`);

export const requestIdReused = () =>
  new Refusal(
    'REQUEST_ID_REUSED',
    'You have used this requestId with other input; give each new action a new one.',
  );
