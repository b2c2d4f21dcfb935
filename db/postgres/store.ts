import type { OnCommit } from '../sqlite/writer/commit-group.ts';
import type { Store } from '../store.ts';
import { accountStore } from './accounts.ts';
import { GROUPS_AT_ONCE } from './commit/commit-group.ts';
import { attempt, connect, type Postgres, PostgresFailure } from './connection.ts';
import { gameReads } from './game-reads.ts';
import { gameWrites, type Timed } from './commit/commit.ts';
import { migrate } from './migrate.ts';

/** It changes nothing, but a standby or a read-only database refuses it. */
const PROBE = 'update game_status set version = version where false';

const CONNECTIONS = 10;

export interface PostgresStore extends Store {
  readonly postgres: Postgres;
}

/** Opens a database that other nodes may be using too, and migrates it as needed. */
export async function openPostgres(url: string, onCommit?: OnCommit): Promise<PostgresStore> {
  await migrate(url);
  const postgres = connect(url, CONNECTIONS);
  // Moves have connections of their own, so that they never queue behind reads.
  const forMoves = connect(url, GROUPS_AT_ONCE);
  // Now, and not in the rush of the first clients.
  await forMoves.query('select');

  const timed: Timed = async (write) => {
    const start = performance.now();
    try {
      const result = await attempt(write);
      onCommit?.(performance.now() - start, null);
      return result;
    } catch (failure) {
      const isOutage = failure instanceof PostgresFailure && failure.isOutage;
      if (isOutage) onCommit?.(performance.now() - start, failure);
      throw failure;
    }
  };

  const reads = gameReads(postgres);
  const writes = gameWrites(postgres, forMoves, timed, reads.receipt);
  const underWay = new Set<Promise<unknown>>();
  return {
    postgres,
    accounts: accountStore(postgres, timed),
    games: {
      ...reads,
      ...writes,
      commit(commit) {
        const done = writes.commit(commit).finally(() => underWay.delete(done));
        underWay.add(done);
        return done;
      },
    },
    async probe() {
      await timed(() => postgres.query(PROBE));
    },
    async close() {
      await Promise.allSettled(underWay);
      await Promise.all([postgres.close(), forMoves.close()]);
    },
  };
}
