import { onTestFinished } from 'vitest';
import { it as base } from './per-worker.ts';
import { ask, missing, startPostgres, startRedis } from './servers.ts';

const drop = (server, url) =>
  ask(server.url, `drop database ${new URL(url).pathname.slice(1)} with (force)`);

/**
 * `it`, for tests that are given `database`, the URL of an empty one on a shared server, or a
 * `postgres` or `redis` of their own, which they may stop, start and freeze.
 */
export const it = base.extend({
  /** Takes the options of `create database`, and gives a URL. */
  async emptyDatabase({ perWorker, skip }, use) {
    skip(Boolean(missing.postgres), missing.postgres);
    const server = await perWorker('postgres', startPostgres, (started) => started.remove());
    await use(async (options) => {
      // This runs after the hooks that close the test's own connections.
      let url;
      onTestFinished(() => url && drop(server, url));
      return (url = await server.database(options));
    });
  },

  async database({ emptyDatabase }, use) {
    await use(await emptyDatabase());
  },

  async postgres({ skip }, use) {
    skip(Boolean(missing.postgres), missing.postgres);
    const server = await startPostgres();
    await use(server);
    await server.remove();
  },

  async redis({ skip }, use) {
    skip(Boolean(missing.redis), missing.redis);
    const server = await startRedis();
    await use(server);
    await server.remove();
  },
});
