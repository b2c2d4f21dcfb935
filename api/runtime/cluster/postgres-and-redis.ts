import type { Logger } from 'pino';
import { type Grapevine, noGrapevine } from '../../../db/cluster.ts';
import { coordinationOn } from '../../../db/postgres/cluster/coordination.ts';
import { openPostgres } from '../../../db/postgres/store.ts';
import { RedisFailure } from '../../../db/redis/connection.ts';
import { openRedis } from '../../../db/redis/redis.ts';
import { SharedSessions } from '../../accounts/shared-sessions.ts';
import { openSharedHall } from '../nodes/hall.ts';
import type { Footing, Ground } from '../../server/backend.ts';
import { cannotUseRedis } from '../../server/start-failure.ts';

function grapevineAt(url: string, log: Logger): Promise<Grapevine> {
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

export async function joinNodes(
  { database, tokenDays, onCommit }: Ground,
  redis: string | undefined,
  log: Logger,
): Promise<Footing> {
  const grapevine = redis === undefined ? noGrapevine : await grapevineAt(redis, log);
  const store = await openPostgres(database, onCommit).catch((error: unknown) => {
    grapevine.bus.close();
    throw error;
  });
  const peers = { ...grapevine, coordination: coordinationOn(store.postgres, database) };
  const sessions = new SharedSessions(store.accounts, tokenDays, peers, (err) => {
    log.error({ err }, 'Could not check the open tokens');
  });
  async function close() {
    await Promise.all([sessions.stop(), peers.coordination.presence.close()]);
    await store.close();
    peers.bus.close();
  }
  const { presence } = peers.coordination;
  await presence.beat().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    store: { ...store, close },
    sessions,
    counters: peers.counters,
    wallClock: () => presence.now(),
    openHall: (options) => openSharedHall(store.games, peers, options),
  };
}
