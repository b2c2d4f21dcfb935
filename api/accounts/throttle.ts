import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../games/refusal.ts';

export interface Allowance {
  readonly count: number;
  readonly minutes: number;
  /** What is counted, as it reads after the number in a sentence. */
  readonly what: string;
}

/** Counts calls by key. */
export interface Throttle {
  /** Rejects with RATE_LIMITED, and counts nothing, once the allowance is spent. */
  spend(key: string): Promise<void>;
  refund(key: string): Promise<void>;
}

export type ThrottleMaker = (allowance: Allowance) => Throttle;

export const noThrottle: ThrottleMaker = () => ({
  spend: () => Promise.resolve(),
  refund: () => Promise.resolve(),
});

export const memoryThrottle: ThrottleMaker = ({ count, minutes, what }) => {
  const limiter = new RateLimiterMemory({ points: count, duration: minutes * 60 });
  return {
    async spend(key) {
      try {
        await limiter.consume(key);
      } catch (spent) {
        if (!(spent instanceof RateLimiterRes)) throw spent;
        await limiter.reward(key);
        const retryAfter = Math.ceil(spent.msBeforeNext / 1000);
        throw new Refusal(
          'RATE_LIMITED',
          `The limit is ${count} ${what} in ${minutes} minutes; try again in ${retryAfter} s.`,
          { limit: count, retryAfter },
        );
      }
    },
    async refund(key) {
      await limiter.reward(key);
    },
  };
};

/**
 * Counts an attempt that gives null. It is counted first and refunded otherwise, so that guesses
 * sent at once cannot all slip in ahead of the count.
 */
export async function countingFailure<T>(
  throttle: Throttle,
  key: string,
  attempt: () => Promise<T | null>,
): Promise<T | null> {
  await throttle.spend(key);
  let result;
  try {
    return (result = await attempt());
  } finally {
    if (result !== null) await throttle.refund(key);
  }
}
