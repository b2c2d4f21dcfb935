import { isDeepStrictEqual } from 'node:util';
import type { Commit, GameStore } from '../../../db/store.ts';

/**
 * A commit can succeed even though the call reports a failure. A game has at most one such commit,
 * since it is settled before the game is acted on again.
 */
export class UncertainCommits {
  readonly #commits = new Map<string, Commit>();

  constructor(private readonly store: GameStore) {}

  add(commit: Commit): void {
    this.#commits.set(commit.game.config.id, commit);
  }

  has(gameId: string): boolean {
    return this.#commits.has(gameId);
  }

  /** Gives the game's uncertain commit if it is stored. If the store fails, it stays uncertain. */
  async settle(gameId: string): Promise<Commit | null> {
    const commit = this.#commits.get(gameId);
    if (!commit) return null;
    const isStored = await this.#isStored(commit);
    this.#commits.delete(gameId);
    return isStored ? commit : null;
  }

  async #isStored({ before, game: { config, version, clock }, events }: Commit): Promise<boolean> {
    if (events.length > 0) {
      const stored = await this.store.events(config.id, version - events.length, events.length);
      return isDeepStrictEqual(stored, JSON.parse(JSON.stringify(events)));
    }
    const found = await this.store.load(config.id);
    if (!found || !before) return found !== null;
    // Another node's later move may have the same deadline.
    return found.version === version && found.clock?.deadline === clock?.deadline;
  }
}
