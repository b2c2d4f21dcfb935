// Each list is the union of a few short walks along an index, however many games are stored.
import {
  aliasedTable,
  and,
  asc,
  desc,
  eq,
  exists,
  isNull,
  lt,
  ne,
  notExists,
  or,
  type SQL,
  sql,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Mode } from '../../api/engine/game-type.ts';
import type { Status } from '../../api/engine/table/game.ts';
import type { Listing, OpenTables } from '../store.ts';
import type { Dialect, Values } from './dialect.ts';

const given = sql.placeholder;

const WAITING: readonly Status[] = ['NOT_ACTIVE', 'INITIALIZED'];
const OVER: readonly Status[] = ['ENDED', 'ABORTED'];
const STATUSES: readonly Status[] = [...WAITING, 'STARTED', ...OVER];

/** The first ids of several lists together. */
function merged(lists: readonly SQLWrapper[], order: typeof asc): SQL {
  const parts = lists.map(
    (list, index) => sql`select * from ${list} as ${sql.raw(`list${index}`)}`,
  );
  const all = sql.join(parts, sql` union `);
  return sql`(select * from (${all}) as ids order by ${order(sql`1`)} limit ${given('limit')})`;
}

/** `select` prepares a query for the games that meet a condition. */
export function listingQueries<Rows>(
  { db, tables: { gameStatus, players }, prepare, isIn, byAge }: Dialect,
  allModes: readonly Mode[],
  select: (condition: SQL) => (values: Values) => Promise<Rows>,
) {
  const { id, mode, status, result, hostId } = gameStatus;
  // With a parameter in place of `false`, PostgreSQL would not use its partial index.
  const isPublic = sql`${gameStatus.isPrivate} = false`;
  const seats = aliasedTable(players, 'seats');
  const first = (order: typeof asc, ...conditions: (SQL | undefined)[]) =>
    db
      .select({ id })
      .from(gameStatus)
      .where(and(...conditions))
      .orderBy(order(byAge(id)))
      .limit(given('limit'));
  const anySeat = (...conditions: SQL[]) =>
    db
      .select()
      .from(players)
      .where(and(eq(players.gameId, id), ...conditions));

  function idsFor(listing: Listing): SQL {
    const isFinished = listing.onlyFinished ? ne(result, 'ABANDONED') : undefined;
    const isOlder = (column: SQLWrapper) =>
      listing.olderThan ? lt(byAge(column), given('olderThan')) : undefined;
    if (!listing.of) {
      // One walk for each status and mode, so that a rare pair costs no more than a common one.
      const statuses = listing.status ? [listing.status] : listing.onlyFinished ? OVER : STATUSES;
      const lists = statuses.flatMap((oneStatus) =>
        (listing.mode ? [given('mode')] : allModes).map((oneMode) =>
          first(desc, isPublic, eq(status, oneStatus), eq(mode, oneMode), isFinished, isOlder(id)),
        ),
      );
      return merged(lists, desc);
    }
    const isWanted = and(
      or(
        isPublic,
        eq(hostId, given('viewerId')),
        exists(anySeat(eq(players.accountId, given('viewerId')))),
      ),
      listing.mode ? eq(mode, given('mode')) : undefined,
      listing.status ? eq(status, listing.status) : undefined,
      isFinished,
    );
    // A house bot can have several seats in one game.
    const isFirstSeat = notExists(
      anySeat(eq(players.accountId, seats.accountId), lt(players.seat, seats.seat)),
    );
    const played = db
      .select({ id: seats.gameId })
      .from(seats)
      .crossJoin(gameStatus)
      .where(
        and(
          eq(seats.accountId, given('accountId')),
          isOlder(seats.gameId),
          eq(id, seats.gameId),
          isFirstSeat,
          isWanted,
        ),
      )
      .orderBy(desc(byAge(seats.gameId)))
      .limit(given('limit'));
    return merged(
      [played, first(desc, eq(hostId, given('accountId')), isOlder(id), isWanted)],
      desc,
    );
  }

  function oldestPublic(statuses: readonly Status[], condition?: SQL) {
    const lists = statuses.map((one) =>
      first(asc, isPublic, eq(status, one), eq(mode, given('mode')), condition),
    );
    return prepare(
      db
        .select({ id })
        .from(gameStatus)
        .where(isIn(id, merged(lists, asc)))
        .orderBy(id),
    );
  }
  const waitingTables = oldestPublic(WAITING, isNull(gameStatus.rematchOf));
  const runningTables = oldestPublic(['STARTED']);

  /** By which filters a listing has. */
  const queries = new Map<string, ReturnType<typeof select>>();

  return {
    list: (listing: Listing): Promise<Rows> => {
      const { mode, status, onlyFinished, of, olderThan } = listing;
      const shape = [status, ...[mode, onlyFinished, of, olderThan].map(Boolean)].join();
      const query = queries.get(shape) ?? select(isIn(id, idsFor(listing)));
      queries.set(shape, query);
      return query({ ...listing, ...of });
    },
    openTables: ({ isRunning, ...values }: OpenTables) =>
      (isRunning ? runningTables : waitingTables)(values),
  };
}
