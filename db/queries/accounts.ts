import { and, eq, sql } from 'drizzle-orm';
import { CommitConflict, DuplicateKey } from '../errors.ts';
import type { AccountStore, StoredAccount, StoredToken } from '../store.ts';
import { cleanupQuery } from './cleanup.ts';
import { type Dialect, required } from './dialect.ts';

const given = sql.placeholder;

export function accountStore(dialect: Dialect): AccountStore {
  const { db, prepare, write, isIn, list, items, skipLocked } = dialect;
  const { accounts, tokens } = dialect.tables;
  const { id, username, kind, ownerId } = accounts;
  const shown = () => db.select({ id, username, kind, ownerId }).from(accounts);
  const byIds = prepare(shown().where(isIn(id, items(given('ids')))));
  const byOwner = prepare(
    shown()
      .where(eq(ownerId, given('owner')))
      .orderBy(accounts.createdAt),
  );
  const byName = prepare(
    db
      .select()
      .from(accounts)
      .where(eq(accounts.nameKey, given('nameKey'))),
  );
  const byToken = prepare(
    db
      .select({ accountId: tokens.accountId, kind, lastUsed: tokens.lastUsed })
      .from(tokens)
      .innerJoin(accounts, eq(id, tokens.accountId))
      .where(eq(tokens.hash, given('hash'))),
  );
  const addToken = (token: StoredToken) => db.insert(tokens).values(token).toSQL();

  /** False if there is no such guest. */
  async function promote(guestId: string, account: StoredAccount, token: StoredToken) {
    const { username, kind, nameKey, passwordHash } = account;
    const isGuest = and(eq(id, guestId), eq(accounts.kind, 'GUEST'));
    const change = db
      .update(accounts)
      .set({ username, kind, nameKey, passwordHash })
      .where(isGuest);
    try {
      await write([required(change), addToken({ ...token, accountId: guestId })]);
      return true;
    } catch (error) {
      if (error instanceof CommitConflict) return false;
      throw error;
    }
  }

  return {
    byIds: (ids) => byIds({ ids: list(ids) }),
    botsOf: (owner) => byOwner({ owner }),
    byName: async (nameKey) => (await byName({ nameKey }))[0] ?? null,
    holderOf: async (hash) => (await byToken({ hash }))[0] ?? null,
    clear: cleanupQuery(dialect),

    async add(account, token, guestId) {
      try {
        if (guestId !== null && (await promote(guestId, account, token))) return guestId;
        await write([db.insert(accounts).values(account).toSQL(), addToken(token)]);
        return account.id;
      } catch (error) {
        if (error instanceof DuplicateKey) return null;
        throw error;
      }
    },

    async addToken(token) {
      await write([addToken(token)]);
    },

    async renewTokens(hashes, now) {
      const asked = isIn(tokens.hash, items(sql.param(list(hashes))));
      // A token that another node has locked is being renewed or removed there.
      const free = skipLocked(db.select({ hash: tokens.hash }).from(tokens).where(asked));
      await write([
        db.update(tokens).set({ lastUsed: now }).where(isIn(tokens.hash, free)).toSQL(),
      ]);
    },

    async replaceTokens(token) {
      const [, old = []] = await write([
        // This locks the account. Else two replacements at once would each leave the other's token.
        db.update(accounts).set({ kind }).where(eq(id, token.accountId)).toSQL(),
        db.delete(tokens).where(eq(tokens.accountId, token.accountId)).returning().toSQL(),
        addToken(token),
      ]);
      return old.map((row) => row.token as string);
    },

    async removeToken(hash) {
      await write([db.delete(tokens).where(eq(tokens.hash, hash)).toSQL()]);
    },
  };
}
