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
import { alias } from 'drizzle-orm/sqlite-core';
import type { Game } from '../../api/games/table/game.ts';
import { eventFrom, gameFrom, type GameRow } from '../rows.ts';
import type { GameStore, Listing } from '../store.ts';
import { attempt, type Connection } from './connection.ts';
import { ratingReads } from './ratings.ts';
import { board, events, gameStatus, highScores, players, requests, wins } from './tables.ts';

const given = sql.placeholder;

const seats = alias(players, 'seats');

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

  /** Reads the rest of these games at once, and gives the way to put each together. */
  function assembler(rows: readonly GameRow[]): (row: GameRow) => Game {
    const ids = JSON.stringify(rows.map((row) => row.id));
    const seated = byGame(statements.players.all({ ids }));
    const cells = byGame(statements.cells.all({ ids }));
    return (row) => gameFrom(row, seated.get(row.id) ?? [], cells.get(row.id) ?? []);
  }

  function load(id: string): Game | null {
    const row = statements.game.get({ id });
    return row ? assembler([row])(row) : null;
  }

  function visibleTo(viewerId: string | null) {
    const isPublic = eq(gameStatus.isPrivate, false);
    if (viewerId === null) return isPublic;
    const seat = db.select().from(players).where(seatOf(viewerId));
    return or(isPublic, eq(gameStatus.hostId, viewerId), exists(seat));
  }

  /** Each query walks an index from the newest game, however many the account has had. */
  function idsOf(accountId: string, wanted: SQL | undefined, limit: number): string[] {
    const played = db
      .select({ id: seats.gameId })
      .from(seats)
      .crossJoin(gameStatus)
      .where(and(eq(seats.accountId, accountId), eq(gameStatus.id, seats.gameId), wanted))
      .orderBy(desc(seats.gameId))
      .groupBy(seats.gameId);
    const hosted = db
      .select({ id: gameStatus.id })
      .from(gameStatus)
      .where(and(eq(gameStatus.hostId, accountId), wanted))
      .orderBy(desc(gameStatus.id));
    return [...played.limit(limit).all(), ...hosted.limit(limit).all()].map(({ id }) => id);
  }

  function list({ mode, status, onlyFinished, of, olderThan, limit }: Listing): Game[] {
    const wanted = and(
      visibleTo(of?.viewerId ?? null),
      mode ? eq(gameStatus.mode, mode) : undefined,
      status ? eq(gameStatus.status, status) : undefined,
      onlyFinished ? ne(gameStatus.result, 'ABANDONED') : undefined,
      olderThan ? lt(gameStatus.id, olderThan) : undefined,
    );
    const rows = db
      .select()
      .from(gameStatus)
      .where(of ? inArray(gameStatus.id, idsOf(of.accountId, wanted, limit)) : wanted)
      .orderBy(desc(gameStatus.id))
      .limit(limit)
      .all();
    const assemble = assembler(rows);
    return rows.flatMap((row) => {
      try {
        return [assemble(row)];
      } catch {
        // Whoever loads that one game meets the fault, and it is logged then.
        return [];
      }
    });
  }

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
