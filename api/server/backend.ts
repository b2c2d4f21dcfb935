import { type Counters, ownCounters } from '../../db/cluster.ts';
import type { OnCommit } from '../../db/sqlite/writer/commit-group.ts';
import type { FileNews } from '../../db/sqlite/files/file-guard.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import type { Store } from '../../db/store.ts';
import { Sessions } from '../accounts/sessions.ts';
import { type Hall, type HallOptions, openHall } from '../runtime/runtime.ts';

/** All that differs between a server on its own and one node of several. */
export interface Footing {
  /** Closing it closes the rest. */
  readonly store: Store;
  readonly sessions: Sessions;
  readonly counters: Counters;
  /** Milliseconds since 1970, by the clock that the stored deadlines follow. */
  readonly wallClock: () => number;
  readonly openHall: (options: HallOptions) => Promise<Hall>;
}

export interface Ground {
  readonly database: string;
  readonly tokenDays: number;
  readonly onCommit: OnCommit;
  readonly onFileNews: (news: FileNews) => void;
}

export async function standAlone({ database, tokenDays, ...listeners }: Ground): Promise<Footing> {
  const store = await openSqlite(database, { ...listeners, hasScribe: true });
  return {
    store,
    sessions: new Sessions(store.accounts, tokenDays),
    counters: ownCounters,
    wallClock: () => Date.now(),
    openHall: (options) => openHall(store.games, options),
  };
}
