import type { ExecutionResult, GraphQLError } from 'graphql';

type Result = ExecutionResult | Promise<ExecutionResult>;

const DONE = { done: true, value: undefined } as const;

/** A running subscription: one result for each piece of news, as fast as its reader takes them. */
export class Subscription implements AsyncIterableIterator<ExecutionResult, undefined> {
  #onEnd: (() => void) | undefined;
  #isClosed = false;

  constructor(
    private readonly source: AsyncIterator<unknown>,
    private readonly answer: (news: unknown) => Result,
    private readonly mask: (error: unknown) => GraphQLError,
    /** For one that goes by the slow lane. */
    private readonly wait: (() => Promise<void>) | null,
  ) {}

  /** It has one listener. */
  onEnd(listener: () => void): void {
    this.#onEnd = listener;
  }

  readonly close = (): void => {
    if (this.#isClosed) return;
    this.#isClosed = true;
    void this.source.return?.();
    this.#onEnd?.();
  };

  async next(): Promise<IteratorResult<ExecutionResult, undefined>> {
    try {
      const news = await this.source.next();
      if (!news.done && this.wait) await this.wait();
      if (news.done || this.#isClosed) return await this.return();
      const result = this.answer(news.value);
      return { done: false, value: result instanceof Promise ? await result : result };
    } catch (error) {
      return { done: false, value: { errors: [this.mask(error)] } };
    }
  }

  return(): Promise<typeof DONE> {
    this.close();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
