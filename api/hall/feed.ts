/**
 * A subscription's source. It is no async generator, since one that waits for news would not
 * notice its reader leaving. What has not been read is merged, so a slow reader costs no memory.
 */
export abstract class Feed<Item> implements AsyncIterableIterator<Item, undefined> {
  #closed = false;
  #wake: (() => void) | undefined;

  protected abstract hasNews(): boolean;
  /** Null if the news turns out to be nothing that can be sent. */
  protected abstract take(): Item | Promise<Item> | null;
  protected abstract stopListening(): void;

  protected stir(): void {
    this.#wake?.();
    this.#wake = undefined;
  }

  close(): void {
    this.#closed = true;
    this.stopListening();
    this.stir();
  }

  async next(): Promise<IteratorResult<Item, undefined>> {
    while (!this.#closed && !this.hasNews()) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    if (this.#closed) return { done: true, value: undefined };
    try {
      const item = this.take();
      if (item === null) return await this.next();
      return { done: false, value: item instanceof Promise ? await item : item };
    } catch (error) {
      this.close();
      throw error;
    }
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.close();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
