import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import { readUrl } from '../urls.ts';

const CONNECT_MS = 3000;

/** A connection on which a command has had no answer for this long is taken for broken. */
const ANSWER_MS = 2000;

const RECONNECT_MS = 250;

/** Redis could not be used at the start. The message shows no password. */
export class RedisFailure extends Error {
  constructor(
    reason: string | undefined,
    /** What to do. Undefined if Redis could not be reached. */
    readonly advice?: string,
  ) {
    super(reason);
  }
}

function adviceFor({ name, message }: Error): string | undefined {
  if (/^(WRONGPASS|NOAUTH)/.test(message)) return 'check the user and the password in --redis';
  if (message.startsWith('NOPERM')) return 'let this user use the keys and channels wardroom:*';
  if (name === 'ReplyError') return 'Redis answers, so check --redis against its settings';
  if (/altnames|cert's CN/.test(message)) return 'name the host as its certificate does';
  if (message.includes('certificate has expired')) return "renew Redis's certificate";
  if (message.includes('certificate')) {
    return "name the file of its authority's certificate in NODE_EXTRA_CA_CERTS";
  }
  return undefined;
}

/** Node names the host in the handshake only if told to. Hosted servers route by that name. */
function tlsFor({ protocol, hostname }: URL) {
  if (protocol !== 'rediss:') return {};
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  return { tls: isName ? { servername: hostname } : {} };
}

/** It fails a command at once while it is down, and never sends one late or twice. */
export async function connect(address: string): Promise<Redis> {
  const url = readUrl(address);
  if (!url || !/^rediss?:$/.test(url.protocol)) {
    const advice = 'write redis://:PASSWORD@HOST:PORT, with / ? # percent-encoded';
    throw new RedisFailure('it is no Redis URL', advice);
  }
  let redis: Redis | undefined;
  let cause: unknown;
  try {
    redis = new Redis(url.href, {
      ...tlsFor(url),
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
    const failure = (cause ?? error) as NodeJS.ErrnoException;
    const reason = failure.message === '' ? failure.code : failure.message.trim();
    throw new RedisFailure(reason, adviceFor(failure));
  }
}

/** Channels ignore the number of the database, so their names carry it. */
export const prefixFor = (redis: Redis) => `wardroom:${redis.options.db ?? 0}:`;
