import { and, desc, eq, exists, lt, ne, not, or, type SQL, sql } from 'drizzle-orm';
import { alias, unionAll } from 'drizzle-orm/pg-core';
import { modes } from '../../api/games/index.ts';
import type { Status } from '../../api/engine/table/game.ts';
import type { Listing } from '../store.ts';
import type { Session } from './connection.ts';
import { byAge } from './order.ts';
import { gameStatus, players } from './tables.ts';

const STATUSES: readonly Status[] = ['NOT_ACTIVE', 'INITIALIZED', 'STARTED', 'ENDED', 'ABORTED'];

export const isPublic = not(gameStatus.isPrivate);

/** With `in`, PostgreSQL may walk all games from the newest and look for each in the list. */
const isAmong = (ids: SQL) => sql`${gameStatus.id} = any(array${ids})`;

const seats = alias(players, 'seats');

/** The newest few of each status and mode, so that a rare pair costs no more than a common one. */
function publicGames({ mode, status, onlyFinished, limit }: Listing, wanted: SQL | undefined) {
  const statuses = status ? [status] : STATUSES.slice(onlyFinished ? -2 : 0);
  return sql`(select newest.id
    from unnest(${sql.param(statuses)}::text[]) as statuses(one),
      unnest(${sql.param(mode ? [mode] : Object.keys(modes))}::text[]) as modes(one),
      lateral (select id from game_status
        where ${and(isPublic, wanted)} and status = statuses.one and mode = modes.one
        order by ${byAge('id')} desc limit ${limit}) as newest)`;
}

/** A condition that few games meet, among them the newest that the listing asks for. */
export function isCandidate({ db }: Session, listing: Listing) {
  const { mode, status, onlyFinished, of, olderThan, limit } = listing;
  const narrowed = onlyFinished ? ne(gameStatus.result, 'ABANDONED') : undefined;
  const isOlder = (column: 'id' | 'game') => (olderThan ? lt(byAge(column), olderThan) : undefined);
  if (!of) return isAmong(publicGames(listing, and(narrowed, isOlder('id'))));

  const { accountId, viewerId } = of;
  const seatOf = (id: string) =>
    db
      .select()
      .from(players)
      .where(and(eq(players.gameId, gameStatus.id), eq(players.accountId, id)));
  const wanted = and(
    viewerId === null
      ? isPublic
      : or(isPublic, eq(gameStatus.hostId, viewerId), exists(seatOf(viewerId))),
    mode ? eq(gameStatus.mode, mode) : undefined,
    status ? eq(gameStatus.status, status) : undefined,
    narrowed,
  );
  const played = db
    .selectDistinctOn([byAge('game')], { id: seats.gameId })
    .from(seats)
    .innerJoin(gameStatus, eq(gameStatus.id, seats.gameId))
    .where(and(eq(seats.accountId, accountId), isOlder('game'), wanted))
    .orderBy(desc(byAge('game')))
    .limit(limit);
  const hosted = db
    .select({ id: gameStatus.id })
    .from(gameStatus)
    .where(and(eq(gameStatus.hostId, accountId), isOlder('id'), wanted))
    .orderBy(desc(byAge('id')))
    .limit(limit);
  return isAmong(sql`${unionAll(played, hosted)}`);
}
