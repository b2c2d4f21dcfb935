import { aliasedTable, and, eq, gt, gte, lt, lte, ne, notExists, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { AccountStore } from '../store.ts';
import { tokenHashesIn } from './account-rows.ts';
import type { Dialect } from './dialect.ts';

const given = sql.placeholder;

/** Deletes idle guests and expired tokens. Accounts that another node is using are left to it. */
export function cleanupQuery(dialect: Dialect): AccountStore['clear'] {
  const { db, prepare, write, isIn, skipLocked } = dialect;
  const { accounts, blocks, entrants, gameStatus, invitations, players, requests, tokens } =
    dialect.tables;
  const { id, kind } = accounts;
  const bots = aliasedTable(accounts, 'bots');
  const ids = (...conditions: SQL[]) =>
    db
      .select({ id })
      .from(accounts)
      .where(and(...conditions));
  const noneIn = (table: SQLiteTable, ...conditions: SQL[]) =>
    notExists(
      db
        .select()
        .from(table)
        .where(and(...conditions)),
    );
  const page = prepare(
    ids(gt(id, given('afterId')))
      .orderBy(id)
      .limit(given('size')),
  );

  return async (before, afterId, size) => {
    const lastId = (await page({ afterId, size })).at(-1)?.id;
    if (lastId === undefined) return { lastId: null, guests: 0, tokens: [] };
    const onPage = [gt(id, afterId), lte(id, lastId)];
    const idleGuests = (hasNoToken: SQL) =>
      skipLocked(
        ids(
          ...onPage,
          eq(kind, 'GUEST'),
          lt(accounts.createdAt, before.guests),
          hasNoToken,
          noneIn(players, eq(players.accountId, id)),
          noneIn(gameStatus, eq(gameStatus.hostId, id)),
          noneIn(entrants, eq(entrants.accountId, id)),
          noneIn(invitations, eq(invitations.accountId, id)),
          noneIn(bots, eq(bots.ownerId, id)),
        ),
      );
    const idle = idleGuests(
      noneIn(tokens, eq(tokens.accountId, id), gte(tokens.lastUsed, before.guests)),
    );
    const signedOut = idleGuests(noneIn(tokens, eq(tokens.accountId, id)));
    const isExpired = and(
      isIn(tokens.accountId, ids(...onPage, ne(kind, 'BOT'))),
      lt(tokens.lastUsed, before.tokens),
    );
    const [, ofGuests = [], expired = [], , , , guests = []] = await write(
      [
        // This takes the locks. A guest who sat down just before is seen only by the next statement.
        idle,
        db.delete(tokens).where(isIn(tokens.accountId, idle)).returning(),
        db.delete(tokens).where(isExpired).returning(),
        db.delete(requests).where(isIn(requests.accountId, signedOut)),
        db.delete(blocks).where(isIn(blocks.accountId, signedOut)),
        db.delete(blocks).where(isIn(blocks.blockedId, signedOut)),
        db.delete(accounts).where(isIn(id, signedOut)).returning({ id }),
      ].map((query) => query.toSQL()),
    );
    return { lastId, guests: guests.length, tokens: tokenHashesIn([...ofGuests, ...expired]) };
  };
}
