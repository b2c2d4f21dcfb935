import { and, desc, eq, exists, gt, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import type { Game } from '../../api/engine/table/game.ts';
import { eventFrom, gameFrom } from '../rows.ts';
import type { GameStore, Listing } from '../store.ts';
import { attempt, type Connection, listIn } from '../sqlite/connection.ts';
import { lister } from './listing.ts';
import { ratingReads } from '../sqlite/writer/ratings.ts';
import { board, events, gameStatus, highScores, players, requests, wins } from '../sqlite/tables.ts';

const given = sql.placeholder;

function prepareStatements(db: Connection) {
  const ids = () => db.select({ id: gameStatus.id }).from(gameStatus);
  const publicTables = (...conditions: SQL[]) =>
    ids()
      .where(
        and(eq(gameStatus.isPrivate, false), eq(gameStatus.mode, given('mode')), ...conditions),
      )
      .orderBy(gameStatus.id)
      .limit(given('limit'))
      .prepare();
  const theseGames = listIn('ids');
  return {
    games: db
      .select()
      .from(gameStatus)
      .where(inArray(gameStatus.id, theseGames))
      .orderBy(desc(gameStatus.id))
      .prepare(),
    players: db
      .select()
      .from(players)
      .where(inArray(players.gameId, theseGames))
      .orderBy(players.gameId, players.seat)
      .prepare(),
    cells: db.select().from(board).where(inArray(board.gameId, theseGames)).prepare(),
    events: db
      .select()
      .from(events)
      .where(and(eq(events.gameId, given('id')), gt(events.version, given('afterVersion'))))
      .orderBy(events.version)
      .limit(given('limit'))
      .prepare(),
    receipt: db
      .select()
      .from(requests)
      .where(
        and(eq(requests.accountId, given('accountId')), eq(requests.requestId, given('requestId'))),
      )
      .prepare(),
    wins: db
      .select()
      .from(wins)
      .where(and(eq(wins.accountId, given('accountId')), eq(wins.mode, given('mode'))))
      .prepare(),
    byCode: ids()
      .where(eq(gameStatus.code, given('code')))
      .orderBy(desc(gameStatus.id))
      .limit(1)
      .prepare(),
    rematch: ids()
      .where(eq(gameStatus.rematchOf, given('id')))
      .prepare(),
    waitingTables: publicTables(
      inArray(gameStatus.status, ['NOT_ACTIVE', 'INITIALIZED']),
      isNull(gameStatus.rematchOf),
    ),
    runningTables: publicTables(eq(gameStatus.status, 'STARTED')),
    // It starts from the running games, which are few, and not from all that a bot ever played.
    runningGames: ids()
      .where(
        and(
          eq(gameStatus.status, 'STARTED'),
          exists(
            db
              .select()
              .from(players)
              .where(
                and(
                  eq(players.gameId, gameStatus.id),
                  eq(players.accountId, given('accountId')),
                  eq(players.hasLeft, false),
                ),
              ),
          ),
        ),
      )
      .orderBy(gameStatus.id)
      .prepare(),
    highScores: db
      .select()
      .from(highScores)
      .orderBy(desc(highScores.share), highScores.at)
      .limit(given('limit'))
      .prepare(),
  };
}

type CellValues = [string, number, string, string | null, number | null, string, number | null];

/** In the order of the table's columns. A page of games has thousands, and Drizzle maps them slowly. */
function cellFrom([gameId, player, coordinate, ship, shipNumber, state, step]: CellValues) {
  return { gameId, player, coordinate, ship, shipNumber, state, step };
}

function byGame<Row extends { gameId: string }>(rows: readonly Row[]) {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.gameId);
    if (group) group.push(row);
    else groups.set(row.gameId, [row]);
  }
  return groups;
}

export function gameReads(db: Connection): Omit<GameStore, 'commit' | 'restartClocks'> {
  const statements = prepareStatements(db);

  const idsListed = lister(db);
  /** The writing thread may commit between two statements. */
  const atOneInstant = db.$client.transaction((read: () => Game[]) => read());

  /** Reads these games at once, the newest first, and gives the way to put each together. */
  function assemblers(wanted: readonly string[]): (() => Game)[] {
    const ids = JSON.stringify(wanted);
    const seated = byGame(statements.players.all({ ids }));
    const cells = byGame((statements.cells.values({ ids }) as CellValues[]).map(cellFrom));
    return statements.games
      .all({ ids })
      .map((row) => () => gameFrom(row, seated.get(row.id) ?? [], cells.get(row.id) ?? []));
  }

  const load = (id: string) =>
    atOneInstant(() => assemblers([id]).map((make) => make()))[0] ?? null;

  const list = (listing: Listing) =>
    atOneInstant(() =>
      assemblers(idsListed(listing)).flatMap((assemble) => {
        try {
          return [assemble()];
        } catch {
          // Whoever loads that one game meets the fault, and it is logged then.
          return [];
        }
      }),
    );

  return {
    ...ratingReads(db),
    load: (id) => attempt(() => load(id)),
    list: (listing) => attempt(() => list(listing)),
    events: (id, afterVersion, limit) =>
      attempt(() => statements.events.all({ id, afterVersion, limit }).map(eventFrom)),
    receipt: (accountId, requestId) =>
      attempt(() => statements.receipt.get({ accountId, requestId }) ?? null),
    wins: (accountId, mode) => attempt(() => statements.wins.get({ accountId, mode })?.count ?? 0),
    highScores: (limit) => attempt(() => statements.highScores.all({ limit })),
    idByCode: (code) => attempt(() => statements.byCode.get({ code })?.id ?? null),
    idOfRematch: (id) => attempt(() => statements.rematch.get({ id })?.id ?? null),
    idsOfOpenTables({ mode, isRunning, limit }) {
      const tables = isRunning ? statements.runningTables : statements.waitingTables;
      return attempt(() => tables.all({ mode, limit }).map(({ id }) => id));
    },
    idsOfRunningGames: (accountId) =>
      attempt(() => statements.runningGames.all({ accountId }).map(({ id }) => id)),
  };
}
