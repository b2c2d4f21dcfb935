import type { Account, RankingStore, Rating } from '../../../db/store.ts';
import type { BackgroundJobs } from '../../concurrency/background-jobs.ts';
import type { Time } from '../../concurrency/time.ts';
import type { Mode } from '../../engine/game-type.ts';
import { Feed } from './feed.ts';

/** Bots can end a hundred games a second, which no reader could follow. */
const PAUSE_MS = 1000;

/** The first rows of a leaderboard. */
interface Top {
  readonly ratings: readonly Rating[];
  /** Equal for two that a viewer could not tell apart. */
  readonly fingerprint: string;
}

interface Board {
  readonly mode: Mode;
  readonly establishedOnly: boolean;
  /** By how many rows they want. */
  readonly feeds: Map<number, Set<LeaderboardFeed>>;
  cancel?: () => void;
}

interface Options {
  readonly store: RankingStore;
  readonly accountOf: (id: string) => Promise<Account>;
  readonly time: Time;
  readonly jobs: BackgroundJobs;
}

/** It holds only the latest rows. */
export class LeaderboardFeed extends Feed<readonly Rating[]> {
  #latest: Top;
  #isUnread = true;

  constructor(
    first: Top,
    protected readonly stopListening: () => void,
  ) {
    super();
    this.#latest = first;
  }

  offer(top: Top): void {
    if (top.fingerprint === this.#latest.fingerprint) return;
    [this.#latest, this.#isUnread] = [top, true];
    this.notify();
  }

  protected isReadable(): boolean {
    return this.#isUnread;
  }

  protected take(): readonly Rating[] {
    this.#isUnread = false;
    return this.#latest.ratings;
  }
}

/**
 * Reads each leaderboard once a second while anyone watches it. That finds games, renames and
 * deletions alike, on any node. Viewers of the same rows get one object, and so share its result.
 */
export class Leaderboards {
  readonly #boards = new Map<string, Board>();
  #isStopped = false;

  constructor(private readonly options: Options) {}

  async watch(mode: Mode, size: number, establishedOnly: boolean): Promise<LeaderboardFeed> {
    const topOf = await this.#read(mode, size, establishedOnly);
    const key = `${mode} ${String(establishedOnly)}`;
    const board: Board = this.#boards.get(key) ?? { mode, establishedOnly, feeds: new Map() };
    const peers = board.feeds.get(size) ?? new Set();
    const feed: LeaderboardFeed = new LeaderboardFeed(topOf(size), () => {
      if (!peers.delete(feed) || peers.size > 0) return;
      board.feeds.delete(size);
      if (board.feeds.size > 0) return;
      board.cancel?.();
      this.#boards.delete(key);
    });
    board.feeds.set(size, peers.add(feed));
    if (!this.#boards.has(key)) this.#schedule(board);
    this.#boards.set(key, board);
    return feed;
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    for (const board of this.#boards.values()) board.cancel?.();
    return this.options.jobs.stop();
  }

  #schedule(board: Board): void {
    if (this.#isStopped || board.feeds.size === 0) return;
    const { time, jobs } = this.options;
    board.cancel = time.after(PAUSE_MS, () => {
      void jobs
        .run(board.mode, () => this.#refresh(board))
        .then(() => {
          this.#schedule(board);
        });
    });
  }

  async #refresh({ mode, establishedOnly, feeds }: Board): Promise<void> {
    // Whoever comes during the read may have been sent something newer.
    const watching = [...feeds].map(([size, peers]) => ({ size, peers: [...peers] }));
    const topOf = await this.#read(mode, Math.max(...feeds.keys()), establishedOnly);
    for (const { size, peers } of watching) {
      const top = topOf(size);
      for (const feed of peers) feed.offer(top);
    }
  }

  async #read(mode: Mode, most: number, establishedOnly: boolean): Promise<(size: number) => Top> {
    const { store, accountOf } = this.options;
    const ratings = await store.leaderboard(mode, most, establishedOnly);
    const rows = await Promise.all(
      ratings.map(async (rating) => JSON.stringify([rating, await accountOf(rating.accountId)])),
    );
    return (size) => ({ ratings: ratings.slice(0, size), fingerprint: rows.slice(0, size).join() });
  }
}
