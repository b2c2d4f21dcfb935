// The two forms of an installation. Each opens a node's store and cluster, and runs SQL beside them.
import Database from 'better-sqlite3';
import { describe, test } from 'vitest';
import { localCluster } from '../../api/runtime/cluster/local.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { types } from '../rig/games.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { SimulatedCluster } from '../rig/simulated-cluster.ts';
import { it } from '../rig/with-servers.ts';

/** The file is closed when the server goes down, and opened again when it returns. */
function alone() {
  const file = scratchDatabase();
  return {
    nodeCount: 1,
    network: null,
    async join() {
      this.store = await openSqlite(file, types);
      return { ...localCluster(this.store.restartClocks), close: () => this.close() };
    },
    sql(text) {
      new Database(file).exec(text).close();
    },
    async close() {
      await this.store?.close();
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
    join: () => network.join(store.postgres),
    sql: (text) => store.postgres.query(text),
    close: () => store.close(),
  };
}

/** Their tests are given `form`, which opens a new installation under a given clock. */
export const ALONE = test.extend({ form: ({ task }, use) => use(task && alone) });
export const SEVERAL = it.extend({
  form: ({ emptyDatabase }, use) => use(async (time) => several(await emptyDatabase(), time)),
});

export function onBothForms(suite) {
  describe('one server on SQLite', () => suite(ALONE));
  describe('three nodes on PostgreSQL', () => suite(SEVERAL));
}
