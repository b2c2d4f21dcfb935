/**
 * A subscription's source. It is no async generator, since one that waits for an item would not
 * notice its reader leaving. What has not been read is merged, so a slow reader costs no memory.
 */
export abstract class Feed<Item> implements AsyncIterableIterator<Item, undefined> {
  /** Its items go to a crowd, the same to each, and none is in a hurry for them. */
  readonly isBroadcast: boolean = false;
  #closed = false;
  #wake: (() => void) | undefined;

  protected abstract isReadable(): boolean;
  /** Null if the item turns out to be nothing that can be sent. */
  protected abstract take(): Item | Promise<Item> | null;
  protected abstract stopListening(): void;

  protected notify(): void {
    const wake = this.#wake;
    this.#wake = undefined;
    wake?.();
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  close(): void {
    this.#closed = true;
    this.stopListening();
    this.notify();
  }

  /** The next item, or null if there is none yet. A feed that fails is closed. */
  poll(): Item | Promise<Item> | null {
    try {
      while (!this.#closed && this.isReadable()) {
        const item = this.take();
        if (item instanceof Promise) return item.catch((error: unknown) => this.#fail(error));
        if (item !== null) return item;
      }
      return null;
    } catch (error) {
      return this.#fail(error);
    }
  }

  /** `wake` is called once, when there may be an item or the feed has closed. It must not poll yet. */
  onReadable(wake: () => void): void {
    this.#wake = wake;
  }

  async next(): Promise<IteratorResult<Item, undefined>> {
    for (;;) {
      const item = this.poll();
      if (item !== null) return { done: false, value: await item };
      if (this.#closed) return { done: true, value: undefined };
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.close();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #fail(error: unknown): never {
    this.close();
    throw error;
  }
}
