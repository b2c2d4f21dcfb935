import { and, eq, inArray, sql } from 'drizzle-orm';
import type { AccountStore, StoredAccount } from '../store.ts';
import { clearPage } from './cleanup.ts';
import type { CommitGroup } from '../sqlite/writer/commit-group.ts';
import { attempt, type Connection, listIn, placeholders } from '../sqlite/connection.ts';
import { accounts, tokens } from '../sqlite/tables.ts';

type Read = 'byIds' | 'botsOf' | 'byName' | 'holderOf';

export type AccountWrites = Omit<AccountStore, Read>;

const named = (db: Connection) =>
  db
    .select()
    .from(accounts)
    .where(eq(accounts.nameKey, sql.placeholder('nameKey')))
    .prepare();

export function accountReads(db: Connection): Pick<AccountStore, Read> {
  const { id, username, kind, ownerId } = accounts;
  const shown = () => db.select({ id, username, kind, ownerId }).from(accounts);
  const byIds = shown()
    .where(inArray(id, listIn('ids')))
    .prepare();
  const byOwner = shown()
    .where(eq(ownerId, sql.placeholder('owner')))
    .orderBy(accounts.createdAt)
    .prepare();
  const byName = named(db);
  const byToken = db
    .select({ accountId: tokens.accountId, kind: accounts.kind, lastUsed: tokens.lastUsed })
    .from(tokens)
    .innerJoin(accounts, eq(accounts.id, tokens.accountId))
    .where(eq(tokens.hash, sql.placeholder('hash')))
    .prepare();
  return {
    byIds: (ids) => attempt(() => byIds.all({ ids: JSON.stringify(ids) })),
    botsOf: (owner) => attempt(() => byOwner.all({ owner })),
    byName: (nameKey) => attempt(() => byName.get({ nameKey }) ?? null),
    holderOf: (hash) => attempt(() => byToken.get({ hash }) ?? null),
  };
}

export function accountWrites(db: Connection, group: CommitGroup): AccountWrites {
  const byName = named(db);
  const addToken = db
    .insert(tokens)
    .values(placeholders(['hash', 'accountId', 'createdAt', 'lastUsed']))
    .prepare();
  const renewToken = db
    .update(tokens)
    .set({ lastUsed: sql`${sql.placeholder('now')}` })
    .where(eq(tokens.hash, sql.placeholder('hash')))
    .prepare();

  function promote(guestId: string, { username, kind, nameKey, passwordHash }: StoredAccount) {
    const guest = and(eq(accounts.id, guestId), eq(accounts.kind, 'GUEST'));
    const fields = { username, kind, nameKey, passwordHash };
    return db.update(accounts).set(fields).where(guest).run().changes === 1;
  }

  return {
    add: (account, token, guestId) =>
      group.write(() => {
        const { nameKey } = account;
        if (nameKey !== null && byName.get({ nameKey })) return null;
        const accountId = guestId !== null && promote(guestId, account) ? guestId : account.id;
        if (accountId === account.id) db.insert(accounts).values(account).run();
        addToken.run({ ...token, accountId });
        return accountId;
      }),

    renewTokens: (hashes, now) =>
      group.write(() => {
        for (const hash of hashes) renewToken.run({ hash, now });
      }),

    clear: (before, afterId, size) => group.write(() => clearPage(db, before, afterId, size)),

    addToken: (token) =>
      group.write(() => {
        addToken.run({ ...token });
      }),

    replaceTokens: (token) =>
      group.write(() => {
        const old = db
          .delete(tokens)
          .where(eq(tokens.accountId, token.accountId))
          .returning()
          .all();
        addToken.run({ ...token });
        return old.map(({ hash }) => hash);
      }),

    removeToken: (hash) =>
      group.write(() => {
        db.delete(tokens).where(eq(tokens.hash, hash)).run();
      }),
  };
}
