import { RateLimiterRedis } from 'rate-limiter-flexible';
import { type RedisServices, withoutRedis } from '../cluster.ts';
import { RedisBus } from './bus.ts';
import { connect, prefixFor } from './connection.ts';
import { setsIn } from './shared-sets.ts';

interface RedisHooks {
  readonly onChange: (isUp: boolean) => void;
  readonly report: (fault: unknown) => void;
}

/** Rejects with a RedisFailure if Redis cannot be used now. Later it reconnects by itself. */
export async function openRedis(
  url: string,
  { onChange, report }: RedisHooks,
): Promise<RedisServices> {
  const publisher = await connect(url);
  const subscriber = await connect(url).catch((failure: unknown) => {
    publisher.disconnect();
    throw failure;
  });

  let wasUp = true;
  const note = (isUp: boolean) => () => {
    if (wasUp !== isUp) onChange((wasUp = isUp));
  };
  subscriber.on('ready', note(true)).on('reconnecting', note(false));

  return {
    bus: new RedisBus(publisher, subscriber, report),
    sets: setsIn(publisher),
    counters: (terms) =>
      new RateLimiterRedis({
        ...terms,
        keyPrefix: prefixFor(publisher) + terms.keyPrefix,
        storeClient: publisher,
        rejectIfRedisNotReady: true,
        insuranceLimiter: withoutRedis.counters(terms),
      }),
  };
}
