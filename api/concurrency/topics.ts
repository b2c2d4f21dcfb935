interface Topic<Message> {
  readonly listeners: Set<(message: Message) => void>;
  readonly close: (() => void) | undefined;
}

/** Publish and subscribe within this process, by key. */
export class Topics<Message> {
  readonly #topics = new Map<string, Topic<Message>>();

  /** `open` is called for a key's first listener, and what it returns after the last has gone. */
  constructor(private readonly open?: (key: string) => () => void) {}

  /** Returns the way to stop listening. */
  listen(key: string, listener: (message: Message) => void): () => void {
    const topic = this.#topics.get(key) ?? { listeners: new Set(), close: this.open?.(key) };
    this.#topics.set(key, topic);
    topic.listeners.add(listener);
    return () => {
      if (!topic.listeners.delete(listener) || topic.listeners.size > 0) return;
      this.#topics.delete(key);
      topic.close?.();
    };
  }

  hasListeners(key: string): boolean {
    return this.#topics.has(key);
  }

  keys(): string[] {
    return [...this.#topics.keys()];
  }

  publish(key: string, message: Message): void {
    for (const listener of this.#topics.get(key)?.listeners ?? []) listener(message);
  }
}
