import { LRUCache } from 'lru-cache';
import type { GameStore } from '../../db/store.ts';
import { Queues } from '../concurrency/queues.ts';
import type { Rules } from '../engine/rules.ts';
import { positionAfter } from '../engine/table/evolve.ts';
import type { GameEvent } from '../engine/table/facts.ts';

/** Resolves when the caller may have this many events read, which keeps long games from others' way. */
export type ReadLimiter = (events: number) => Promise<void>;

export const UNLIMITED: ReadLimiter = () => Promise.resolve();

/** A position is remembered at every version that is a multiple of this. */
const SNAPSHOT_EVENTS = 16;
/** They share what did not change between them, and take about a kilobyte each. */
const SNAPSHOTS = 20_000;

/** So many events are within the price of the field that reads them. */
const PREPAID_EVENTS = 64;
const PAGE_EVENTS = 256;

/** Reads long runs of a game's events, and its past positions. */
export class History {
  readonly #snapshots = new LRUCache<string, { readonly position: unknown }>({ max: SNAPSHOTS });
  /** One reader of a game at a time, so that the first one's snapshots serve the others. */
  readonly #readers = new Queues();

  constructor(private readonly store: GameStore) {}

  async events(
    id: string,
    after: number,
    count: number,
    limiter: ReadLimiter,
  ): Promise<GameEvent[]> {
    const events = [];
    for await (const page of this.#pages(id, after, count, limiter)) events.push(...page);
    return events;
  }

  /** `setUp` gives the position at version 0. It is called only if no snapshot will do. */
  positionAt(
    { id, rules, setUp }: { id: string; rules: Rules; setUp: () => Promise<unknown> },
    version: number,
    limiter: ReadLimiter,
  ): Promise<unknown> {
    return this.#readers.run(id, async () => {
      let from = version - (version % SNAPSHOT_EVENTS);
      while (from > 0 && !this.#snapshots.has(`${id} ${from}`)) from -= SNAPSHOT_EVENTS;
      let { position } = this.#snapshots.get(`${id} ${from}`) ?? { position: await setUp() };
      this.#snapshots.set(`${id} ${from}`, { position });
      for await (const page of this.#pages(id, from, version - from, limiter)) {
        for (const event of page) {
          position = positionAfter(rules, position, event.fact);
          if (event.version % SNAPSHOT_EVENTS > 0) continue;
          this.#snapshots.set(`${id} ${event.version}`, { position });
        }
      }
      return position;
    });
  }

  async *#pages(id: string, after: number, count: number, limiter: ReadLimiter) {
    for (let read = 0; read < count; read += PAGE_EVENTS) {
      const size = Math.min(PAGE_EVENTS, count - read);
      if (count > PREPAID_EVENTS) await limiter(size);
      yield await this.store.events(id, after + read, size);
    }
  }
}
