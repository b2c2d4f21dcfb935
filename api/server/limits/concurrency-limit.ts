import { rateLimited, type Refusal } from '../../engine/refusal.ts';
import { type LimitName, LIMITS, type Limits } from '../../limits/limits.ts';

/** Counts by key what is held at once, such as sockets. */
export class ConcurrencyLimit<Key = string> {
  readonly #counts = new Map<Key, number>();
  readonly #limit: number;

  /** Nobody knows when something will be let go of, so `retryAfter` only says when to ask again. */
  constructor(
    limits: Limits,
    private readonly name: LimitName,
    private readonly retryAfter: number,
    private readonly advice?: string,
  ) {
    this.#limit = limits[name];
  }

  /** Null while there is room. */
  refusalFor(key: Key, amount = 1): Refusal | null {
    if ((this.#counts.get(key) ?? 0) + amount <= this.#limit) return null;
    return rateLimited(this.#limit, LIMITS[this.name].what, this.retryAfter, this.advice);
  }

  total(): number {
    return [...this.#counts.values()].reduce((sum, count) => sum + count, 0);
  }

  /** A negative amount lets go. */
  add(key: Key, amount: number): void {
    const count = (this.#counts.get(key) ?? 0) + amount;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}
