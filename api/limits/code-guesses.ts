import { type Counters, ownCounters } from '../../db/cluster.ts';
import { Throttle } from './throttle.ts';

export interface GuessLimits {
  readonly wrongCodes: number;
  readonly accountWrongCodes: number;
}

/** Keeps join codes from being found by trying them all. */
export class Guesses {
  readonly #byAddress: Throttle;
  readonly #byAccount: Throttle;

  constructor({ wrongCodes, accountWrongCodes }: GuessLimits, counters: Counters = ownCounters) {
    this.#byAddress = new Throttle(counters, wrongCodes, 'wrong join codes from one address');
    this.#byAccount = new Throttle(
      counters,
      accountWrongCodes,
      'wrong join codes from one account',
    );
  }

  /** Once the wrong ones are spent, a right one is refused alike, or the refusal would tell. */
  async judge(isRight: boolean, address: string, accountId: string | null): Promise<void> {
    const count = (throttle: Throttle, key: string) =>
      isRight ? throttle.check(key) : throttle.spend(key);
    if (accountId !== null) await count(this.#byAccount, accountId);
    await count(this.#byAddress, address);
  }
}
