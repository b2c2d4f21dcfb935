interface Queue {
  tail: Promise<unknown>;
  /** Set once a task has failed in a way that would fail those behind it too. */
  failure?: Error;
}

/** Runs the tasks of one key one at a time, in the order that they came. */
export class Queues {
  readonly #queues = new Map<string, Queue>();

  /** An error for which `failsAll` holds also rejects the tasks that wait behind it, unrun. */
  constructor(private readonly failsAll?: (error: unknown) => error is Error) {}

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? { tail: Promise.resolve() };
    this.#queues.set(key, queue);
    const result = queue.tail.then(() => (queue.failure ? Promise.reject(queue.failure) : task()));
    const release = () => {
      const isDone = queue.tail === tail || queue.failure;
      if (isDone && this.#queues.get(key) === queue) this.#queues.delete(key);
    };
    const tail = result.then(release, (error: unknown) => {
      if (this.failsAll?.(error)) queue.failure = error;
      release();
    });
    queue.tail = tail;
    return result;
  }

  async drained(): Promise<void> {
    while (this.#queues.size > 0) await Promise.all([...this.#queues.values()].map((q) => q.tail));
  }
}
