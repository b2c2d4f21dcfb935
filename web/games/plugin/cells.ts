import { useState } from 'react';
import type { LegalMove } from '../../play/game.ts';
import { useStates } from '../../replay/use-states.ts';
import type { Game, Update } from './fragments.ts';
import { movesIn } from './log.tsx';

export interface Cell {
  readonly label?: string;
  readonly seat?: number;
  readonly move?: LegalMove;
}

export type Rows = readonly (readonly Cell[])[];

export const rowsOf = (state: Game['state'] | undefined) => (state?.grid ?? null) as Rows | null;

/** The grid before the latest move. The server is asked for it only if this page did not see it. */
export function useRowsBefore({ game, events }: Update): Rows | null {
  const [[before, now], setSeen] = useState<[Game | null, Game]>([null, game]);
  if (now.version !== game.version) setSeen([now, game]);
  const version = (movesIn(events).at(-1)?.version ?? 0) - 1;
  const seen = [before, now].find((each) => each?.version === version);
  const fetched = useStates(game.id, version < 0 || seen ? [] : [version]);
  return rowsOf(seen?.state ?? (fetched.get(version) as Game['state'] | undefined));
}
