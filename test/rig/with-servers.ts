import { afterAll, test } from 'vitest';
import { missing, startPostgres, startRedis } from './servers.ts';

let shared;
afterAll(async () => (await shared)?.remove());

/** The URL of an empty database, on a server that the tests of one file share. */
export async function emptyDatabase({ skip }, options) {
  skip(Boolean(missing.postgres), missing.postgres);
  shared ??= startPostgres();
  return (await shared).database(options);
}

/**
 * `it`, for tests that are given `database`, the URL of an empty one, or a `postgres` or `redis` of
 * their own, which they may stop, start and freeze.
 */
export const it = test.extend({
  async database({ skip }, use) {
    await use(await emptyDatabase({ skip }));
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
