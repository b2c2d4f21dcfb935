/** The runtime's only access to the time, so that a test can stand in for it. */
export interface Time {
  /** Milliseconds since 1970, for what is stored or shown. It can jump either way. */
  now(): number;
  /** For measuring lengths. It never jumps, and stands still while the process does not run. */
  uptime(): number;
  /** Calls after `ms` of uptime. Returns the way to cancel the call. */
  after(ms: number, call: () => void): () => void;
  /**
   * Reports that the process was frozen, or that the system clock was set, with how far `now` has moved
   * against `uptime`. The two cannot be told apart: to a machine that slept, the clock has jumped.
   */
  onInterruption(listener: (shiftMs: number) => void): void;
}

/** A smaller shift is no interruption. Timers still make up for it. */
export const INTERRUPTION_MS = 2000;

const READING_MS = 100;

/** Of a longer time between two readings, the rest counts as time in which the process did not run. */
const LONGEST_GAP_MS = 250;

export class SystemTime implements Time {
  readonly #listeners: ((shiftMs: number) => void)[] = [];
  readonly #readings = setInterval(() => this.uptime(), READING_MS).unref();
  #lastReading = performance.now();
  #uptime = 0;
  #now: number;

  constructor(private readonly wallClock: () => number = () => Date.now()) {
    this.#now = wallClock();
  }

  now(): number {
    this.#read();
    return this.#now;
  }

  uptime(): number {
    this.#read();
    return this.#uptime;
  }

  after(ms: number, call: () => void): () => void {
    const due = this.uptime() + ms;
    const check = () => {
      const left = due - this.uptime();
      // Node's timers can be a millisecond or two early.
      if (left > 2) timer = setTimeout(check, left);
      else call();
    };
    let timer = setTimeout(check, ms);
    return () => {
      clearTimeout(timer);
    };
  }

  onInterruption(listener: (shiftMs: number) => void): void {
    this.#listeners.push(listener);
  }

  stop(): void {
    clearInterval(this.#readings);
  }

  /** Every use reads both clocks, so nothing acts on the time before the listeners have been called. */
  #read(): void {
    const [reading, now] = [performance.now(), this.wallClock()];
    const ran = Math.min(reading - this.#lastReading, LONGEST_GAP_MS);
    const shiftMs = Math.round(now - this.#now - ran);
    this.#lastReading = reading;
    this.#uptime += ran;
    this.#now = now;
    if (Math.abs(shiftMs) < INTERRUPTION_MS) return;
    for (const listener of this.#listeners) listener(shiftMs);
  }
}
