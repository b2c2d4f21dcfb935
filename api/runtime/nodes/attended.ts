import { Topics } from '../../concurrency/topics.ts';

/** Topics that fetch a key's news from afar only while someone here listens for it. */
export class Attended<News> extends Topics<News> {
  readonly #leaves = new Map<string, () => void>();

  /** `attend` is called for a key's first listener, and what it returns after the last. */
  constructor(private readonly attend: (key: string) => () => void) {
    super();
  }

  override listen(key: string, listener: (news: News) => void): () => void {
    const stop = super.listen(key, listener);
    if (!this.#leaves.has(key)) this.#leaves.set(key, this.attend(key));
    return () => {
      stop();
      if (this.isHeard(key)) return;
      this.#leaves.get(key)?.();
      this.#leaves.delete(key);
    };
  }
}
