import { and, eq, exists, inArray, isNotNull, isNull, lt, or, sql } from 'drizzle-orm';
import type { GameTypes } from '../../../api/engine/game-type.ts';
import type { Overdue } from '../../cluster.ts';
import { attempt, type Session } from '../connection.ts';
import { gameStatus, players } from '../tables.ts';
import { roundLock } from './membership.ts';

/** Each query walks the unfinished games. */
export function overdueOn({ db }: Session, types: GameTypes): Overdue {
  const realTimeModes = [...types.realTimeModes];
  const turnBasedModes = types.modes.filter((each) => !realTimeModes.includes(each));
  const { id, version, deadline, mode, playerTurn } = gameStatus;
  const isUnfinished = isNull(gameStatus.result);
  const before = sql.placeholder('before');
  const turnBased = (...conditions: Parameters<typeof and>) =>
    db
      .select({ id, version, deadline })
      .from(gameStatus)
      .where(and(isUnfinished, inArray(mode, turnBasedModes), ...conditions));

  // A row that is locked is being moved on by another node at this moment.
  const startsLater = sql`${deadline} - ${gameStatus.clockMs} > ${sql.placeholder('after')}`;
  const clocks = turnBased(or(lt(deadline, before), startsLater))
    .for('no key update', { skipLocked: true })
    .prepare('overdue_clocks');

  // While it is nobody's turn, only the rules can tell whether a bot has yet to act.
  const mayAct = or(isNull(playerTurn), eq(players.seat, playerTurn));
  const bot = db
    .select()
    .from(players)
    .where(and(eq(players.gameId, id), isNotNull(players.botLevel), mayAct));
  const bots = turnBased(
    eq(gameStatus.status, 'STARTED'),
    lt(gameStatus.lastChange, before),
    exists(bot),
  ).prepare('overdue_bots');

  // The lock is tried in the select list, so for no row but those that are wanted.
  const isFree = sql<boolean>`pg_try_advisory_xact_lock_shared(${sql.raw(roundLock('id'))})`;
  const rounds = db
    .select({ id, isFree })
    .from(gameStatus)
    .where(and(isUnfinished, inArray(mode, realTimeModes)))
    .prepare('round_locks');

  return {
    clocks: (ended, after) => attempt(() => clocks.execute({ before: ended, after })),
    houseBots: (time) => attempt(() => bots.execute({ before: time })),
    rounds: async () =>
      (await attempt(() => rounds.execute())).flatMap((round) => (round.isFree ? round.id : [])),
  };
}
