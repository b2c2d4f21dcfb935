import { type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';
import type { Counters } from '../../db/cluster.ts';
import { rateLimited } from '../engine/refusal.ts';

const MINUTES = 10;

/** Counts calls by key, over ten minutes from the first. */
export class Throttle {
  readonly #limiter: RateLimiterAbstract | undefined;

  /** `what` is counted, as it reads after the number in a sentence. */
  constructor(
    counters: Counters,
    private readonly limit: number,
    private readonly what: string,
  ) {
    if (limit === Infinity) return;
    this.#limiter = counters({ keyPrefix: what, points: limit, duration: MINUTES * 60 });
  }

  /** Rejects with RATE_LIMITED, and counts nothing, once the allowance is spent. */
  async spend(key: string): Promise<void> {
    try {
      await this.#limiter?.consume(key);
    } catch (spent) {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      await this.refund(key);
      throw this.#refusal(spent);
    }
  }

  /** Rejects as `spend` would, but never counts. */
  async check(key: string): Promise<void> {
    const sofar = await this.#limiter?.get(key);
    if (sofar && sofar.msBeforeNext > 0 && sofar.remainingPoints <= 0) throw this.#refusal(sofar);
  }

  async refund(key: string): Promise<void> {
    await this.#limiter?.reward(key);
  }

  /**
   * Counts an attempt that gives null. It is counted first and refunded otherwise, so that guesses
   * sent at once cannot all slip in ahead of the count.
   */
  async countingFailure<T>(key: string, attempt: () => Promise<T | null>): Promise<T | null> {
    await this.spend(key);
    let result;
    try {
      return (result = await attempt());
    } finally {
      if (result !== null) await this.refund(key);
    }
  }

  #refusal({ msBeforeNext }: RateLimiterRes) {
    const what = `${this.what} in ${MINUTES} minutes`;
    // The library's wait follows the system clock, while its counts end by a timer.
    return rateLimited(this.limit, what, Math.min(Math.ceil(msBeforeNext / 1000), MINUTES * 60));
  }
}
