import { LRUCache } from 'lru-cache';
import type { Listing } from '../../../db/store.ts';
import type { Game } from '../../engine/table/game.ts';
import type { Core } from '../core.ts';

const KEPT_GAMES = 1000;

interface Read {
  readonly beganAt: number;
  readonly games: Promise<readonly Game[]>;
}

/**
 * One read of a list answers all who asked for it before that read began. So a crowd that waits in a
 * queue costs one read, and nobody is given a list that is older than their question.
 */
export class SharedReads {
  readonly #latest = new LRUCache<string, Read>({ maxSize: KEPT_GAMES });

  constructor(private readonly core: Pick<Core, 'store' | 'time'>) {}

  /** `askedAt` is in uptime. */
  list(listing: Listing, askedAt: number): Promise<readonly Game[]> {
    const key = JSON.stringify(listing);
    const latest = this.#latest.get(key);
    if (latest && latest.beganAt > askedAt) return latest.games;
    const read = { beganAt: this.core.time.uptime(), games: this.core.store.list(listing) };
    this.#latest.set(key, read, { size: listing.limit + 1 });
    return read.games;
  }
}
