import type { Time } from '../../concurrency/time.ts';
import { type Game, isOver } from '../../engine/table/game.ts';

const IDLE_MS = 5 * 60_000;

/** The games in memory. One leaves when it is over or has long been idle, unless it is pinned. */
export class GameCache {
  readonly #games = new Map<string, Game>();
  readonly #pinned = new Set<string>();
  #cancelSweep: (() => void) | undefined;

  constructor(private readonly time: Time) {}

  get(id: string): Game | undefined {
    return this.#games.get(id);
  }

  all(): Game[] {
    return [...this.#games.values()];
  }

  put(game: Game): void {
    this.#games.set(game.config.id, game);
    if (isOver(game)) this.#evict(game.config.id);
    this.#cancelSweep ??= this.time.after(IDLE_MS, this.#sweep);
  }

  /** For a game that has viewers, whose next update is whatever came after the cached version. */
  pin(id: string): void {
    this.#pinned.add(id);
  }

  unpin(id: string): void {
    this.#pinned.delete(id);
    const game = this.#games.get(id);
    if (game && isOver(game)) this.#evict(id);
  }

  #evict(id: string): void {
    if (!this.#pinned.has(id)) this.#games.delete(id);
  }

  stop(): void {
    this.#cancelSweep?.();
  }

  readonly #sweep = () => {
    const oldest = this.time.now() - IDLE_MS;
    for (const [id, game] of this.#games) if (game.lastChange <= oldest) this.#evict(id);
    this.#cancelSweep = this.time.after(IDLE_MS, this.#sweep);
  };
}
