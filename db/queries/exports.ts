import { and, eq, exists, inArray, not, or, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import type { GameTypes } from '../../api/engine/game-type.ts';
import type { ExportStore, GameFilter } from '../export-store.ts';
import { gameFrom } from '../rows.ts';
import { type Dialect, LIMIT, nested } from './dialect.ts';

const given = sql.placeholder;

const asField = (condition: SQL | undefined) => sql`coalesce(${condition}, false)`.mapWith(Boolean);

/** The condition holds, or the filter of this name is not set. */
const ifSet = (name: keyof GameFilter, condition: (value: SQLWrapper) => SQL | undefined) =>
  or(sql`cast(${given(name)} as text) is null`, condition(given(name)));

export function exportStore(dialect: Dialect, types: GameTypes): ExportStore {
  const { db, prepare, isIn, list, items } = dialect;
  const { board, gameStatus, players, results, tournaments } = dialect.tables;
  const { id, mode, endedAt, tournamentId } = gameStatus;
  const viewer = given('viewerId');
  const hasSeat = (condition: SQL | undefined) =>
    exists(
      db
        .select({ seat: players.seat })
        .from(players)
        .where(and(eq(players.gameId, id), condition)),
    );

  /** `time` is as the index that is to be walked has it. */
  const gamesBy = (time: SQLWrapper, condition?: SQL) =>
    prepare(
      db
        .select({
          id,
          endedAt: sql`${endedAt}`.mapWith(Number),
          tournamentId,
          isMatch: asField(
            and(
              ifSet('mode', (value) => eq(mode, value)),
              ifSet('playerId', (value) => hasSeat(eq(players.accountId, value))),
            ),
          ),
          isVisible: asField(
            or(
              not(gameStatus.isPrivate),
              eq(gameStatus.hostId, viewer),
              hasSeat(or(eq(players.accountId, viewer), eq(players.ownerId, viewer))),
            ),
          ),
        })
        .from(gameStatus)
        .where(
          and(
            // The partial indexes need the word itself.
            sql`${gameStatus.result} <> 'ABANDONED'`,
            // SQLite seeks in an index on an expression only by a plain comparison.
            sql`${time} between ${given('endedAt')} and ${given('until')}`,
            sql`(${time}, ${id}) > (${given('endedAt')}, ${given('id')})`,
            condition,
          ),
        )
        .orderBy(sql`${time}`, id)
        .limit(LIMIT),
    );
  const allGames = gamesBy(sql`(${endedAt} + 0)`);
  const tournamentGames = gamesBy(endedAt, eq(tournamentId, given('tournamentId')));

  const key = {
    endedAt: results.endedAt,
    tournamentId: results.tournamentId,
    round: results.round,
    position: results.position,
    number: results.number,
  };
  const lastKey = Object.keys(key).map((name) => given(name === 'tournamentId' ? 'lastOf' : name));
  const { first, second, outcome } = results;
  const forfeits = prepare(
    db
      .select({
        ...{ ...key, first, second, outcome, mode: tournaments.mode },
        isMatch: asField(
          and(
            ifSet('tournamentId', (value) => eq(results.tournamentId, value)),
            ifSet('mode', (value) => eq(tournaments.mode, value)),
            ifSet('playerId', (value) => or(eq(first, value), eq(second, value))),
          ),
        ),
        isVisible: asField(not(tournaments.isPrivate)),
      })
      .from(results)
      .crossJoin(tournaments)
      .where(
        and(
          sql`${results.gameId} is null`,
          eq(tournaments.id, results.tournamentId),
          sql`${Object.values(key)} > ${lastKey}`,
          sql`${results.endedAt} <= ${given('until')}`,
        ),
      )
      .orderBy(...Object.values(key))
      .limit(LIMIT),
  );

  const wholeGames = prepare(
    db
      .select({
        row: gameStatus,
        seated: nested(dialect, players, 'game = game_status.id', 'player_number'),
        cells: nested(dialect, board, 'game = game_status.id', 'player, coordinate'),
      })
      .from(gameStatus)
      .where(isIn(id, items(given('ids')))),
  );
  const anyFinished = prepare(
    db
      .select({ id })
      .from(gameStatus)
      .where(
        and(
          inArray(gameStatus.status, ['ENDED', 'ABORTED']),
          // With both values named, SQLite can seek to the mode in its index.
          inArray(gameStatus.isPrivate, [false, true]),
          eq(mode, given('mode')),
        ),
      )
      .limit(1),
  );

  return {
    endedGames: ({ after, ...rest }) =>
      (rest.tournamentId === null ? allGames : tournamentGames)({ ...after, ...rest }),
    forfeits: ({ after, ...rest }) => forfeits({ ...after, lastOf: after.tournamentId, ...rest }),
    load: async (ids) =>
      (await wholeGames({ ids: list(ids) })).map((found) => {
        try {
          return gameFrom(types, found);
        } catch {
          const { row, seated } = found;
          const result = row.result && { reason: row.result, winner: row.winner };
          return {
            config: row,
            players: seated,
            result,
            lastChange: row.endedAt ?? row.lastChange,
          };
        }
      }),
    hasFinishedGames: async (mode) => (await anyFinished({ mode })).length > 0,
  };
}
