import type { Redis } from 'ioredis';
import type { SharedSets } from '../cluster.ts';
import { prefixFor } from './connection.ts';

/** A node that dies between adding an id and storing its game leaves the id for this long. */
const KEPT_MS = 24 * 60 * 60_000;

export function setsIn(redis: Redis): SharedSets {
  const named = (key: string) => `${prefixFor(redis)}roster:${key}`;
  return {
    async add(key, id) {
      const [name, now] = [named(key), Date.now()];
      const answers = await redis
        .multi()
        .zremrangebyscore(name, 0, now - KEPT_MS)
        .zadd(name, now, id)
        .pexpire(name, KEPT_MS)
        .zcard(name)
        .exec()
        .catch(() => null);
      return Number(answers?.at(-1)?.[1] ?? 0);
    },
    members: (key) => redis.zrangebyscore(named(key), '-inf', '+inf').catch(() => []),
    async remove(key, ids) {
      if (ids.length > 0) await redis.zrem(named(key), ...ids).catch(() => 0);
    },
  };
}
