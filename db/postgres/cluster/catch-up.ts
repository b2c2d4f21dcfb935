import DataLoader from 'dataloader';
import { and, eq, gte, inArray, isNotNull, isNull, max, ne, not, or, sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import type { GameTypes } from '../../../api/engine/game-type.ts';
import type { EndReason } from '../../../api/engine/table/facts.ts';
import type { CatchUp, GameDelta, Revision } from '../../cluster.ts';
import { eventFrom, type EventRow } from '../../rows.ts';
import { attempt, type Session } from '../connection.ts';
import { events, gameStatus, players } from '../tables.ts';

const BATCH = 2000;

/** One statement, so that the events are exactly those that lead to the version. */
const SINCE = `
  select known.place::int, g.id, g.version, g.deadline::float8,
    array(select to_json(e) from events e
      where e.game = g.id and e.version between known.version + 1 and g.version
      order by e.version) as events
  from unnest($1::text[], $2::int[], $3::bigint[])
    with ordinality known (id, version, deadline, place)
  join game_status g on g.id = known.id
  where (g.version, g.deadline) is distinct from (known.version, known.deadline)`;

const REVOKED = `
  select hash from unnest($1::text[]) hash where not exists (select from tokens where token = hash)`;

/** As the index `table_events` has it. */
const isTableEvent = sql`type in ('PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded')`;

/** One parameter, however many there are. */
const anyOf = (values: readonly string[]) => sql`any(${sql.param(values)}::text[])`;

export function catchUpOn({ db, query }: Session, types: GameTypes): CatchUp {
  const lookUps = new DataLoader<Revision, GameDelta | null>(
    async (revisions) => {
      const columns = (['id', 'version', 'deadline'] as const).map((key) =>
        revisions.map((revision) => revision[key]),
      );
      type Row = Revision & { place: number; events: EventRow[] };
      const { rows } = await query<Row>({ name: 'since', text: SINCE }, columns);
      const found = revisions.map((): GameDelta | null => null);
      for (const { place, events: added, ...revision } of rows) {
        found[place - 1] = { ...revision, events: added.map(eventFrom) };
      }
      return found;
    },
    { cache: false, maxBatchSize: BATCH },
  );

  const { id, status, mode, result } = gameStatus;
  const idsIn = async (rows: PromiseLike<{ id: string }[]>) =>
    (await attempt(() => rows)).map((row) => row.id);

  return {
    changesSince: (revision) => lookUps.load(revision),

    runningGamesOf: (accountIds) =>
      idsIn(
        db
          .selectDistinct({ id })
          .from(gameStatus)
          .innerJoin(players, eq(players.gameId, id))
          .where(
            and(
              isNull(result),
              eq(status, 'STARTED'),
              inArray(mode, types.modes),
              eq(players.accountId, anyOf(accountIds)),
              not(players.hasLeft),
            ),
          ),
      ),

    tablesChanged(modes, since) {
      const isWanted = and(not(gameStatus.isPrivate), inArray(mode, modes));
      const isSeating = or(
        ne(events.type, 'PlayerLeft'),
        ne(status, 'STARTED'),
        inArray(mode, types.realTimeModes),
      );
      const changed = db
        .select({ id, version: max(events.version).mapWith(Number) })
        .from(events)
        .innerJoin(gameStatus, eq(events.gameId, id))
        .where(and(isTableEvent, gte(events.at, since), isWanted, isSeating))
        .groupBy(id);
      // A table that opens with nobody seated has no event.
      const empty = db
        .select({ id, version: gameStatus.version })
        .from(gameStatus)
        .where(and(isWanted, eq(status, 'NOT_ACTIVE'), gte(gameStatus.createdAt, since)));
      return attempt(() => union(empty, changed));
    },

    finishedAmong: (ids) =>
      attempt(() =>
        db
          .select({ id, reason: sql<EndReason>`${result}` })
          .from(gameStatus)
          .where(and(eq(id, anyOf(ids)), isNotNull(result))),
      ),

    revokedAmong: async (hashes) =>
      (await query<{ hash: string }>(REVOKED, [hashes])).rows.map(({ hash }) => hash),
  };
}
