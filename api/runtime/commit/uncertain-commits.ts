import { isDeepStrictEqual } from 'node:util';
import type { Commit, GameStore } from '../../../db/store.ts';

/**
 * Commits that failed, and that may have held all the same, with only their answer lost. A game has
 * at most one, since its doubt is cleared up before it is acted on again.
 */
export class Doubts {
  readonly #commits = new Map<string, Commit>();

  constructor(private readonly store: GameStore) {}

  add(commit: Commit): void {
    this.#commits.set(commit.game.charter.id, commit);
  }

  /** Gives the game's doubtful commit if it held. If the store fails, the doubt stays. */
  async clearUp(gameId: string): Promise<Commit | null> {
    const commit = this.#commits.get(gameId);
    if (!commit) return null;
    const hasHeld = await isStored(this.store, commit);
    this.#commits.delete(gameId);
    return hasHeld ? commit : null;
  }
}

export async function isStored(store: GameStore, { game, events }: Commit): Promise<boolean> {
  const { charter, version, clock } = game;
  const found = await store.load(charter.id);
  if (found?.version !== version || found.clock?.deadline !== clock?.deadline) return false;
  const stored = await store.events(charter.id, version - events.length, events.length);
  return isDeepStrictEqual(stored, JSON.parse(JSON.stringify(events)));
}
