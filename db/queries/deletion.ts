import { and, eq, exists, inArray, isNull, or, sql } from 'drizzle-orm';
import type { DeletionStore } from '../store.ts';
import { accountRows, tokenHashesIn } from './account-rows.ts';
import type { Dialect } from './dialect.ts';

const ERASED = {
  ...{ nameKey: null, skeleton: null, foldedSkeleton: null },
  ...{ passwordHash: null, retryKey: null, lastSeen: null },
};

export function deletionQueries(dialect: Dialect): DeletionStore {
  const { db, prepare, write, isIn, tables } = dialect;
  const { accounts, blocks, gameStatus, invitations, players, resetCodes, tokens } = tables;
  const { isLive, lock } = accountRows(dialect);
  const account = sql.placeholder('accountId');
  const seat = and(eq(players.gameId, gameStatus.id), eq(players.accountId, account));
  const invitation = and(eq(invitations.gameId, gameStatus.id), eq(invitations.accountId, account));
  const unfinished = prepare(
    db
      .select({ id: gameStatus.id })
      .from(gameStatus)
      .where(
        and(
          isNull(gameStatus.result),
          inArray(gameStatus.status, ['NOT_ACTIVE', 'INITIALIZED', 'STARTED']),
          or(
            eq(gameStatus.hostId, account),
            exists(db.select().from(players).where(seat)),
            exists(db.select().from(invitations).where(invitation)),
          ),
        ),
      ),
    { isPlannedEachTime: true },
  );

  return {
    async erase(accountId, username, now) {
      const isGoing = or(eq(accounts.id, accountId), eq(accounts.ownerId, accountId));
      const going = db.select({ id: accounts.id }).from(accounts).where(isGoing);
      const [, erased = [], revoked] = await write(
        [
          // First by itself, so that the next statement sees a bot that was being made.
          lock(accountId),
          db
            .update(accounts)
            .set({ ...ERASED, username, renamedAt: now, deletedAt: now })
            .where(and(isGoing, isLive))
            .returning({ id: accounts.id }),
          db.delete(tokens).where(isIn(tokens.accountId, going)).returning(),
          db.delete(resetCodes).where(eq(resetCodes.accountId, accountId)),
          db.delete(blocks).where(isIn(blocks.accountId, going)),
          db.delete(blocks).where(isIn(blocks.blockedId, going)),
        ].map((query) => query.toSQL()),
      );
      return { ids: erased.map((row) => row.id as string), tokens: tokenHashesIn(revoked) };
    },

    unfinishedGamesOf: async (accountId) => (await unfinished({ accountId })).map(({ id }) => id),

    async eraseRecords(accountId) {
      // One at a time, since the end of a game locks these tables in an order of its own.
      for (const table of [tables.ratings, tables.wins, tables.highScores, tables.invitations]) {
        await write([db.delete(table).where(eq(table.accountId, accountId)).toSQL()]);
      }
    },
  };
}
