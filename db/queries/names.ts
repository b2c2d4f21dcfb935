import { and, eq, gte, isNotNull, isNull, sql } from 'drizzle-orm';
import { DuplicateKey } from '../errors.ts';
import type { NameStore } from '../store.ts';
import { accountRows, unlessConflict } from './account-rows.ts';
import { type Dialect, LIMIT, required } from './dialect.ts';
import { nameRewriter } from './name-rewriter.ts';

const given = sql.placeholder;

export function nameQueries(dialect: Dialect): NameStore {
  const { db, prepare, write } = dialect;
  const { accounts } = dialect.tables;
  const { id, username, kind, renamedAt, deletedAt } = accounts;
  const { isLive, shown, lookAlikes, claim } = accountRows(dialect);
  const like = { skeleton: given('skeleton'), foldedSkeleton: given('foldedSkeleton') };
  const lookAlike = prepare(lookAlikes(like, given('exceptId')));
  const withoutSkeletons = prepare(
    shown()
      .where(and(isNotNull(accounts.nameKey), isNull(accounts.skeleton)))
      .limit(LIMIT),
  );
  const renamedSince = prepare(
    db
      .select({ id, username, renamedAt: sql`${renamedAt}`.mapWith(Number), deletedAt })
      .from(accounts)
      .where(gte(renamedAt, given('time'))),
  );

  return {
    lookAlike: async (skeletons, exceptId) =>
      (await lookAlike({ ...skeletons, exceptId }))[0] ?? null,
    withoutSkeletons: (limit) => withoutSkeletons({ limit }),

    async setSkeletons(named) {
      // Nodes that start together lock the rows in one order.
      const sorted = named.toSorted((a, b) => (a.id < b.id ? -1 : 1));
      await write(
        sorted.map(({ skeleton, foldedSkeleton, ...account }) =>
          db
            .update(accounts)
            .set({ skeleton, foldedSkeleton })
            .where(and(eq(id, account.id), isLive, isNull(accounts.skeleton)))
            .toSQL(),
        ),
      );
    },

    guestsNamed(name, limit) {
      const isNamed = and(eq(kind, 'GUEST'), eq(username, name), isLive);
      return prepare(shown().where(isNamed).limit(limit), { isPlannedEachTime: true })({});
    },

    async rename(account, name, now) {
      const change = db
        .update(accounts)
        .set({ ...name, renamedAt: now })
        .where(and(eq(id, account.id), eq(kind, account.kind), isLive));
      try {
        return (
          (await unlessConflict(write([...claim(name, account.id), required(change)]))) !== null
        );
      } catch (error) {
        if (error instanceof DuplicateKey) return false;
        throw error;
      }
    },

    renamedSince: async (time) =>
      (await renamedSince({ time })).map(({ deletedAt, ...renamed }) => ({
        ...renamed,
        isDeleted: deletedAt !== null,
      })),

    rewriteGames: nameRewriter(dialect),

    async forgetRename(renamed) {
      const isLast = and(eq(id, renamed.id), eq(renamedAt, renamed.renamedAt));
      await write([db.update(accounts).set({ renamedAt: null }).where(isLast).toSQL()]);
    },
  };
}
