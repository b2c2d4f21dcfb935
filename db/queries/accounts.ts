import { and, eq, sql } from 'drizzle-orm';
import { DuplicateKey } from '../errors.ts';
import type { AccountStore, Name, StoredAccount, StoredToken } from '../store.ts';
import { accountRows, tokenHashesIn, unlessConflict } from './account-rows.ts';
import { blockQueries } from './blocks.ts';
import { cleanupQuery } from './cleanup.ts';
import { deletionQueries } from './deletion.ts';
import { type Dialect, required } from './dialect.ts';
import { nameQueries } from './names.ts';
import { passwordQueries } from './passwords.ts';

const given = sql.placeholder;

export function accountStore(dialect: Dialect): AccountStore {
  const { db, prepare, write, isIn, list, items, skipLocked } = dialect;
  const { accounts, tokens } = dialect.tables;
  const { id, kind, ownerId } = accounts;
  const { isLive, shown, stored, lock, claim, addToken, removeTokens } = accountRows(dialect);
  const byIds = prepare(shown().where(isIn(id, items(given('ids')))));
  const byId = prepare(stored().where(and(eq(id, given('id')), isLive)));
  const byOwner = prepare(
    shown()
      .where(and(eq(ownerId, given('owner')), isLive))
      .orderBy(accounts.createdAt),
  );
  const byName = prepare(stored().where(eq(accounts.nameKey, given('nameKey'))));
  const byToken = prepare(
    db
      .select({ accountId: tokens.accountId, kind, lastUsed: tokens.lastUsed })
      .from(tokens)
      .innerJoin(accounts, eq(id, tokens.accountId))
      .where(eq(tokens.hash, given('hash'))),
  );

  function promote(guestId: string, account: StoredAccount & Name, token: StoredToken) {
    const change = db
      .update(accounts)
      .set({ ...account, id: undefined, createdAt: undefined })
      .where(and(eq(id, guestId), eq(kind, 'GUEST'), isLive));
    const ownToken = addToken({ ...token, accountId: guestId });
    return unlessConflict(write([...claim(account, guestId), required(change), ownToken]));
  }

  const insert = (account: StoredAccount & Name, token: StoredToken) =>
    unlessConflict(
      write([
        ...claim(account, account.id),
        // A bot that is made while its owner is being deleted must not be left behind.
        ...(account.ownerId === null ? [] : [required(lock(account.ownerId, isLive))]),
        db.insert(accounts).values(account).toSQL(),
        addToken(token),
      ]),
    );

  return {
    ...blockQueries(dialect),
    ...nameQueries(dialect),
    ...passwordQueries(dialect),
    ...deletionQueries(dialect),
    byIds: (ids) => byIds({ ids: list(ids) }),
    byId: async (id) => (await byId({ id }))[0] ?? null,
    botsOf: (owner) => byOwner({ owner }),
    byName: async (nameKey) => (await byName({ nameKey }))[0] ?? null,
    holderOf: async (hash) => (await byToken({ hash }))[0] ?? null,
    clear: cleanupQuery(dialect),

    async add(account, token, guestId) {
      try {
        if (guestId !== null && (await promote(guestId, account, token))) return guestId;
        return (await insert(account, token)) && account.id;
      } catch (error) {
        if (error instanceof DuplicateKey) return null;
        throw error;
      }
    },

    async addToken(token, passwordHash) {
      const isCurrent = required(lock(token.accountId, eq(accounts.passwordHash, passwordHash)));
      return (await unlessConflict(write([isCurrent, addToken(token)]))) !== null;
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
      const written = await unlessConflict(
        write([
          // Without the lock, two replacements at once would each leave the other's token.
          required(lock(token.accountId, isLive)),
          removeTokens(token.accountId),
          addToken(token),
        ]),
      );
      return written && tokenHashesIn(written[1]);
    },

    removeTokensOf: async (accountId) => tokenHashesIn((await write([removeTokens(accountId)]))[0]),

    async removeToken(hash) {
      await write([db.delete(tokens).where(eq(tokens.hash, hash)).toSQL()]);
    },
  };
}
