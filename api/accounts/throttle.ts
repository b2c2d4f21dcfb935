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
  /** Rejects with RATE_LIMITED once the allowance is spent. */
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
