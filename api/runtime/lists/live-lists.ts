import type { BackgroundJobs } from '../../concurrency/background-jobs.ts';
import type { Time } from '../../concurrency/time.ts';
import { Feed } from '../feeds/feed.ts';

/** Bots can end a hundred games a second, which no reader could follow. */
const PAUSE_MS = 1000;

export interface ListRow<Item> {
  readonly item: Item;
  /** It changes when viewers should be sent the list again. */
  readonly fingerprint: string;
}

/** A list that is the same for everyone. */
export interface ListSource<Item> {
  /** Sources with one key are one list. */
  readonly key: string;
  read(limit: number): Promise<readonly ListRow<Item>[]>;
}

/** The first rows of a list. */
interface Top<Item> {
  readonly items: readonly Item[];
  readonly fingerprint: string;
}

/** It holds only the latest rows. */
export class ListFeed<Item> extends Feed<readonly Item[]> {
  override readonly isBroadcast = true;
  #latest: Top<Item> | null = null;
  #isUnread = false;

  constructor(protected readonly stopListening: () => void) {
    super();
  }

  offer(top: Top<Item>): void {
    if (top.fingerprint === this.#latest?.fingerprint) return;
    [this.#latest, this.#isUnread] = [top, true];
    this.notify();
  }

  protected isReadable(): boolean {
    return this.#isUnread;
  }

  protected take(): readonly Item[] | null {
    this.#isUnread = false;
    return this.#latest?.items ?? null;
  }
}

/** Those who want the same number of rows. They get one object, and so share its result. */
interface Audience<Item> {
  readonly feeds: Set<ListFeed<Item>>;
  /** What a newcomer starts from. */
  top: Promise<Top<Item>>;
}

interface WatchedList<Item> {
  readonly source: ListSource<Item>;
  /** By number of rows. */
  readonly audiences: Map<number, Audience<Item>>;
  cancel?: () => void;
}

const topOf = <Item>(rows: readonly ListRow<Item>[]): Top<Item> => ({
  items: rows.map(({ item }) => item),
  fingerprint: rows.map(({ fingerprint }) => fingerprint).join('\n'),
});

/**
 * Reads each list once a second while anyone watches it, however many do. That finds games, absences,
 * renames and deletions alike, on any node.
 */
export class LiveLists {
  readonly #lists = new Map<string, WatchedList<unknown>>();
  #isStopped = false;

  constructor(
    private readonly time: Time,
    private readonly jobs: BackgroundJobs,
  ) {}

  async watch<Item>(source: ListSource<Item>, size: number): Promise<ListFeed<Item>> {
    const known = this.#lists.get(source.key) as WatchedList<Item> | undefined;
    const list: WatchedList<Item> = known ?? { source, audiences: new Map() };
    const audience = list.audiences.get(size) ?? {
      feeds: new Set(),
      top: source.read(size).then(topOf),
    };
    const feed: ListFeed<Item> = new ListFeed(() => {
      if (!audience.feeds.delete(feed) || audience.feeds.size > 0) return;
      list.audiences.delete(size);
      if (list.audiences.size > 0) return;
      list.cancel?.();
      this.#lists.delete(source.key);
    });
    audience.feeds.add(feed);
    list.audiences.set(size, audience);
    this.#lists.set(source.key, list);
    if (!known) this.#schedule(list);
    try {
      feed.offer(await audience.top);
      return feed;
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    for (const list of this.#lists.values()) list.cancel?.();
    return this.jobs.stop();
  }

  #schedule<Item>(list: WatchedList<Item>): void {
    if (this.#isStopped || list.audiences.size === 0) return;
    list.cancel = this.time.after(PAUSE_MS, () => {
      void this.jobs
        .run(list.source.key, () => refresh(list))
        .then(() => {
          this.#schedule(list);
        });
    });
  }
}

async function refresh<Item>({ source, audiences }: WatchedList<Item>): Promise<void> {
  // An audience that forms during the read has a newer one of its own.
  const watching = [...audiences];
  await Promise.allSettled(watching.map(([, { top }]) => top));
  const rows = await source.read(Math.max(...watching.map(([size]) => size)));
  for (const [size, audience] of watching) {
    const top = topOf(rows.slice(0, size));
    audience.top = Promise.resolve(top);
    for (const feed of audience.feeds) feed.offer(top);
  }
}
