import { and, eq, exists, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import { isRated } from '../../../api/engine/table/rating.ts';
import { type Commit, type GameStore, Overtaken } from '../../store.ts';
import { changesOf, endsGame } from '../../commit-plan.ts';
import { CommitGroup } from './commit-group.ts';
import { type Postgres, PostgresFailure, type Session } from '../connection.ts';
import { rate } from './ratings.ts';
import { write } from './statement.ts';
import { gameStatus, players } from '../tables.ts';

/** Runs one write to the database, and reports on how it went. */
export type Timed = <T>(write: () => PromiseLike<T>) => Promise<T>;

const REQUEST_KEY = 'requests_account_request_id_pk';

/** A bad value, a broken constraint or a row too large: one game's fault, which would only recur. */
const BAD_ROWS = /^(22|23|54)/;

export function gameWrites(
  postgres: Postgres,
  forMoves: Session,
  timed: Timed,
  receipt: GameStore['receipt'],
): Pick<GameStore, 'commit' | 'restartClocks'> {
  const { db } = postgres;
  const group = new CommitGroup((all) => timed(() => write(forMoves, all)));

  function store(commit: Commit): Promise<boolean> {
    const { game } = commit;
    const changes = changesOf(commit);
    if (!endsGame(commit) || !isRated(game)) return group.write(game.charter.id, changes);
    return timed(() =>
      postgres.transaction(async (session) => {
        const isStored = (await write(session, [changes])).size > 0;
        if (isStored) await rate(session, game);
        return isStored;
      }),
    );
  }

  async function commit(commit: Commit): Promise<boolean> {
    try {
      if (await store(commit)) return true;
    } catch (failure) {
      if (!(failure instanceof PostgresFailure)) throw failure;
      if (failure.constraint === REQUEST_KEY) return false;
      throw BAD_ROWS.test(failure.code ?? '') ? new Error(failure.message) : failure;
    }
    // A second look, since the statement cannot see the call of a commit that it waited for.
    const { request, game } = commit;
    if (request && (await receipt(request.accountId, request.requestId))) return false;
    throw new Overtaken(`Game ${game.charter.id} has changed since it was read.`);
  }

  function restartClocks(now: number) {
    const houseBots = db
      .select()
      .from(players)
      .where(and(eq(players.gameId, gameStatus.id), isNotNull(players.botLevel)));
    const running = db
      .select({ id: gameStatus.id })
      .from(gameStatus)
      .where(isNull(gameStatus.result))
      .orderBy(gameStatus.id)
      .for('no key update');
    return db
      .update(gameStatus)
      .set({ deadline: sql`${now} + ${gameStatus.clockMs}` })
      .where(inArray(gameStatus.id, running))
      .returning({
        gameId: gameStatus.id,
        mode: gameStatus.mode,
        hostId: gameStatus.hostId,
        deadline: sql`deadline`.mapWith(Number),
        hasHouseBot: exists(houseBots).mapWith(Boolean),
      });
  }

  return { commit, restartClocks: (now) => timed(() => restartClocks(now)) };
}
