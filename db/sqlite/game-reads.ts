import {
  and,
  desc,
  eq,
  exists,
  gt,
  inArray,
  isNull,
  lt,
  ne,
  or,
  type Placeholder,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Game } from '../../api/games/table/game.ts';
import { eventFrom, gameFrom, type GameRow } from '../rows.ts';
import type { GameStore, Listing } from '../store.ts';
import { attempt, type Connection } from './connection.ts';
import { ratingReads } from './ratings.ts';
import { board, events, gameStatus, highScores, players, requests, wins } from './tables.ts';

const given = sql.placeholder;

const seatOf = (accountId: string | Placeholder) =>
  and(eq(players.gameId, gameStatus.id), eq(players.accountId, accountId));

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
  const theseGames = sql`(select value from json_each(${given('ids')}))`;
  return {
    game: db
      .select()
      .from(gameStatus)
      .where(eq(gameStatus.id, given('id')))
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
              .where(and(seatOf(given('accountId')), eq(players.hasLeft, false))),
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

  function assemble(rows: readonly GameRow[]): Game[] {
    const ids = JSON.stringify(rows.map((row) => row.id));
    const seated = byGame(statements.players.all({ ids }));
    const cells = byGame(statements.cells.all({ ids }));
    return rows.map((row) => gameFrom(row, seated.get(row.id) ?? [], cells.get(row.id) ?? []));
  }

  function visibleTo(viewerId: string | null) {
    const isPublic = eq(gameStatus.isPrivate, false);
    if (viewerId === null) return isPublic;
    const seat = db.select().from(players).where(seatOf(viewerId));
    return or(isPublic, eq(gameStatus.hostId, viewerId), exists(seat));
  }

  function gamesOf(accountId: string) {
    const played = db
      .select({ id: players.gameId })
      .from(players)
      .where(eq(players.accountId, accountId));
    return or(inArray(gameStatus.id, played), eq(gameStatus.hostId, accountId));
  }

  function list({ mode, status, onlyFinished, of, olderThan, limit }: Listing): Game[] {
    const wanted = and(
      visibleTo(of?.viewerId ?? null),
      of && gamesOf(of.accountId),
      mode ? eq(gameStatus.mode, mode) : undefined,
      status ? eq(gameStatus.status, status) : undefined,
      onlyFinished ? ne(gameStatus.result, 'ABANDONED') : undefined,
      olderThan ? lt(gameStatus.id, olderThan) : undefined,
    );
    return assemble(
      db.select().from(gameStatus).where(wanted).orderBy(desc(gameStatus.id)).limit(limit).all(),
    );
  }

  return {
    ...ratingReads(db),
    load: (id) => attempt(() => assemble(statements.game.all({ id }))[0] ?? null),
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
