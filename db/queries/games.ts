import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { GameTypes } from '../../api/engine/game-type.ts';
import type { Cell } from '../../api/engine/row-mapping.ts';
import { eventFrom, gameFrom } from '../rows.ts';
import type { GameStore } from '../store.ts';
import { type Dialect, LIMIT, nested } from './dialect.ts';
import { listingQueries, type Shape } from './listing.ts';
import { participationQueries } from './participation.ts';
import { rankingQueries } from './rankings.ts';
import { recordingQueries } from './recordings.ts';

const given = sql.placeholder;

const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

export function gameReads(dialect: Dialect, types: GameTypes): Omit<GameStore, 'commit'> {
  const { db, prepare } = dialect;
  const { board, events, gameStatus, players, requests, wins } = dialect.tables;
  const { id } = gameStatus;

  /** One statement reads all of a game, so that it cannot see half of a move. */
  const wholeGames = (condition: SQL, { order = [desc(id)], withoutBoards }: Shape = {}) =>
    prepare(
      db
        .select({
          row: gameStatus,
          seated: nested(dialect, players, 'game = game_status.id', 'player_number'),
          cells: withoutBoards
            ? sql`0`.mapWith((): Cell[] => [])
            : nested(dialect, board, 'game = game_status.id', 'player, coordinate'),
        })
        .from(gameStatus)
        .where(condition)
        .orderBy(...order),
    );
  const game = wholeGames(eq(id, given('id')));
  const { list, openTables } = listingQueries(dialect, types.modes, wholeGames);

  const ids = () => db.select({ id }).from(gameStatus);
  const byCode = prepare(
    ids()
      .where(eq(gameStatus.code, given('code')))
      .orderBy(desc(id))
      .limit(1),
  );
  const rematch = prepare(
    ids()
      .where(eq(gameStatus.rematchOf, given('id')))
      .orderBy(desc(id))
      .limit(1),
  );
  const eventsAfter = prepare(
    db
      .select()
      .from(events)
      .where(and(eq(events.gameId, given('id')), gt(events.version, given('afterVersion'))))
      .orderBy(events.version)
      .limit(LIMIT),
  );
  const receipt = prepare(
    db
      .select()
      .from(requests)
      .where(
        and(eq(requests.accountId, given('accountId')), eq(requests.requestId, given('requestId'))),
      ),
  );
  const winsOf = prepare(
    db
      .select()
      .from(wins)
      .where(and(eq(wins.accountId, given('accountId')), eq(wins.mode, given('mode')))),
  );

  return {
    ...participationQueries(dialect, types.modes),
    ...rankingQueries(dialect),
    ...recordingQueries(dialect),
    async load(id) {
      const [found] = await game({ id });
      return found ? gameFrom(types, found) : null;
    },
    list: async (listing) =>
      (await list(listing)).flatMap((found) => {
        try {
          return [gameFrom(types, found)];
        } catch {
          // Whoever loads that one game meets the fault, and it is logged then.
          return [];
        }
      }),
    events: async (id, afterVersion, limit) =>
      (await eventsAfter({ id, afterVersion, limit })).map(eventFrom),
    receipt: async (accountId, requestId) => (await receipt({ accountId, requestId }))[0] ?? null,
    wins: async (accountId, mode) => (await winsOf({ accountId, mode }))[0]?.count ?? 0,
    idByCode: async (code) => (await byCode({ code }))[0]?.id ?? null,
    idOfRematch: async (id) => (await rematch({ id }))[0]?.id ?? null,
    idsOfOpenTables: async (wanted) => idsOf(await openTables(wanted)),
  };
}
