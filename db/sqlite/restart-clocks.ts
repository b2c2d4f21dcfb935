import { and, eq, exists, inArray, isNotNull, sql } from 'drizzle-orm';
import type { InterruptedGame } from '../cluster.ts';
import type { Dialect } from '../queries/dialect.ts';
import { gameStatus, players } from './tables.ts';

/** Gives every running clock its whole length again, from `now`. */
export async function restartClocks(
  { db, prepare, write }: Dialect,
  now: number,
): Promise<InterruptedGame[]> {
  const { id, mode, hostId, tournamentId, status, clockMs } = gameStatus;
  const isRunning = inArray(status, ['NOT_ACTIVE', 'INITIALIZED', 'STARTED']);
  const deadline = sql<number>`${now} + ${clockMs}`;
  await write([db.update(gameStatus).set({ deadline }).where(isRunning).toSQL()]);
  const houseBots = db
    .select()
    .from(players)
    .where(and(eq(players.gameId, id), isNotNull(players.botLevel)));
  const hasHouseBot = exists(houseBots).mapWith(Boolean);
  return prepare(
    db
      .select({ id, mode, hostId, tournamentId, status, deadline, hasHouseBot })
      .from(gameStatus)
      .where(isRunning),
  )({});
}
