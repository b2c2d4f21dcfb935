import { and, eq, gt, gte, inArray, lt, lte, ne, notExists, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { alias } from 'drizzle-orm/sqlite-core';
import type { Cleared, Cutoffs } from '../store.ts';
import type { Connection } from '../sqlite/connection.ts';
import { accounts, gameStatus, players, requests, tokens } from '../sqlite/tables.ts';

const bots = alias(accounts, 'bots');

export function clearPage(db: Connection, before: Cutoffs, afterId: string, size: number): Cleared {
  const ids = () => db.select({ id: accounts.id }).from(accounts);
  const last = ids().where(gt(accounts.id, afterId)).orderBy(accounts.id).limit(size).all().at(-1);
  if (!last) return { lastId: null, guests: 0, tokens: [] };
  const onPage = and(gt(accounts.id, afterId), lte(accounts.id, last.id));

  const noneIn = (table: SQLiteTable, ...conditions: SQL[]) =>
    notExists(
      db
        .select()
        .from(table)
        .where(and(...conditions)),
    );
  const isIdleGuest = and(
    onPage,
    eq(accounts.kind, 'GUEST'),
    lt(accounts.createdAt, before.guests),
    noneIn(tokens, eq(tokens.accountId, accounts.id), gte(tokens.lastUsed, before.guests)),
    noneIn(players, eq(players.accountId, accounts.id)),
    noneIn(gameStatus, eq(gameStatus.hostId, accounts.id)),
    noneIn(bots, eq(bots.ownerId, accounts.id)),
  );
  const guests = ids()
    .where(isIdleGuest)
    .all()
    .map(({ id }) => id);

  const removeTokens = (...conditions: SQL[]) =>
    db
      .delete(tokens)
      .where(and(...conditions))
      .returning()
      .all();
  const people = ids().where(and(onPage, ne(accounts.kind, 'BOT')));
  const removed = [
    ...removeTokens(inArray(tokens.accountId, guests)),
    ...removeTokens(inArray(tokens.accountId, people), lt(tokens.lastUsed, before.tokens)),
  ];
  db.delete(requests).where(inArray(requests.accountId, guests)).run();
  db.delete(accounts).where(inArray(accounts.id, guests)).run();
  return { lastId: last.id, guests: guests.length, tokens: removed.map(({ hash }) => hash) };
}
