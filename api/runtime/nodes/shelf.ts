import type { Game } from '../../engine/table/game.ts';
import { Shelf } from '../commit/game-cache.ts';

/** Keeps a game that has viewers however long it is idle: their next news is what came after it. */
export class PinningShelf extends Shelf {
  readonly #pinned = new Map<string, Game | undefined>();

  pin(id: string): void {
    this.#pinned.set(id, this.get(id));
  }

  unpin(id: string): void {
    this.#pinned.delete(id);
  }

  override get(id: string): Game | undefined {
    return this.#pinned.get(id) ?? super.get(id);
  }

  override put(game: Game): void {
    super.put(game);
    if (this.#pinned.has(game.charter.id)) this.#pinned.set(game.charter.id, game);
  }
}
