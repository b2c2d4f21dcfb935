import { setImmediate } from 'node:timers/promises';
import { and, eq, gte, sql } from 'drizzle-orm';
import type { PlayerJoined } from '../../api/engine/table/facts.ts';
import type { NameStore } from '../store.ts';
import { accountRows, unlessConflict } from './account-rows.ts';
import { type Dialect, required } from './dialect.ts';

const given = sql.placeholder;

/** Events rewritten in one transaction, so that no move has to wait for long. */
const PAGE = 200;

/** It goes by the `PlayerJoined` events, since a seat given up before the start leaves nothing else. */
export function nameRewriter(dialect: Dialect): NameStore['rewriteGames'] {
  const { db, prepare, write, isIn, list, items } = dialect;
  const { accounts, events, gameStatus, players } = dialect.tables;
  const { gameId, version, data } = events;
  const { shown, lock } = accountRows(dialect);
  const byId = prepare(shown().where(eq(accounts.id, given('accountId'))));
  const joinsAfter = prepare(
    db
      .select({ gameId, version, data, result: gameStatus.result })
      .from(events)
      .innerJoin(gameStatus, eq(gameStatus.id, gameId))
      .where(
        and(
          // As the index `joins_by_account` has it.
          sql`type = 'PlayerJoined' and (data ->> 'accountId') = ${given('accountId')}`,
          gte(gameId, given('gameId')),
          sql`(${gameId} > ${given('gameId')} or ${version} > ${given('version')})`,
        ),
      )
      .orderBy(gameId, version)
      .limit(PAGE),
  );

  type Join = Awaited<ReturnType<typeof joinsAfter>>[number];

  function rewrite(accountId: string, username: string, joins: readonly Join[]) {
    const inGames = isIn(players.gameId, items(sql.param(list(joins.map((join) => join.gameId)))));
    return unlessConflict(
      write([
        // Of two renames at once, the later one stays.
        required(lock(accountId, eq(accounts.username, username))),
        db
          .update(players)
          .set({ username })
          .where(and(inGames, eq(players.accountId, accountId)))
          .toSQL(),
        ...joins.map((join) =>
          db
            .update(events)
            .set({ data: { ...join.data, username } })
            .where(and(eq(gameId, join.gameId), eq(version, join.version)))
            .toSQL(),
        ),
      ]),
    );
  }

  return async (accountId) => {
    const [account] = await byId({ accountId });
    let last: Pick<Join, 'gameId' | 'version'> | undefined = { gameId: '', version: 0 };
    while (account && last) {
      const page: Join[] = await joinsAfter({ ...last, accountId });
      const stale = page.filter(
        (join) => (join.data as PlayerJoined).username !== account.username,
      );
      // Unfinished games one at a time, since a group of moves locks several games' players too.
      const batches = [
        stale.filter(({ result }) => result !== null),
        ...stale.filter(({ result }) => result === null).map((join) => [join]),
      ];
      for (const joins of batches)
        if (joins.length > 0) await rewrite(accountId, account.username, joins);
      last = page[PAGE - 1];
      // SQLite answers at once, so a page with nothing to write would let no other work in.
      if (last) await setImmediate();
    }
  };
}
