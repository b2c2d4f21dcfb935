import type { Account, Store } from '../../db/store.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { GameTypes } from '../engine/game-type.ts';
import type { TournamentQueries } from '../tournaments/queries.ts';

/** What one export reads from, and for whom. */
export interface ExportContext {
  readonly store: Store;
  readonly types: GameTypes;
  readonly accounts: Accounts;
  readonly tournaments: TournamentQueries;
  readonly viewerId: string | null;
  /** Games that end after this are left out, so that an export of a busy server has an end. */
  readonly startedAt: number;
  /** Waits until work of so many points may be done. Rejects once the reader has gone. */
  readonly pace: (points: number) => Promise<void>;
}

/** Names are read from the accounts, since a rename takes a while to reach all of their games. */
export async function accountsById({ store }: ExportContext, ids: readonly string[]) {
  const accounts = ids.length > 0 ? await store.accounts.byIds([...new Set(ids)]) : [];
  return new Map<string, Account>(accounts.map((account) => [account.id, account]));
}
