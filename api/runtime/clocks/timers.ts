import { StoreFailure } from '../../../db/errors.ts';
import type { Report } from '../../concurrency/background-jobs.ts';
import type { Time } from '../../concurrency/time.ts';

export const RETRY_MS = 1000;

interface Pending {
  /** In uptime. */
  readonly due: number;
  readonly cancel: () => void;
  /** A later time, to which it is put off once it is due. */
  putOffTo: number | null;
}

/** At most one pending call a game. A call that the database fails is made again until it holds. */
export class Timers {
  readonly #pending = new Map<string, Pending>();
  #stopped = false;

  constructor(
    private readonly time: Time,
    private readonly call: (gameId: string) => Promise<unknown>,
    private readonly report: Report,
  ) {}

  set(gameId: string, ms: number): void {
    if (this.#stopped) return;
    this.#pending.get(gameId)?.cancel();
    const cancel = this.time.after(Math.max(0, ms), () => {
      const putOffTo = this.#pending.get(gameId)?.putOffTo;
      this.#pending.delete(gameId);
      if (putOffTo) {
        this.set(gameId, putOffTo - this.time.uptime());
        return;
      }
      this.call(gameId).catch((fault: unknown) => {
        if (this.#stopped) return;
        this.report(fault, gameId);
        if (fault instanceof StoreFailure) this.set(gameId, RETRY_MS);
      });
    });
    this.#pending.set(gameId, { due: this.time.uptime() + ms, cancel, putOffTo: null });
  }

  /** An earlier timer is left to run and is then set again, which costs less than a timer a move. */
  reset(gameId: string, ms: number): void {
    const due = this.time.uptime() + ms;
    const pending = this.#pending.get(gameId);
    if (pending && pending.due <= due) pending.putOffTo = pending.due < due ? due : null;
    else this.set(gameId, ms);
  }

  fireAll(): void {
    for (const gameId of [...this.#pending.keys()]) this.set(gameId, 0);
  }

  isSet(gameId: string): boolean {
    return this.#pending.has(gameId);
  }

  clear(gameId: string): void {
    this.#pending.get(gameId)?.cancel();
    this.#pending.delete(gameId);
  }

  stop(): void {
    this.#stopped = true;
    for (const gameId of this.#pending.keys()) this.clear(gameId);
  }
}
