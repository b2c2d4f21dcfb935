import { setImmediate } from 'node:timers/promises';
import { and, desc, eq, exists, inArray, lt, ne, not, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { GameTypes } from '../../api/engine/game-type.ts';
import type { TournamentDelta, TournamentStore } from '../tournament-store.ts';
import { type Dialect, nested, required } from './dialect.ts';

const given = sql.placeholder;

/** Drizzle takes a few milliseconds to build a statement of this many. */
const ROWS_A_STATEMENT = 100;

function inBatches<Row>(rows: readonly Row[]): Row[][] {
  const count = Math.ceil(rows.length / ROWS_A_STATEMENT);
  return Array.from({ length: count }, (_, n) =>
    rows.slice(n * ROWS_A_STATEMENT, (n + 1) * ROWS_A_STATEMENT),
  );
}

const replacing = <Key extends string>(
  table: Record<NoInfer<Key>, SQLiteColumn>,
  keys: readonly Key[],
) => Object.fromEntries(keys.map((key) => [key, sql.raw(`excluded.${table[key].name}`)]));

async function statementsFor({ db, tables }: Dialect, delta: TournamentDelta) {
  const { tournaments, entrants, pairings, results } = tables;
  const { id, version, status, round, entrantCount, isActive } = delta.tournament;
  const stamped = <Row>(rows: readonly Row[]) =>
    inBatches(rows.map((row) => ({ ...row, tournamentId: id, version })));
  const own =
    version === 1
      ? db.insert(tournaments).values(delta.tournament)
      : db
          .update(tournaments)
          .set({ version, status, round, entrantCount, isActive })
          .where(and(eq(tournaments.id, id), eq(tournaments.version, version - 1)));
  const others = [
    ...stamped(delta.entrants).map((rows) =>
      db
        .insert(entrants)
        .values(rows)
        .onConflictDoUpdate({
          target: [entrants.tournamentId, entrants.accountId],
          set: replacing(entrants, [
            'seed',
            'firstRound',
            'status',
            'timedOutAt',
            'isAway',
            'version',
          ]),
        }),
    ),
    ...stamped(delta.pairings).map((rows) =>
      db
        .insert(pairings)
        .values(rows)
        .onConflictDoUpdate({
          target: [pairings.tournamentId, pairings.round, pairings.position],
          set: replacing(pairings, ['gameId', 'aborts', 'version']),
        }),
    ),
    ...stamped(delta.results).map((rows) => db.insert(results).values(rows)),
  ];
  const statements = [required(own)];
  const isLarge =
    delta.entrants.length + delta.pairings.length + delta.results.length > ROWS_A_STATEMENT;
  for (const query of others) {
    // Other games go on while a large round is written out.
    if (isLarge) await setImmediate();
    statements.push(query.toSQL());
  }
  return statements;
}

export function tournamentStore(dialect: Dialect, types: GameTypes): TournamentStore {
  const { db, prepare, write, isIn, list, items } = dialect;
  const { accounts, entrants, gameStatus, pairings, ratings, results, tournaments } =
    dialect.tables;
  const { id, status, hostId } = tournaments;
  const all = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(tournaments)
      .where(and(...conditions));
  // A tournament whose plug-in is missing waits, as its games do.
  const isKnown = inArray(tournaments.mode, types.modes);

  const hasChanged = 'tournament = tournaments.id and version > known.since';
  const changes = prepare(
    db
      .select({
        tournament: tournaments,
        entrants: nested(dialect, entrants, hasChanged, 'seed'),
        pairings: nested(dialect, pairings, hasChanged, 'round, place'),
        results: nested(dialect, results, hasChanged, 'number'),
      })
      .from(tournaments)
      .crossJoin(sql`(select cast(${given('since')} as integer) as since) as known`)
      .where(eq(id, given('id'))),
  );

  const viewer = given('viewerId');
  const hasPart = or(
    eq(hostId, viewer),
    exists(
      db
        .select({ id: accounts.id })
        .from(accounts)
        .crossJoin(entrants)
        .where(
          and(
            or(eq(accounts.id, viewer), eq(accounts.ownerId, viewer)),
            eq(entrants.tournamentId, id),
            eq(entrants.accountId, accounts.id),
            ne(entrants.status, 'REMOVED'),
          ),
        ),
    ),
  );
  const partOf = prepare(all(eq(id, given('id')), hasPart));
  const byIds = prepare(all(isIn(id, items(given('ids')))));
  const byCode = prepare(all(eq(tournaments.code, given('code'))));
  const byRequest = prepare(
    all(eq(hostId, given('hostId')), eq(tournaments.requestId, given('requestId'))),
  );
  const unfinished = prepare(
    all(eq(hostId, given('hostId')), inArray(status, ['OPEN', 'RUNNING']), isKnown),
  );
  const active = prepare(
    db
      .select({ id, status })
      .from(tournaments)
      .where(and(sql`is_active`, isKnown)),
  );
  const progress = prepare(
    db
      .select({ id: gameStatus.id, result: gameStatus.result })
      .from(gameStatus)
      .where(isIn(gameStatus.id, items(given('ids')))),
  );
  const ratingsOf = prepare(
    db
      .select({ accountId: ratings.accountId, rating: ratings.rating })
      .from(ratings)
      .where(and(isIn(ratings.accountId, items(given('ids'))), eq(ratings.mode, given('mode')))),
  );

  return {
    async commit(delta) {
      await write(await statementsFor(dialect, delta));
    },
    changesSince: async (id, since) => (await changes({ id, since }))[0] ?? null,
    list(listing) {
      const query = all(
        isKnown,
        listing.onlyOwn ? hasPart : or(not(tournaments.isPrivate), hasPart),
        listing.status ? eq(status, listing.status) : undefined,
        listing.olderThan ? lt(id, listing.olderThan) : undefined,
      );
      const page = query.orderBy(desc(id)).limit(listing.limit);
      return prepare(page, { isPlannedEachTime: true })({ viewerId: listing.viewerId });
    },
    byIds: (ids) => byIds({ ids: list(ids) }),
    byCode: async (code) => (await byCode({ code }))[0] ?? null,
    byRequest: async (hostId, requestId) => (await byRequest({ hostId, requestId }))[0] ?? null,
    active: () => active({}),
    unfinishedOf: async (hostId) => (await unfinished({ hostId })).map((row) => row.id),
    hasPart: async (id, viewerId) => (await partOf({ id, viewerId })).length > 0,
    progressOf: async (ids) =>
      new Map((await progress({ ids: list(ids) })).map((row) => [row.id, row.result !== null])),
    ratingsOf: async (mode, ids) =>
      new Map(
        (await ratingsOf({ mode, ids: list(ids) })).map((row) => [row.accountId, row.rating]),
      ),
  };
}
