import type { ExecutionResult, GraphQLError } from 'graphql';
import { PacedQueue } from '../../concurrency/paced-queue.ts';
import type { Feed } from '../../runtime/feeds/feed.ts';

/** A result as JSON. */
export type Text = string | Promise<string>;

/** Returns a promise only when its reader is behind. */
type Send = (text: string) => Promise<void> | undefined;

/** Yoga calls `stringify`, where a result has one, in place of `JSON.stringify`. */
interface Serialized extends ExecutionResult {
  readonly stringify: () => string;
}

const DONE = { done: true, value: undefined } as const;

/**
 * A running subscription: one result for each item of its feed, as fast as its reader takes them.
 * Yoga iterates over it. A socket has it pushed instead, which needs no promise for each result.
 */
export class Subscription implements AsyncIterableIterator<Serialized, undefined> {
  static readonly #broadcasts = new PacedQueue();
  static #notified: Subscription[] = [];

  static readonly #drainAll = () => {
    const notified = Subscription.#notified;
    Subscription.#notified = [];
    for (const each of notified) each.#drain();
  };

  #onEnd: (() => void)[] | null = [];
  #send: Send | undefined;

  constructor(
    private readonly feed: Feed<unknown>,
    private readonly answer: (item: unknown) => Text,
    private readonly mask: (error: unknown) => GraphQLError,
  ) {}

  /** `listener` is called at once if it has ended already. */
  onEnd(listener: () => void): void {
    if (this.#onEnd) this.#onEnd = this.#onEnd.concat(listener);
    else listener();
  }

  readonly close = (): void => {
    const listeners = this.#onEnd;
    if (!listeners) return;
    this.#onEnd = null;
    this.feed.close();
    for (const listener of listeners) listener();
  };

  pushTo(send: Send): void {
    this.#send = send;
    this.#drain();
  }

  async next(): Promise<IteratorResult<Serialized, undefined>> {
    let text;
    while ((text = this.#poll()) === null && !this.feed.isClosed) {
      await new Promise<void>((wake) => {
        this.feed.onReadable(wake);
      });
    }
    const settled = await text;
    if (settled === null || !this.#onEnd) return this.return();
    return { done: false, value: { stringify: () => settled } };
  }

  return(): Promise<typeof DONE> {
    this.close();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** Subscriptions that one commit wakes run together, after all of the runtime's listeners. */
  readonly #wake = () => {
    if (this.feed.isBroadcast) {
      Subscription.#broadcasts.add(() => {
        this.#drain();
      });
    } else if (Subscription.#notified.push(this) === 1) queueMicrotask(Subscription.#drainAll);
  };

  #drain(): void {
    for (let text = this.#poll(); text !== null; text = this.#poll()) {
      const behind =
        typeof text === 'string' ? this.#deliver(text) : text.then((late) => this.#deliver(late));
      if (behind) {
        void behind.then(this.#wake);
        return;
      }
    }
    if (this.feed.isClosed) this.close();
    else this.feed.onReadable(this.#wake);
  }

  #deliver(text: string): Promise<void> | undefined {
    return this.#onEnd ? this.#send?.(text) : undefined;
  }

  /** It never fails: an error is a result too. */
  #poll(): Text | null {
    try {
      const item = this.feed.poll();
      if (item === null) return null;
      const text = item instanceof Promise ? this.#later(item) : this.answer(item);
      return typeof text === 'string' ? text : text.catch((error: unknown) => this.#failure(error));
    } catch (error) {
      return this.#failure(error);
    }
  }

  async #later(coming: unknown): Promise<string> {
    const item = await coming;
    return this.#onEnd ? this.answer(item) : '';
  }

  #failure(error: unknown): string {
    return JSON.stringify({ errors: [this.mask(error)] });
  }
}
