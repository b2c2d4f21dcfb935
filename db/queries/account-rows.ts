import {
  and,
  eq,
  isNotNull,
  isNull,
  ne,
  notExists,
  or,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { CommitConflict } from '../errors.ts';
import type { Name, Skeletons, StoredToken } from '../store.ts';
import { type Dialect, required, type Statement, type Values } from './dialect.ts';

/** Every database has this row, so locking it lets one transaction at a time take a name. */
const NAMING_LOCK = 'house-easy';

export const tokenHashesIn = (rows: readonly Values[] = []) =>
  rows.map((row) => row.token as string);

/** Null, with nothing stored, if a required statement of the write changed no row. */
export const unlessConflict = <T>(written: Promise<T>): Promise<T | null> =>
  written.catch((error: unknown) => {
    if (error instanceof CommitConflict) return null;
    throw error;
  });

/** The pieces that the queries about accounts share. */
export function accountRows({ db, tables: { accounts, tokens } }: Dialect) {
  const { id, username, kind, ownerId, nameKey, passwordHash, retryKey, createdAt } = accounts;
  const isLive = isNull(accounts.deletedAt);

  /** What anyone may know of an account. */
  const shown = () => db.select({ id, username, kind, ownerId }).from(accounts);

  /** Changes nothing, but holds the row until the transaction ends, if it meets the condition. */
  const lock = (accountId: string, condition?: SQL) =>
    db
      .update(accounts)
      .set({ kind })
      .where(and(eq(id, accountId), condition));

  type Given = string | SQLWrapper;
  const lookAlikes = (like: Record<keyof Skeletons, Given>, exceptId: Given) =>
    shown().where(
      and(
        or(
          and(eq(accounts.skeleton, like.skeleton), isNotNull(nameKey)),
          and(eq(accounts.foldedSkeleton, like.foldedSkeleton), isNotNull(nameKey)),
        ),
        ne(id, exceptId),
      ),
    );

  return {
    isLive,
    shown,
    lock,
    lookAlikes,
    stored: () =>
      db
        .select({ id, username, kind, ownerId, nameKey, passwordHash, retryKey, createdAt })
        .from(accounts),

    /** In place of a unique index, which the accounts that earlier releases stored could break. */
    claim: ({ skeleton, foldedSkeleton }: Name, accountId: string): Statement[] => {
      if (skeleton === undefined || foldedSkeleton === undefined) return [];
      const isFree = notExists(lookAlikes({ skeleton, foldedSkeleton }, accountId));
      // Only a statement that begins after the lock is held sees what its last holder wrote.
      return [lock(NAMING_LOCK).toSQL(), required(lock(NAMING_LOCK, isFree))];
    },

    addToken: (token: StoredToken) => db.insert(tokens).values(token).toSQL(),

    removeTokens: (accountId: string, keptHash = '') =>
      db
        .delete(tokens)
        .where(and(eq(tokens.accountId, accountId), ne(tokens.hash, keptHash)))
        .returning()
        .toSQL(),
  };
}
