import { Queues } from '../../concurrency/queues.ts';
import { Overtaken, StoreFailure } from '../../../db/store.ts';

export const isOutage = (error: unknown): error is StoreFailure =>
  error instanceof StoreFailure && !(error instanceof Overtaken);

interface Line {
  length: number;
  outage?: StoreFailure;
}

/** An outage fails the tasks that wait behind it too, since each would only wait as long again. */
export class ImpatientQueues extends Queues {
  readonly #lines = new Map<string, Line>();

  override run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(key) ?? { length: 0 };
    this.#lines.set(key, line);
    line.length++;
    return super.run(key, async () => {
      try {
        if (line.outage) throw line.outage;
        return await task();
      } catch (error) {
        if (isOutage(error)) line.outage = error;
        throw error;
      } finally {
        const isDone = --line.length === 0 || line.outage !== undefined;
        if (isDone && this.#lines.get(key) === line) this.#lines.delete(key);
      }
    });
  }
}
