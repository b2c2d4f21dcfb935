import { and, count, eq, lte, sql } from 'drizzle-orm';
import type { BlockStore } from '../store.ts';
import { accountRows, unlessConflict } from './account-rows.ts';
import { type Dialect, required } from './dialect.ts';

const given = sql.placeholder;

export function blockQueries(dialect: Dialect): BlockStore {
  const { db, prepare, write, isIn, list, items } = dialect;
  const { accounts, blocks } = dialect.tables;
  const { shown, lock } = accountRows(dialect);
  const blockedBy = prepare(
    shown()
      .innerJoin(blocks, eq(blocks.blockedId, accounts.id))
      .where(eq(blocks.accountId, given('accountId'))),
  );
  const blockers = prepare(
    db
      .select({ id: blocks.accountId })
      .from(blocks)
      .where(
        and(
          isIn(blocks.accountId, items(given('accountIds'))),
          isIn(blocks.blockedId, items(given('blockedIds'))),
        ),
      ),
  );

  return {
    async block(accountId, blockedId, most) {
      const held = db.select({ all: count() }).from(blocks).where(eq(blocks.accountId, accountId));
      const written = await unlessConflict(
        write([
          lock(accountId).toSQL(),
          db.insert(blocks).values({ accountId, blockedId }).onConflictDoNothing().toSQL(),
          required(lock(accountId, most === Infinity ? undefined : lte(sql`${held}`, most))),
        ]),
      );
      return written !== null;
    },

    async unblock(accountId, blockedId) {
      const row = and(eq(blocks.accountId, accountId), eq(blocks.blockedId, blockedId));
      await write([db.delete(blocks).where(row).toSQL()]);
    },

    blockedBy: (accountId) => blockedBy({ accountId }),

    async blockersAmong(accountIds, blockedIds) {
      const rows = await blockers({ accountIds: list(accountIds), blockedIds: list(blockedIds) });
      return rows.map(({ id }) => id);
    },
  };
}
