import { eq, inArray, sql } from 'drizzle-orm';
import type { AccountStore } from '../store.ts';
import type { CommitGroup } from './commit-group.ts';
import { attempt, type Connection, placeholders } from './connection.ts';
import { accounts, tokens } from './tables.ts';

export function accountStore(db: Connection, group: CommitGroup): AccountStore {
  const byName = db
    .select()
    .from(accounts)
    .where(eq(accounts.nameKey, sql.placeholder('nameKey')))
    .prepare();
  const byToken = db
    .select({ account: accounts })
    .from(tokens)
    .innerJoin(accounts, eq(accounts.id, tokens.accountId))
    .where(eq(tokens.hash, sql.placeholder('hash')))
    .prepare();
  const addToken = db
    .insert(tokens)
    .values(placeholders(['hash', 'accountId', 'createdAt']))
    .prepare();

  return {
    save: (account, token) =>
      group.write(() => {
        const { nameKey } = account;
        if (nameKey !== null && byName.get({ nameKey })) return false;
        db.insert(accounts)
          .values(account)
          .onConflictDoUpdate({ target: accounts.id, set: account })
          .run();
        addToken.run({ ...token });
        return true;
      }),

    byIds: (ids) =>
      attempt(() =>
        db
          .select({ id: accounts.id, username: accounts.username, kind: accounts.kind })
          .from(accounts)
          .where(inArray(accounts.id, [...ids]))
          .all(),
      ),

    byName: (nameKey) => attempt(() => byName.get({ nameKey }) ?? null),

    byToken: (hash) => attempt(() => byToken.get({ hash })?.account ?? null),

    addToken: (token) =>
      group.write(() => {
        addToken.run({ ...token });
      }),

    removeToken: (hash) =>
      group.write(() => {
        db.delete(tokens).where(eq(tokens.hash, hash)).run();
      }),
  };
}
