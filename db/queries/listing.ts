// Each list is the union of a few short walks along an index, however many games are stored.
import {
  aliasedTable,
  and,
  asc,
  count,
  desc,
  eq,
  exists,
  inArray,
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
import { type Dialect, LIMIT, type Values } from './dialect.ts';

const given = sql.placeholder;

const WAITING: readonly Status[] = ['NOT_ACTIVE', 'INITIALIZED'];
const OVER: readonly Status[] = ['ENDED', 'ABORTED'];
const STATUSES: readonly Status[] = [...WAITING, 'STARTED', ...OVER];

const union = (lists: readonly SQLWrapper[]) =>
  sql.join(
    lists.map((list, index) => sql`select * from ${list} as ${sql.raw(`list${index}`)}`),
    sql` union `,
  );

/** The first ids of several lists together. */
const merged = (lists: readonly SQLWrapper[], order: typeof asc) =>
  sql`(select * from (${union(lists)}) as ids order by ${order(sql`1`)} limit ${LIMIT})`;

/** The same for lists that have each game's ending beside its id. */
const mergedByEnding = (lists: readonly SQLWrapper[]) =>
  sql`(select id from (${union(lists)}) as ids order by ended_at desc, id desc limit ${LIMIT})`;

export interface Shape {
  readonly order?: SQL[] | undefined;
  readonly withoutBoards?: boolean | undefined;
}

/** `select` prepares a query for the games that meet a condition. */
export function listingQueries<Rows>(
  { db, tables: { gameStatus, players }, prepare, isIn, byAge }: Dialect,
  allModes: readonly Mode[],
  select: (condition: SQL, shape: Shape) => (values: Values) => Promise<Rows>,
) {
  const { id, mode, status, result, hostId, endedAt } = gameStatus;
  // With a parameter in place of `false`, PostgreSQL would not use its partial index.
  const isPublic = sql`${gameStatus.isPrivate} = false`;
  const seats = aliasedTable(players, 'seats');
  const first = (order: typeof asc, ...conditions: (SQL | undefined)[]) =>
    db
      .select({ id })
      .from(gameStatus)
      .where(and(...conditions))
      .orderBy(order(byAge(id)))
      .limit(LIMIT);
  const anySeat = (...conditions: SQL[]) =>
    db
      .select()
      .from(players)
      .where(and(eq(players.gameId, id), ...conditions));

  /** The games of an account's list, and what the viewer may see of them. */
  const isShown = (listing: Listing) =>
    and(
      or(
        isPublic,
        eq(hostId, given('viewerId')),
        exists(anySeat(eq(players.accountId, given('viewerId')))),
        exists(anySeat(eq(players.ownerId, given('viewerId')))),
      ),
      listing.mode ? eq(mode, given('mode')) : inArray(mode, allModes),
      listing.status ? eq(status, listing.status) : undefined,
    );
  // A house bot can have several seats in one game.
  const isFirstSeat = notExists(
    anySeat(eq(players.accountId, seats.accountId), lt(players.seat, seats.seat)),
  );
  const isBetweenPlayers = sql`${db
    .select({ count: count() })
    .from(players)
    .where(and(eq(players.gameId, id), isNull(players.botLevel)))} > 1`;
  const modesOf = (listing: Listing) => (listing.mode ? [given('mode')] : allModes);

  const latestFirst = [desc(endedAt), desc(id)];

  function idsByEnding(listing: Listing): SQL {
    const isDue = and(
      // Likewise, the partial indexes need the word itself.
      sql`${result} <> 'ABANDONED'`,
      listing.byEnding?.before
        ? sql`(${endedAt}, ${id}) < (${given('endedAt')}, ${given('id')})`
        : undefined,
    );
    const latest = (...conditions: (SQL | undefined)[]) =>
      db
        .select({ id, endedAt })
        .from(gameStatus)
        .where(and(isDue, ...conditions))
        .orderBy(...latestFirst)
        .limit(LIMIT);
    if (listing.tournamentId !== undefined) {
      const hasStatus = listing.status ? eq(status, listing.status) : undefined;
      return mergedByEnding([
        latest(eq(gameStatus.tournamentId, given('tournamentId')), hasStatus),
      ]);
    }
    if (!listing.of) {
      return mergedByEnding(
        (listing.status ? [listing.status] : OVER).flatMap((oneStatus) =>
          modesOf(listing).map((one) => latest(isPublic, eq(status, oneStatus), eq(mode, one))),
        ),
      );
    }
    // A seat does not know when its game ended, so this sorts all of the account's games.
    const played = db
      .select({ id, endedAt })
      .from(seats)
      .crossJoin(gameStatus)
      .where(
        and(
          eq(seats.accountId, given('accountId')),
          eq(id, seats.gameId),
          isDue,
          isFirstSeat,
          isShown(listing),
        ),
      )
      .orderBy(...latestFirst)
      .limit(LIMIT);
    return mergedByEnding([played, latest(eq(hostId, given('accountId')), isShown(listing))]);
  }

  function idsFor(listing: Listing): SQL {
    const isFinished = listing.onlyFinished ? ne(result, 'ABANDONED') : undefined;
    const isOlder = (column: SQLWrapper) =>
      listing.olderThan ? lt(byAge(column), given('olderThan')) : undefined;
    if (listing.tournamentId !== undefined) {
      const isOlderGame = listing.olderThan ? lt(id, given('olderThan')) : undefined;
      const hasStatus = listing.status ? eq(status, listing.status) : undefined;
      const games = db
        .select({ id })
        .from(gameStatus)
        .where(
          and(
            eq(gameStatus.tournamentId, given('tournamentId')),
            hasStatus,
            isFinished,
            isOlderGame,
          ),
        );
      return merged([games.orderBy(desc(id)).limit(LIMIT)], desc);
    }
    if (!listing.of) {
      // One walk for each status and mode, so that a rare pair costs no more than a common one.
      const statuses = listing.status ? [listing.status] : listing.onlyFinished ? OVER : STATUSES;
      const isWanted = and(isFinished, listing.onlyBetweenPlayers ? isBetweenPlayers : undefined);
      const lists = statuses.flatMap((oneStatus) =>
        modesOf(listing).map((oneMode) =>
          first(desc, isPublic, eq(status, oneStatus), eq(mode, oneMode), isWanted, isOlder(id)),
        ),
      );
      return merged(lists, desc);
    }
    const isWanted = and(isShown(listing), isFinished);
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
      .limit(LIMIT);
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
      const { mode, status, onlyFinished, of, olderThan, tournamentId, byEnding } = listing;
      const { onlyBetweenPlayers, withoutBoards } = listing;
      const filters = [mode, onlyFinished, onlyBetweenPlayers, of, tournamentId !== undefined];
      const paging = [olderThan, byEnding, byEnding?.before];
      const shape = [status, ...[...filters, ...paging, withoutBoards].map(Boolean)].join();
      const query =
        queries.get(shape) ??
        (byEnding
          ? select(isIn(id, idsByEnding(listing)), { order: latestFirst, withoutBoards })
          : select(isIn(id, idsFor(listing)), { withoutBoards }));
      queries.set(shape, query);
      return query({ ...listing, ...of, ...byEnding?.before });
    },
    openTables: ({ isRunning, ...values }: OpenTables) =>
      (isRunning ? runningTables : waitingTables)(values),
  };
}
