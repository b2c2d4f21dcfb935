import { type Game, isOver } from '../../engine/table/game.ts';
import type { Time } from '../../concurrency/time.ts';

const IDLE_MS = 5 * 60_000;

/** The games that are kept in memory. One leaves when it is over, or has not changed for a while. */
export class Shelf {
  readonly #games = new Map<string, Game>();
  #cancelSweep: (() => void) | undefined;

  constructor(private readonly time: Time) {}

  get(id: string): Game | undefined {
    return this.#games.get(id);
  }

  put(game: Game): void {
    if (isOver(game)) this.drop(game.charter.id);
    else this.#games.set(game.charter.id, game);
    this.#cancelSweep ??= this.time.after(IDLE_MS, this.#sweep);
  }

  drop(id: string): void {
    this.#games.delete(id);
  }

  stop(): void {
    this.#cancelSweep?.();
  }

  readonly #sweep = () => {
    const oldest = this.time.now() - IDLE_MS;
    for (const [id, game] of this.#games) if (game.lastChange <= oldest) this.drop(id);
    this.#cancelSweep = this.time.after(IDLE_MS, this.#sweep);
  };
}
