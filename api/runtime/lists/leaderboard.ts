import type { Account, Rating } from '../../../db/store.ts';
import type { Mode } from '../../engine/game-type.ts';
import type { GameQueries } from '../game-queries.ts';
import type { ListSource } from './live-lists.ts';

/** A row changes with its rating, and with the name of its account. */
export const leaderboardSource = (
  queries: GameQueries,
  accounts: { byId(id: string): Promise<Account> },
  mode: Mode,
  establishedOnly: boolean,
): ListSource<Rating> => ({
  key: `leaderboard ${mode} ${String(establishedOnly)}`,
  read: async (limit) =>
    Promise.all(
      (await queries.leaderboard(mode, limit, establishedOnly)).map(async (item) => ({
        item,
        fingerprint: JSON.stringify([item, await accounts.byId(item.accountId)]),
      })),
    ),
});
