// Which unfinished games accounts have a part in.
import { and, desc, eq, exists, inArray, isNull, not, or, type SQL, sql } from 'drizzle-orm';
import type { Mode } from '../../api/engine/game-type.ts';
import type { GameStore } from '../store.ts';
import { type Dialect, LIMIT } from './dialect.ts';

const given = sql.placeholder;

/** Up to this many games, it is quicker to look at all of an account's than at all unfinished ones. */
const FEW_GAMES = 100;

type Queries = Pick<GameStore, 'idsOfRunningGames' | 'idsOfInvitations' | 'unfinishedGamesOf'>;

export function participationQueries(dialect: Dialect, modes: readonly Mode[]): Queries {
  const { db, prepare, isIn, list, items } = dialect;
  const { gameStatus, invitations, players } = dialect.tables;
  const { id, status, keptSeats } = gameStatus;
  const accountIds = items(given('accountIds'));

  const seated = sql<number>`(select count(*) from players
    where game = game_status.id and not has_left)`;

  // Each starts from the unfinished games, or from the accounts' rows if those are fewer.
  const unfinished = (...conditions: (SQL | undefined)[]) =>
    prepare(
      db
        .select({ id, status, keptSeats, seated })
        .from(gameStatus)
        .where(and(isNull(gameStatus.result), inArray(gameStatus.mode, modes), ...conditions))
        .orderBy(id),
      { isPlannedEachTime: true },
    );
  const hasSeat = (isTheirs: SQL) =>
    exists(
      db
        .select()
        .from(players)
        .where(and(eq(players.gameId, id), isTheirs, not(players.hasLeft))),
    );
  const isRunning = eq(status, 'STARTED');
  const hostsOrPlays = or(
    isIn(gameStatus.hostId, accountIds),
    hasSeat(isIn(players.accountId, accountIds)),
  );
  const invitedTo = db.select({ id: invitations.gameId }).from(invitations);

  const runningOfOne = unfinished(isRunning, hasSeat(eq(players.accountId, given('accountId'))));
  const running = unfinished(isRunning, hostsOrPlays);
  const waiting = unfinished(inArray(status, ['NOT_ACTIVE', 'INITIALIZED']), hostsOrPlays);
  const invited = unfinished(isIn(id, invitedTo.where(isIn(invitations.accountId, accountIds))));
  const among = unfinished(isIn(id, items(given('gameIds'))), hostsOrPlays);
  const somePlayed = prepare(
    db
      .select({ id: players.gameId })
      .from(players)
      .where(eq(players.accountId, given('accountId')))
      .limit(LIMIT),
  );
  const someHosted = prepare(
    db
      .select({ id })
      .from(gameStatus)
      .where(eq(gameStatus.hostId, given('accountId')))
      .limit(LIMIT),
  );

  async function playedOrHosted(ids: readonly string[]) {
    const values = { accountIds: list(ids), accountId: ids[0], limit: FEW_GAMES };
    if (ids.length === 1) {
      const own = [...(await somePlayed(values)), ...(await someHosted(values))];
      if (own.length === 0) return [];
      if (own.length < FEW_GAMES)
        return among({ ...values, gameIds: list(own.map((row) => row.id)) });
    }
    return [...(await waiting(values)), ...(await running(values))];
  }

  const newestInvitations = prepare(
    db
      .select({ id })
      .from(invitations)
      .innerJoin(gameStatus, eq(id, invitations.gameId))
      .where(and(eq(invitations.accountId, given('accountId')), inArray(gameStatus.mode, modes)))
      .orderBy(desc(invitations.gameId))
      .limit(LIMIT),
  );

  return {
    idsOfRunningGames: async (accountId) =>
      (await runningOfOne({ accountId })).map((row) => row.id),
    idsOfInvitations: async (accountId, limit) =>
      (await newestInvitations({ accountId, limit })).map((row) => row.id),
    async unfinishedGamesOf(ids) {
      // In the order in which a game goes through them, so that none slips between two queries.
      const rows = [...(await invited({ accountIds: list(ids) })), ...(await playedOrHosted(ids))];
      const stages = new Map(
        rows.map((row) => [row.id, JSON.stringify([row.status, row.seated, row.keptSeats])]),
      );
      return [...stages].map(([id, stage]) => ({ id, stage }));
    },
  };
}
