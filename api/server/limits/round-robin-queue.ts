/** Queues by key that take turns. Each gives up its items in the order in which they came. */
export class RoundRobinQueue<Key, Item> {
  readonly #queues = new Map<Key, Item[]>();

  get isEmpty(): boolean {
    return this.#queues.size === 0;
  }

  /** Gives how many now wait under this key. */
  add(key: Key, item: Item): number {
    const length = this.#queues.get(key)?.push(item);
    if (!length) this.#queues.set(key, [item]);
    return length ?? 1;
  }

  has(key: Key): boolean {
    return this.#queues.has(key);
  }

  take(): Item | undefined {
    for (const [key, queue] of this.#queues) {
      this.#queues.delete(key);
      if (queue.length > 1) this.#queues.set(key, queue);
      return queue.shift();
    }
    return undefined;
  }
}
