// Where a rig's runtimes keep their games. Each form opens a store and one `Cluster` for each node.
import Database from 'better-sqlite3';
import { localCluster } from '../../api/runtime/cluster/local.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { types } from './games.ts';
import { scratchDatabase } from './scratch.ts';
import { SimulatedCluster } from './simulated-cluster.ts';

export function sqliteForm() {
  const file = scratchDatabase();
  const sql = new Database(file);
  return {
    async open() {
      const store = await openSqlite(file, types);
      return { store, clusters: [localCluster(store.restartClocks)] };
    },
    close: () => sql.close(),
    controls: {
      file,
      /** A second connection, as a person with `sqlite3` would have. */
      sql,
      /** How long a node may take to find what it was not told. */
      pollMs: 0,
      selectValue: async (query) => sql.prepare(query).pluck().get(),
      blockWrites: async () => sql.exec('begin immediate'),
      allowWrites: async () => sql.exec('rollback'),
      rejectRows: async (table, condition) =>
        sql.exec(`create trigger reject before insert on ${table} when ${condition}
          begin select raise(abort, 'row rejected'); end`),
    },
  };
}

/** The three nodes share one store, so that a spy on it sees them all. */
export function postgresForm(url, time, pollMs = 1000) {
  const network = new SimulatedCluster(time);
  let store;
  const query = (text) => store.postgres.query({ text, rowMode: 'array' });
  const raising = (name, code, message) => `
    create or replace function ${name}() returns trigger language plpgsql
    as $$ begin raise ${code} using message = '${message}'; end $$;`;
  return {
    async open() {
      store = await openPostgres(url, types);
      return {
        store,
        clusters: [1, 2, 3].map(() => ({ ...network.join(store.postgres, types), pollMs })),
      };
    },
    close: () => undefined,
    controls: {
      network,
      pollMs,
      selectValue: async (text) => (await query(text)).rows[0]?.[0],
      // A real lock would make each write wait for seconds of real time before it failed.
      blockWrites: () =>
        query(`${raising('block', 'lock_not_available', 'database is locked')}
          create trigger block before insert or update on game_status execute function block()`),
      allowWrites: () => query('drop trigger block on game_status'),
      rejectRows: (table, condition) =>
        query(`${raising('reject', 'check_violation', 'row rejected')}
          create trigger reject before insert on ${table}
          for each row when (${condition}) execute function reject()`),
    },
  };
}
