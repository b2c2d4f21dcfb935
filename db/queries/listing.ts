import { and, desc, eq, exists, lt, or, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { modes } from '../../api/games/index.ts';
import type { Status } from '../../api/engine/table/game.ts';
import type { Listing } from '../store.ts';
import type { Connection } from '../sqlite/connection.ts';
import { gameStatus, players } from '../sqlite/tables.ts';

const given = sql.placeholder;

const OVER: readonly Status[] = ['ENDED', 'ABORTED'];
const STATUSES: readonly Status[] = ['NOT_ACTIVE', 'INITIALIZED', 'STARTED', ...OVER];

/** It sorts after every id. */
const NO_CURSOR = '\u{10ffff}';

const seats = alias(players, 'seats');

const isUnsetOr = (name: string, column: SQLWrapper) =>
  sql`(${given(name)} is null or ${column} = ${given(name)})`;

/** Each walks an index from its newest game, however many there have been. */
function prepareStatements(db: Connection) {
  const { id, mode, status, result, isPrivate, hostId } = gameStatus;
  const isFinishedEnough: SQL = sql`(not ${given('onlyFinished')} or ${result} <> 'ABANDONED')`;
  const viewersSeat = and(eq(players.gameId, id), eq(players.accountId, given('viewerId')));
  const isWanted = and(
    or(
      eq(isPrivate, false),
      eq(hostId, given('viewerId')),
      exists(db.select().from(players).where(viewersSeat)),
    ),
    isUnsetOr('mode', mode),
    isUnsetOr('status', status),
    isFinishedEnough,
  );
  const newest = (...conditions: (SQL | undefined)[]) =>
    db
      .select({ id })
      .from(gameStatus)
      .where(and(...conditions, lt(id, given('olderThan'))))
      .orderBy(desc(id))
      .limit(given('limit'))
      .prepare();
  return {
    public: newest(
      eq(status, given('status')),
      eq(isPrivate, false),
      eq(mode, given('mode')),
      isFinishedEnough,
    ),
    hosted: newest(eq(hostId, given('accountId')), isWanted),
    played: db
      .select({ id: seats.gameId })
      .from(seats)
      .crossJoin(gameStatus)
      .where(
        and(
          eq(seats.accountId, given('accountId')),
          lt(seats.gameId, given('olderThan')),
          eq(id, seats.gameId),
          isWanted,
        ),
      )
      .orderBy(desc(seats.gameId))
      .groupBy(seats.gameId)
      .limit(given('limit'))
      .prepare(),
  };
}

/** What it returns gives the ids of a listing's games. */
export function lister(db: Connection): (listing: Listing) => string[] {
  const statements = prepareStatements(db);

  function candidates({ mode = null, status = null, of, limit, ...listing }: Listing) {
    const olderThan = listing.olderThan ?? NO_CURSOR;
    const terms = {
      mode,
      status,
      limit,
      olderThan,
      onlyFinished: Number(listing.onlyFinished ?? 0),
      ...of,
    };
    if (of) return [...statements.played.all(terms), ...statements.hosted.all(terms)];
    // The newest few of each status and mode, so that a rare pair costs no more than a common one.
    const statuses = status ? [status] : listing.onlyFinished ? OVER : STATUSES;
    return statuses.flatMap((status) =>
      (mode ? [mode] : Object.keys(modes)).flatMap((mode) =>
        statements.public.all({ ...terms, status, mode }),
      ),
    );
  }

  return (listing) =>
    [...new Set(candidates(listing).map(({ id }) => id))].sort().reverse().slice(0, listing.limit);
}
