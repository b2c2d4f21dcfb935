import type { Time } from '../../../api/concurrency/time.ts';

const TICK_MS = 50;

/** The tables are to be true within a second, and the fold itself needs some of that. */
const LONGEST_WAIT_MS = 700;

/** With fewer moves than this in that time, the journal would save nothing and cost an fsync. */
const BUSY_MOVES = 35;

type Timers = Pick<Time, 'uptime' | 'after'>;

const systemTimers: Timers = {
  uptime: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms).unref();
    return () => {
      clearTimeout(timer);
    };
  },
};

/** Decides when the journal is used, and folds games a few at a time, so that no move waits for all. */
export class FoldSchedule {
  /** Since when each game has waited, the longest first. */
  readonly #waiting = new Map<string, number>();
  /** The times of the last moves, as a ring. */
  readonly #moves = new Float64Array(BUSY_MOVES).fill(-Infinity);
  #moveCount = 0;
  #cancel: (() => void) | null = null;
  #isStopped = false;

  constructor(
    private readonly fold: (gameId: string) => void,
    private readonly time: Timers = systemTimers,
  ) {}

  /** Counts a move, and gives whether it is one of many. */
  isBusyWithMove(): boolean {
    const [now, slot] = [this.time.uptime(), this.#moveCount++ % BUSY_MOVES];
    const earliest = this.#moves[slot] ?? -Infinity;
    this.#moves[slot] = now;
    return now - earliest < LONGEST_WAIT_MS;
  }

  add(gameId: string): void {
    if (this.#isStopped || this.#waiting.has(gameId)) return;
    this.#waiting.set(gameId, this.time.uptime());
    this.#cancel ??= this.time.after(TICK_MS, this.#tick);
  }

  /** After a fold that failed. */
  retry(gameId: string): void {
    this.time.after(LONGEST_WAIT_MS, () => {
      this.add(gameId);
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancel?.();
  }

  readonly #tick = (): void => {
    const share = (this.#waiting.size * TICK_MS) / LONGEST_WAIT_MS;
    const overdue = this.time.uptime() - LONGEST_WAIT_MS;
    const due: string[] = [];
    for (const [gameId, since] of this.#waiting) {
      if (due.length >= share && since > overdue) break;
      due.push(gameId);
      this.#waiting.delete(gameId);
    }
    this.#cancel = this.#waiting.size > 0 ? this.time.after(TICK_MS, this.#tick) : null;
    due.forEach(this.fold);
  };
}
