import { RateLimiterRedis } from 'rate-limiter-flexible';
import { type Grapevine, ownCounters } from '../cluster.ts';
import { RedisBus } from './bus.ts';
import { connect, prefixFor } from './connection.ts';
import { rostersIn } from './shared-sets.ts';

export interface RedisHooks {
  readonly onChange: (isUp: boolean) => void;
  readonly report: (fault: unknown) => void;
}

/** Rejects with a RedisFailure if Redis cannot be used now. Later it reconnects by itself. */
export async function openRedis(url: string, { onChange, report }: RedisHooks): Promise<Grapevine> {
  const mouth = await connect(url);
  const ear = await connect(url).catch((failure: unknown) => {
    mouth.disconnect();
    throw failure;
  });

  let wasUp = true;
  const note = (isUp: boolean) => () => {
    if (wasUp !== isUp) onChange((wasUp = isUp));
  };
  ear.on('ready', note(true)).on('reconnecting', note(false));

  return {
    bus: new RedisBus(mouth, ear, report),
    rosters: rostersIn(mouth),
    counters: (terms) =>
      new RateLimiterRedis({
        ...terms,
        keyPrefix: prefixFor(mouth) + terms.keyPrefix,
        storeClient: mouth,
        rejectIfRedisNotReady: true,
        insuranceLimiter: ownCounters(terms),
      }),
  };
}
