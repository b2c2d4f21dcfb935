import { setImmediate as nextTurn } from 'node:timers/promises';
import { SystemTime, type Time } from '../../concurrency/time.ts';

/** The system's time, without the millisecond that a timer of no length takes. */
export class PromptTime extends SystemTime {
  override after(ms: number, call: () => void): () => void {
    if (ms > 0) return super.after(ms, call);
    const immediate = setImmediate(call);
    return () => {
      clearImmediate(immediate);
    };
  }
}

/** Time that jumps from one timer to the next, so that house bots need not wait for their ticks. */
export class SimulatedTime implements Time {
  #now: number;
  readonly #timers = new Set<{ readonly due: number; readonly call: () => void }>();

  constructor(start: number) {
    this.#now = start;
  }

  now(): number {
    return this.#now;
  }

  uptime(): number {
    return this.#now;
  }

  onInterruption(): void {
    // It has none.
  }

  after(ms: number, call: () => void): () => void {
    const timer = { due: this.#now + ms, call };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Fires the next timer, and waits until what that set off is done. */
  async advance(idle: () => Promise<void>): Promise<void> {
    const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
    if (next) {
      this.#timers.delete(next);
      this.#now = next.due;
      next.call();
    }
    await idle();
    await nextTurn();
  }
}
