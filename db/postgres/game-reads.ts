import { and, desc, eq, exists, gt, isNull, not, sql } from 'drizzle-orm';
import { unionAll } from 'drizzle-orm/pg-core';
import type { Game, Status } from '../../api/engine/table/game.ts';
import { eventFrom, gameFrom } from '../rows.ts';
import type { GameStore, Listing } from '../store.ts';
import { attempt, type Session } from './connection.ts';
import { isCandidate, isPublic } from './listing.ts';
import { byAge } from './order.ts';
import { ratingReads } from './commit/ratings.ts';
import { nested } from './records.ts';
import { board, events, gameStatus, highScores, players, requests, wins } from './tables.ts';

const given = sql.placeholder;

/** One statement reads all of a game, so that it cannot see half of another node's move. */
const wholeGames = ({ db }: Session) =>
  db
    .select({
      row: gameStatus,
      seated: nested(players, 'game = game_status.id', 'player_number'),
      cells: nested(board, 'game = game_status.id', 'player, coordinate'),
    })
    .from(gameStatus);

function prepareStatements(session: Session) {
  const { db } = session;
  const ids = () => db.select({ id: gameStatus.id }).from(gameStatus);
  const publicTables = (status: Status) =>
    ids()
      .where(
        and(
          isPublic,
          eq(gameStatus.status, status),
          eq(gameStatus.mode, given('mode')),
          status === 'STARTED' ? undefined : isNull(gameStatus.rematchOf),
        ),
      )
      .orderBy(byAge('id'))
      .limit(given('limit'));
  const seat = db
    .select()
    .from(players)
    .where(
      and(
        eq(players.gameId, gameStatus.id),
        eq(players.accountId, given('accountId')),
        not(players.hasLeft),
      ),
    );
  return {
    game: wholeGames(session)
      .where(eq(gameStatus.id, given('id')))
      .prepare('game'),
    events: db
      .select()
      .from(events)
      .where(and(eq(events.gameId, given('id')), gt(events.version, given('afterVersion'))))
      .orderBy(events.version)
      .limit(given('limit'))
      .prepare('events'),
    receipt: db
      .select()
      .from(requests)
      .where(
        and(eq(requests.accountId, given('accountId')), eq(requests.requestId, given('requestId'))),
      )
      .prepare('receipt'),
    wins: db
      .select()
      .from(wins)
      .where(and(eq(wins.accountId, given('accountId')), eq(wins.mode, given('mode'))))
      .prepare('wins'),
    byCode: ids()
      .where(eq(gameStatus.code, given('code')))
      .orderBy(desc(gameStatus.id))
      .limit(1)
      .prepare('by_code'),
    rematch: ids()
      .where(eq(gameStatus.rematchOf, given('id')))
      .prepare('rematch'),
    waitingTables: unionAll(publicTables('NOT_ACTIVE'), publicTables('INITIALIZED'))
      .orderBy(sql`id`)
      .limit(given('limit'))
      .prepare('waiting_tables'),
    runningTables: publicTables('STARTED').prepare('running_tables'),
    // Unnamed, so planned for each account: from its seats if they are few, or else from the
    // unfinished games, and not from all that a bot ever played.
    runningGames: ids()
      .where(and(isNull(gameStatus.result), eq(gameStatus.status, 'STARTED'), exists(seat)))
      .orderBy(gameStatus.id)
      .prepare(''),
    highScores: db
      .select()
      .from(highScores)
      .orderBy(desc(highScores.share), highScores.at)
      .limit(given('limit'))
      .prepare('high_scores'),
  };
}

async function list(session: Session, listing: Listing): Promise<Game[]> {
  const found = await wholeGames(session)
    .where(isCandidate(session, listing))
    .orderBy(desc(gameStatus.id))
    .limit(listing.limit);
  return found.flatMap(({ row, seated, cells }) => {
    try {
      return [gameFrom(row, seated, cells)];
    } catch {
      // `load` meets the same fault, and reports it.
      return [];
    }
  });
}

export function gameReads(session: Session): Omit<GameStore, 'commit' | 'restartClocks'> {
  const statements = prepareStatements(session);

  type Name = keyof typeof statements;
  type Rows<N extends Name> = Awaited<ReturnType<(typeof statements)[N]['execute']>>;
  const read = <N extends Name>(name: N, values: Record<string, unknown>) =>
    attempt<unknown>(() => statements[name].execute(values)) as Promise<Rows<N>>;

  return {
    ...ratingReads(session),
    async load(id) {
      const [found] = await read('game', { id });
      return found ? gameFrom(found.row, found.seated, found.cells) : null;
    },
    list: (listing) => attempt(() => list(session, listing)),
    events: async (id, afterVersion, limit) =>
      (await read('events', { id, afterVersion, limit })).map(eventFrom),
    receipt: async (accountId, requestId) =>
      (await read('receipt', { accountId, requestId }))[0] ?? null,
    wins: async (accountId, mode) => (await read('wins', { accountId, mode }))[0]?.count ?? 0,
    highScores: (limit) => read('highScores', { limit }),
    idByCode: async (code) => (await read('byCode', { code }))[0]?.id ?? null,
    idOfRematch: async (id) => (await read('rematch', { id }))[0]?.id ?? null,
    async idsOfOpenTables({ mode, isRunning, limit }) {
      const tables = await read(isRunning ? 'runningTables' : 'waitingTables', { mode, limit });
      return tables.map(({ id }) => id);
    },
    idsOfRunningGames: async (accountId) =>
      (await read('runningGames', { accountId })).map(({ id }) => id),
  };
}
