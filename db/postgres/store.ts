import type { GameTypes } from '../../api/engine/game-type.ts';
import { isOutage } from '../errors.ts';
import { accountStore } from '../queries/accounts.ts';
import { exportStore } from '../queries/exports.ts';
import { gameReads } from '../queries/games.ts';
import { tournamentStore } from '../queries/tournaments.ts';
import type { OnTransaction, Store } from '../store.ts';
import { GROUPS_AT_ONCE } from './commit/commit-group.ts';
import { committer, type Timed } from './commit/commit.ts';
import { connect, type Postgres } from './connection.ts';
import { postgresDialect } from './dialect.ts';
import { migrate } from './migrate.ts';

/** It changes nothing, but a standby or a read-only database refuses it. */
const PROBE = 'update game_status set version = version where false';

const CONNECTIONS = 10;

interface PostgresStore extends Store {
  readonly postgres: Postgres;
}

/** Opens a database that other nodes may be using too, and migrates it as needed. */
export async function openPostgres(
  url: string,
  types: GameTypes,
  onTransaction?: OnTransaction,
): Promise<PostgresStore> {
  await migrate(url);
  const postgres = connect(url, CONNECTIONS);
  // Moves have connections of their own, so that they never queue behind reads.
  const forMoves = connect(url, GROUPS_AT_ONCE);
  // Now, and not in the rush of the first clients.
  await forMoves.query('select');

  const timed: Timed = async (write) => {
    const start = performance.now();
    try {
      const result = await write();
      onTransaction?.(performance.now() - start, null);
      return result;
    } catch (failure) {
      if (isOutage(failure)) onTransaction?.(performance.now() - start, failure);
      throw failure;
    }
  };

  const untimed = postgresDialect(postgres);
  const dialect: typeof untimed = { ...untimed, write: (all) => timed(() => untimed.write(all)) };
  const reads = gameReads(dialect, types);
  const commit = committer(postgres, forMoves, timed, reads.receipt);
  const underWay = new Set<Promise<unknown>>();
  return {
    postgres,
    accounts: accountStore(dialect),
    games: {
      ...reads,
      commit(change) {
        const done = commit(change).finally(() => underWay.delete(done));
        underWay.add(done);
        return done;
      },
    },
    tournaments: tournamentStore(dialect, types),
    exports: exportStore(dialect, types),
    async probe() {
      await timed(() => postgres.query(PROBE));
    },
    async close() {
      await Promise.allSettled(underWay);
      await Promise.all([postgres.close(), forMoves.close()]);
    },
  };
}
