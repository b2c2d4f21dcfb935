// The two forms of an installation. Each opens a node's store and cluster, and runs SQL beside them.
import Database from 'better-sqlite3';
import { describe, test } from 'vitest';
import { localCluster } from '../../api/runtime/cluster/local.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { SimulatedCluster } from '../rig/simulated-cluster.ts';
import { it } from '../rig/with-servers.ts';
import { types } from './world.ts';

/** The store goes by the real pace of moves, which no seed decides. Here each seems a second after the last. */
function neverBusy() {
  let seconds = 0;
  return { time: { uptime: () => 1000 * seconds++ } };
}

/**
 * The file is closed when the server goes down, and opened again when it returns. A lock keeps the
 * closing from folding the journal, so that the next start finds it as a crash would leave it.
 */
function alone(time, seed) {
  const usesJournal = seed % 3 === 0;
  const file = scratchDatabase();
  return {
    nodeCount: 1,
    network: null,
    usesJournal,
    async join() {
      const journal = usesJournal ? { time, isAlwaysUsed: true } : neverBusy();
      this.store = await openSqlite(file, types, { journal });
      return { ...localCluster(this.store.restartClocks), close: () => this.close() };
    },
    sql(text) {
      new Database(file).exec(text).close();
    },
    async close() {
      const locker = usesJournal ? new Database(file).exec('begin immediate') : null;
      await this.store?.close();
      locker?.close();
      this.store = null;
    },
  };
}

/** The nodes share one pool of connections, which makes no difference to what they read or write. */
async function several(database, time) {
  const store = await openPostgres(database, types);
  const network = new SimulatedCluster(time, { deliversAtOnce: false });
  return {
    nodeCount: 3,
    network,
    store,
    join: () => network.join(store.postgres, types),
    sql: (text) => store.postgres.query(text),
    close: () => store.close(),
  };
}

/** Their tests are given `form`, which opens a new installation for a given clock and seed. */
export const ALONE = test.extend({ form: ({ task }, use) => use(task && alone) });
export const SEVERAL = it.extend({
  form: ({ emptyDatabase }, use) => use(async (time) => several(await emptyDatabase(), time)),
});

export function onBothForms(suite) {
  describe('one server on SQLite', () => suite(ALONE));
  describe('three nodes on PostgreSQL', () => suite(SEVERAL));
}
