import { Redis } from 'ioredis';
import { readUrl } from '../urls.ts';

const CONNECT_MS = 3000;

/** A connection on which a command has had no answer for this long is taken for broken. */
const ANSWER_MS = 2000;

const RECONNECT_MS = 250;

/** Redis could not be used at the start. The message shows no password. */
export class RedisFailure extends Error {}

/** It fails a command at once while it is down, and never sends one late or twice. */
export async function connect(url: string): Promise<Redis> {
  if (!/^rediss?:$/.test(readUrl(url)?.protocol ?? ''))
    throw new RedisFailure('it is no Redis URL');
  let redis: Redis | undefined;
  let cause: unknown;
  try {
    redis = new Redis(url.trim(), {
      lazyConnect: true,
      connectionName: 'wardroom',
      connectTimeout: CONNECT_MS,
      socketTimeout: ANSWER_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RECONNECT_MS,
      maxRetriesPerRequest: 0,
      enableOfflineQueue: false,
      enableAutoPipelining: true,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    }).on('error', (error) => (cause ??= error));
    await redis.connect();
    // A database that does not exist, or a user who may not publish, still gets this far.
    await redis.select(redis.options.db ?? 0);
    await redis.publish(prefixFor(redis), '');
    return redis;
  } catch (error) {
    redis?.disconnect();
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    throw new RedisFailure(message === '' ? code : message);
  }
}

/** Channels ignore the number of the database, so their names carry it. */
export const prefixFor = (redis: Redis) => `wardroom:${redis.options.db ?? 0}:`;
