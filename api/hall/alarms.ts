import { StoreFailure } from '../../db/store.ts';
import type { Time } from './time.ts';

export type Report = (fault: unknown, gameId: string) => void;

export const RETRY_MS = 1000;

/** At most one pending call a game. A call that the database fails is made again until it holds. */
export class Alarms {
  readonly #cancels = new Map<string, () => void>();
  #stopped = false;

  constructor(
    private readonly time: Time,
    private readonly ring: (gameId: string) => Promise<unknown>,
    private readonly report: Report,
  ) {}

  set(gameId: string, ms: number): void {
    if (this.#stopped) return;
    this.#cancels.get(gameId)?.();
    const cancel = this.time.after(Math.max(0, ms), () => {
      this.#cancels.delete(gameId);
      this.ring(gameId).catch((fault: unknown) => {
        if (this.#stopped) return;
        this.report(fault, gameId);
        if (fault instanceof StoreFailure) this.set(gameId, RETRY_MS);
      });
    });
    this.#cancels.set(gameId, cancel);
  }

  isSet(gameId: string): boolean {
    return this.#cancels.has(gameId);
  }

  clear(gameId: string): void {
    this.#cancels.get(gameId)?.();
    this.#cancels.delete(gameId);
  }

  stop(): void {
    this.#stopped = true;
    for (const gameId of this.#cancels.keys()) this.clear(gameId);
  }
}
