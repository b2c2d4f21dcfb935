import type { Logger } from 'pino';
import { type Cluster, type RedisServices, withoutRedis } from '../../db/cluster.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import type { WriterListeners } from '../../db/sqlite/writer/writer.ts';
import type { Store } from '../../db/store.ts';
import { namesServer } from '../../db/urls.ts';
import type { GameTypes } from '../engine/game-type.ts';
import { localCluster } from '../runtime/cluster/local.ts';
import { cannotUseRedis, StartFailure } from './start-failure.ts';

/** All that differs between a server on its own and one node of several. */
export interface Backend {
  readonly store: Store;
  readonly cluster: Cluster;
}

interface BackendOptions extends WriterListeners {
  readonly database: string;
  readonly redis?: string;
  readonly types: GameTypes;
  readonly log: Logger;
}

export async function closeBackend({ store, cluster }: Backend): Promise<void> {
  await store.close();
  await cluster.close();
}

// Only a node loads the clients of PostgreSQL and Redis.

async function redisAt(url: string, log: Logger): Promise<RedisServices> {
  const { openRedis } = await import('../../db/redis/redis.ts');
  const { RedisFailure } = await import('../../db/redis/connection.ts');
  return openRedis(url, {
    onChange(isUp) {
      if (isUp) log.info('Redis answers again');
      else log.warn('Redis does not answer; news of other nodes comes from the database');
    },
    report: (err) => {
      log.error({ err }, 'Could not read a message from Redis');
    },
  }).catch((error: unknown) => {
    throw error instanceof RedisFailure ? cannotUseRedis(error, url) : error;
  });
}

async function openNode({ database, redis, types, log, onTransaction }: BackendOptions) {
  const { openPostgres } = await import('../../db/postgres/store.ts');
  const { postgresCluster } = await import('../runtime/cluster/postgres-and-redis.ts');
  const services = redis === undefined ? withoutRedis : await redisAt(redis, log);
  let backend;
  try {
    const store = await openPostgres(database, types, onTransaction);
    backend = { store, cluster: postgresCluster(store.postgres, database, services, types) };
    // The first heartbeat sets the node's time.
    await backend.cluster.membership.heartbeat();
    return backend;
  } catch (error) {
    if (backend) await closeBackend(backend);
    else services.bus.close();
    throw error;
  }
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  if (namesServer(options.database)) return openNode(options);
  if (options.redis !== undefined) {
    throw new StartFailure(
      'Nodes cannot share a SQLite file; give --database postgres://… with --redis.',
    );
  }
  const store = await openSqlite(options.database, options.types, {
    ...options,
    hasWriterThread: true,
  });
  return { store, cluster: localCluster(store.restartClocks) };
}
