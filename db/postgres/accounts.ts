import { eq, inArray, sql } from 'drizzle-orm';
import type { AccountStore } from '../store.ts';
import { clearPage } from './clearing.ts';
import { attempt, type Postgres, PostgresFailure } from './connection.ts';
import type { Timed } from './commit/commit.ts';
import { recordsOf } from './records.ts';
import { accounts, tokens } from './tables.ts';

const given = sql.placeholder;

const NAME_KEY = 'accounts_name_key_unique';

const records = recordsOf(accounts);

const ADD = {
  name: 'add_account',
  text: `with promoted as (
      update accounts a set (username, kind, name_key, password_hash)
        = (r.username, r.kind, r.name_key, r.password_hash)
      from ${records.from('$1')} where a.id = $2 and a.kind = 'GUEST' returning a.id
    ), added as (
      ${records.insert('$1')} where not exists (select from promoted)
      on conflict (name_key) do nothing returning id
    )
    insert into tokens (account, token, created_at, last_used)
    select id, $3, $4, $5 from (table promoted union all table added) as holder returning account`,
};

export function accountStore(postgres: Postgres, timed: Timed): AccountStore {
  const { db, query, transaction } = postgres;
  const { id, username, kind, ownerId } = accounts;
  const shown = () => db.select({ id, username, kind, ownerId }).from(accounts);
  const byIds = shown()
    .where(sql`${id} = any(${given('ids')})`)
    .prepare('accounts_by_id');
  const byName = db
    .select()
    .from(accounts)
    .where(eq(accounts.nameKey, given('nameKey')))
    .prepare('account_by_name');
  const byToken = db
    .select({ accountId: tokens.accountId, kind, lastUsed: tokens.lastUsed })
    .from(tokens)
    .innerJoin(accounts, eq(id, tokens.accountId))
    .where(eq(tokens.hash, given('hash')))
    .prepare('account_by_token');

  return {
    async add(account, { hash, createdAt, lastUsed }, guestId) {
      const values = [records.encode([account]), guestId, hash, createdAt, lastUsed];
      try {
        const { rows } = await timed(() => query<{ account: string }>(ADD, values));
        return rows[0]?.account ?? null;
      } catch (failure) {
        if (failure instanceof PostgresFailure && failure.constraint === NAME_KEY) return null;
        throw failure;
      }
    },

    byIds: (ids) => attempt(() => byIds.execute({ ids })),

    botsOf: (owner) => attempt(() => shown().where(eq(ownerId, owner)).orderBy(accounts.createdAt)),

    byName: async (nameKey) => (await attempt(() => byName.execute({ nameKey })))[0] ?? null,

    holderOf: async (hash) => (await attempt(() => byToken.execute({ hash })))[0] ?? null,

    async renewTokens(hashes, now) {
      // A token that another node has locked is being renewed or removed there.
      const free = db
        .select({ hash: tokens.hash })
        .from(tokens)
        .where(sql`${tokens.hash} = any(${sql.param(hashes)})`)
        .for('no key update', { skipLocked: true });
      await timed(() => db.update(tokens).set({ lastUsed: now }).where(inArray(tokens.hash, free)));
    },

    clear: (before, afterId, size) =>
      timed(() => transaction((session) => clearPage(session, before, afterId, size))),

    async addToken(token) {
      await timed(() => db.insert(tokens).values(token));
    },

    replaceTokens: (token) =>
      timed(() =>
        transaction(async ({ db }) => {
          // Without the lock, two replacements at once would each leave the other's token.
          await db
            .select({ id })
            .from(accounts)
            .where(eq(id, token.accountId))
            .for('no key update');
          const own = eq(tokens.accountId, token.accountId);
          const old = await db.delete(tokens).where(own).returning();
          await db.insert(tokens).values(token);
          return old.map(({ hash }) => hash);
        }),
      ),

    async removeToken(hash) {
      await timed(() => db.delete(tokens).where(eq(tokens.hash, hash)));
    },
  };
}
