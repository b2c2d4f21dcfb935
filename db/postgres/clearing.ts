import { and, eq, gt, gte, inArray, lt, ne, notExists, or, type SQL } from 'drizzle-orm';
import { alias, type PgTable } from 'drizzle-orm/pg-core';
import type { Cleared, Cutoffs } from '../store.ts';
import type { Session } from './connection.ts';
import { accounts, gameStatus, players, requests, tokens } from './tables.ts';

const bots = alias(accounts, 'bots');

const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

/** Within a transaction. Rows that another node is using, or clearing, are left to it. */
export async function clearPage(
  { db }: Session,
  before: Cutoffs,
  afterId: string,
  size: number,
): Promise<Cleared> {
  const those = (...conditions: SQL[]) =>
    db
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(...conditions));
  const page = idsOf(await those(gt(accounts.id, afterId)).orderBy(accounts.id).limit(size));
  const lastId = page.at(-1);
  if (lastId === undefined) return { lastId: null, guests: 0, tokens: [] };

  const without = (table: PgTable, condition: SQL | undefined) =>
    notExists(db.select().from(table).where(condition));
  const idleAmong = (ids: string[]) =>
    those(
      inArray(accounts.id, ids),
      eq(accounts.kind, 'GUEST'),
      lt(accounts.createdAt, before.guests),
      without(tokens, and(eq(tokens.accountId, accounts.id), gte(tokens.lastUsed, before.guests))),
      without(players, eq(players.accountId, accounts.id)),
      without(gameStatus, eq(gameStatus.hostId, accounts.id)),
      without(bots, eq(bots.ownerId, accounts.id)),
    );
  const locked = idsOf(await idleAmong(page).for('update', { skipLocked: true }));
  // One of them may have sat down just before the lock, which only a new statement can see.
  const guests = idsOf(await idleAmong(locked));

  const isExpired = and(
    inArray(tokens.accountId, those(inArray(accounts.id, page), ne(accounts.kind, 'BOT'))),
    lt(tokens.lastUsed, before.tokens),
  );
  const removed = await db
    .delete(tokens)
    .where(and(inArray(tokens.accountId, page), or(inArray(tokens.accountId, guests), isExpired)))
    .returning();
  await db.delete(requests).where(inArray(requests.accountId, guests));
  await db.delete(accounts).where(inArray(accounts.id, guests));
  return { lastId, guests: guests.length, tokens: removed.map(({ hash }) => hash) };
}
