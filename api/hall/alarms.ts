import { StoreFailure } from '../../db/store.ts';
import type { Time } from './time.ts';

export type Report = (fault: unknown, gameId: string) => void;

export const RETRY_MS = 1000;

/** At most one pending call a game. A call that the database fails is made again until it holds. */
export class Alarms {
  readonly #pending = new Map<string, { readonly due: number; readonly cancel: () => void }>();
  #stopped = false;

  constructor(
    private readonly time: Time,
    private readonly ring: (gameId: string) => Promise<unknown>,
    private readonly report: Report,
  ) {}

  set(gameId: string, ms: number): void {
    if (this.#stopped) return;
    this.#pending.get(gameId)?.cancel();
    const cancel = this.time.after(Math.max(0, ms), () => {
      this.#pending.delete(gameId);
      this.ring(gameId).catch((fault: unknown) => {
        if (this.#stopped) return;
        this.report(fault, gameId);
        if (fault instanceof StoreFailure) this.set(gameId, RETRY_MS);
      });
    });
    this.#pending.set(gameId, { due: this.time.now() + ms, cancel });
  }

  /** Leaves an earlier alarm as it is, since a timer a move costs more than one call too soon. */
  setBy(gameId: string, due: number): void {
    if ((this.#pending.get(gameId)?.due ?? Infinity) > due) this.set(gameId, due - this.time.now());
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
