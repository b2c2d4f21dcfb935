/** Carries the news of what was committed to those in this process who listen for it, by key. */
export class Topics<News> {
  readonly #listeners = new Map<string, Set<(news: News) => void>>();

  /** Returns the way to stop listening. */
  listen(key: string, listener: (news: News) => void): () => void {
    const listeners = this.#listeners.get(key) ?? new Set();
    this.#listeners.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(key);
    };
  }

  isHeard(key: string): boolean {
    return this.#listeners.has(key);
  }

  heard(): string[] {
    return [...this.#listeners.keys()];
  }

  publish(key: string, news: News): void {
    for (const listener of this.#listeners.get(key) ?? []) listener(news);
  }
}
