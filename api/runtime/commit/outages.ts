import { LRUCache } from 'lru-cache';
import type { Membership } from '../../../db/cluster.ts';
import type { Time } from '../../concurrency/time.ts';

const REMEMBERED_GAMES = 100_000;

/** Notes when play was last impossible. A clock that was running then is renewed, not run out. */
export class Outages {
  /** The games that the store has failed since their last commit. */
  readonly #failing = new LRUCache<string, true>({
    maxSize: REMEMBERED_GAMES,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly time: Time,
    private readonly membership: Membership,
  ) {}

  /**
   * Only a game's first failure in a row counts, or one game that fails for ever would stop every
   * clock. That loses nothing, since no clock can start while the store is really down.
   */
  noteFailure(gameId: string): void {
    if (this.#failing.has(gameId)) return;
    this.#failing.set(gameId, true);
    this.membership.noteOutage(this.time.now());
  }

  noteSuccess(gameId: string): void {
    this.#failing.delete(gameId);
  }

  noteInterruption(): void {
    // Strictly before the clocks that are renewed because of it.
    this.membership.noteOutage(this.time.now() - 1);
  }
}
