import { rateLimited, type Refusal } from '../../engine/refusal.ts';
import { type LimitName, LIMITS, type Limits } from '../../limits/limits.ts';

/** Counts messages by key in each second. It runs for every one, so it sets no timer. */
export class RateLimit<Key> {
  readonly #counts = new Map<Key, number>();
  readonly #limit: number;
  #second = 0;

  constructor(
    limits: Limits,
    private readonly name: LimitName,
  ) {
    this.#limit = limits[name];
  }

  /** Null if the message is let in. */
  spend(key: Key): Refusal | null {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.#second) this.#counts.clear();
    this.#second = second;
    const count = this.#counts.get(key) ?? 0;
    if (count >= this.#limit) return rateLimited(this.#limit, LIMITS[this.name].what, 1);
    this.#counts.set(key, count + 1);
    return null;
  }

  refund(key: Key): void {
    const count = this.#counts.get(key);
    if (count) this.#counts.set(key, count - 1);
  }
}
