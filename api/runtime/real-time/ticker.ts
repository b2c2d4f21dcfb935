import type { Time } from '../../concurrency/time.ts';

/**
 * Calls `tick` at `origin + n × ms` of uptime, so that lateness never adds up. Slots that a stall has passed
 * are dropped, and two calls are never closer than half a slot.
 */
export class Ticker {
  #due: number;
  #cancel: (() => void) | null = null;
  #isOn = false;
  #isTicking = false;

  /** `tick` must not reject. */
  constructor(
    private readonly time: Time,
    origin: number,
    private readonly ms: number,
    private readonly tick: (lateMs: number) => Promise<void>,
  ) {
    this.#due = origin;
  }

  start(): void {
    this.#isOn = true;
    if (!this.#cancel && !this.#isTicking) this.#wait();
  }

  stop(): void {
    this.#isOn = false;
    this.#cancel?.();
    this.#cancel = null;
  }

  #wait(): void {
    const { ms } = this;
    const now = this.time.uptime();
    // A timer can be a little early.
    const slotsBehind = Math.max(0, Math.floor((now - this.#due) / ms));
    this.#due += ms * (slotsBehind + 1);
    this.#cancel = this.time.after(Math.max(this.#due - now, ms / 2), () => {
      this.#cancel = null;
      this.#isTicking = true;
      void this.tick(Math.max(0, this.time.uptime() - this.#due)).then(() => {
        this.#isTicking = false;
        if (this.#isOn) this.#wait();
      });
    });
  }
}
