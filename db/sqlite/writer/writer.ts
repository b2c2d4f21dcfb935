import { and, eq, exists, inArray, isNotNull, sql } from 'drizzle-orm';
import type { GameStore, Store } from '../../store.ts';
import { accountWrites, type AccountWrites } from '../../queries/accounts.ts';
import { CommitGroup, type OnCommit } from './commit-group.ts';
import { attempt, type Connection } from '../connection.ts';
import { FileGuard, type FileNews } from '../files/file-guard.ts';
import { ratingWriter } from './ratings.ts';
import { type Plan, stepRunner } from './statements.ts';
import { gameStatus, players } from '../tables.ts';

/** All that writes to the database. Its arguments and results are plain data. */
export interface Writes
  extends AccountWrites, Pick<GameStore, 'restartClocks'>, Pick<Store, 'probe' | 'close'> {
  /** False, with nothing stored, if the plan's request id is used. */
  readonly carryOut: (plan: Plan) => Promise<boolean>;
}

function restartClocks(db: Connection, now: number) {
  const houseBots = db
    .select()
    .from(players)
    .where(and(eq(players.gameId, gameStatus.id), isNotNull(players.botLevel)));
  const running = inArray(gameStatus.status, ['NOT_ACTIVE', 'INITIALIZED', 'STARTED']);
  const deadline = sql<number>`${now} + ${gameStatus.clockMs}`;
  db.update(gameStatus).set({ deadline }).where(running).run();
  return db
    .select({
      gameId: gameStatus.id,
      mode: gameStatus.mode,
      hostId: gameStatus.hostId,
      deadline,
      hasHouseBot: exists(houseBots).mapWith(Boolean),
    })
    .from(gameStatus)
    .where(running)
    .all();
}

export interface WriteListeners {
  readonly onCommit?: OnCommit | undefined;
  readonly onFileNews: (news: FileNews) => void;
}

/** Closing it closes the connection. */
export function writesOn(db: Connection, { onCommit, onFileNews }: WriteListeners): Writes {
  const guard = db.$client.memory ? null : new FileGuard(db.$client, onFileNews);
  const group = new CommitGroup(db, onCommit, () => guard?.loss() ?? null);
  const run = stepRunner(db);
  const rate = ratingWriter(db);
  return {
    ...accountWrites(db, group),
    carryOut: ({ receipt, steps, rated }) =>
      group.write(() => {
        if (receipt && run(receipt) === 0) return false;
        for (const step of steps) run(step);
        if (rated) rate(rated.mode, rated.finishes);
        return true;
      }),
    restartClocks: (now) => group.write(() => restartClocks(db, now)),
    probe: () => group.probe(),
    close: () =>
      attempt(() => {
        group.flush();
        (guard ?? db.$client).close();
      }),
  };
}
