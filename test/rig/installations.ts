import Database from 'better-sqlite3';
import { describe, test } from 'vitest';
import { it as withNodes } from './nodes.ts';
import { serve } from './server.ts';
import { ask } from './servers.ts';

async function alone(options) {
  const server = await serve(options);
  function sql(text) {
    const sqlite = new Database(server.database);
    const statement = sqlite.prepare(text);
    const rows = statement.reader ? statement.all() : statement.run();
    sqlite.close();
    return rows;
  }
  return { nodes: [server, server], sql };
}

/**
 * Runs a suite on one server with SQLite, and on two nodes with PostgreSQL and Redis. Its tests are
 * given `install`, which takes the servers' options and gives two `nodes` and a way to run `sql`.
 */
export function onBothInstallations(suite) {
  describe('on SQLite', () =>
    suite(test.extend({ install: ({ task }, use) => use(task && alone) })));
  describe('on two nodes', () =>
    suite(
      withNodes.extend({
        install: ({ withRedis, database }, use) =>
          use(async (options) => ({
            nodes: await withRedis(options),
            sql: (text) => ask(database, text),
          })),
      }),
    ));
}
