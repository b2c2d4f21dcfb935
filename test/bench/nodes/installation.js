// Nodes with a PostgreSQL and a Redis of their own, and what all of them have used.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ask, startPostgres, startRedis } from '../../rig/servers.ts';
import { WARDROOM } from '../names.js';
import { launch } from '../servers.js';

const TICK_MICROS = 1e6 / Number(execFileSync('getconf', ['CLK_TCK']));

/** Its own time and that of its children that have exited. */
export function cpuMicrosOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    return sum(fields.slice(11, 15).map(Number)) * TICK_MICROS;
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return 0;
    throw error;
  }
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

const SIZES = `select pg_database_size(current_database())::float8 as "storedBytes",
  (pg_current_wal_lsn() - '0/0')::float8 as "logBytes"`;

async function startServers() {
  // /tmp is often memory, where fsync is free.
  const [postgres, redis] = await Promise.all([startPostgres({}, '/var/tmp'), startRedis()]);
  const [{ server_version: version }] = await ask(postgres.url, 'show server_version');
  const versions = `PostgreSQL ${parseInt(version)}, Redis ${/version=([\d.]+)/.exec(redis.log)[1]}`;
  return { postgres, redis, versions };
}

export async function install(count, { profile }) {
  const { postgres, redis, versions } = await startServers();
  const database = await postgres.database();
  const preload = new URL('counters.js', import.meta.url).href;
  const options = { database, profile, preload, flags: ['--redis', redis.url] };
  const nodes = await Promise.all(Array.from({ length: count }, () => launch(WARDROOM, options)));
  return {
    versions,
    urls: nodes.map(({ url }) => url),

    /** `now` is called at the moment of the reading. */
    async usage(now) {
      const [sizes] = await ask(database, SIZES);
      const [postgresPids, redisPids] = await Promise.all([postgres.pids(), redis.pids()]);
      const readings = await Promise.all(nodes.map((node) => node.usage()));
      const total = (key) => sum(readings.map((reading) => reading[key]));
      return {
        ...sizes,
        ...now(),
        at: performance.now(),
        nodes: total('cpuMicros'),
        postgres: sum(postgresPids.map(cpuMicrosOf)),
        redis: sum(redisPids.map(cpuMicrosOf)),
        statements: total('statements'),
        commands: total('commands'),
        received: readings.map(({ received }) => received),
      };
    },

    async remove() {
      await Promise.all(nodes.map((node) => node.stop()));
      await Promise.all([postgres.remove(), redis.remove()]);
    },
  };
}
