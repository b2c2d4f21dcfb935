import { type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';
import type { Counters } from '../../db/cluster.ts';
import { rateLimited } from '../engine/refusal.ts';
import { type LimitName, LIMITS, type Limits } from './limits.ts';

const WINDOW_SECONDS = 10 * 60;

interface CallerKeys {
  /** The account's; null without a token. */
  readonly id: string | null;
  readonly address: string;
}

/** Counts calls by key, over ten minutes from the first. */
export class Throttle {
  readonly #limiter: RateLimiterAbstract | undefined;

  constructor(
    counters: Counters,
    private readonly limits: Limits,
    private readonly name: LimitName,
  ) {
    if (limits[name] === Infinity) return;
    this.#limiter = counters({ keyPrefix: name, points: limits[name], duration: WINDOW_SECONDS });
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
    // The library's wait follows the system clock, while its counts end by a timer.
    const seconds = Math.min(Math.ceil(msBeforeNext / 1000), WINDOW_SECONDS);
    return rateLimited(this.limits[this.name], LIMITS[this.name].what, seconds);
  }
}

/** Counts a call by its account and by its address. */
export class CallerThrottle {
  readonly #byAccount: Throttle;
  readonly #byAddress: Throttle;

  constructor(counters: Counters, limits: Limits, byAccount: LimitName, byAddress: LimitName) {
    this.#byAccount = new Throttle(counters, limits, byAccount);
    this.#byAddress = new Throttle(counters, limits, byAddress);
  }

  /** Counts both or, if one is spent, rejects and counts neither. */
  async spend({ id, address }: CallerKeys): Promise<void> {
    if (id !== null) await this.#byAccount.spend(id);
    await this.#byAddress.spend(address).catch(async (refusal: unknown) => {
      if (id !== null) await this.#byAccount.refund(id);
      throw refusal;
    });
  }

  async check({ id, address }: CallerKeys): Promise<void> {
    if (id !== null) await this.#byAccount.check(id);
    await this.#byAddress.check(address);
  }

  async refund({ id, address }: CallerKeys): Promise<void> {
    if (id !== null) await this.#byAccount.refund(id);
    await this.#byAddress.refund(address);
  }
}
