import { isDeepStrictEqual } from 'node:util';
import { StoreFailure } from '../../../db/store.ts';
import { bots } from '../../games/bots.ts';
import type { Frame, RealTime, Seated } from '../../engine/real-time.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import { type GameEvent, isTableFact } from '../../engine/table/facts.ts';
import { type Game, isDeserted } from '../../engine/table/game.ts';
import { isRated } from '../../engine/table/rating.ts';
import { type Report, RETRY_MS } from '../clocks/timers.ts';
import { chanceFrom } from '../chance.ts';
import { FrameFeed, Frames } from './frame-feed.ts';
import { abandoned, type Referee } from '../commit/executor.ts';
import { playTick, type Progress, progressFrom } from './tick.ts';
import { Ticker } from './ticker.ts';
import { INTERRUPTION_MS, type Time } from '../../concurrency/time.ts';

/** An unrated round that nobody has watched, steered or joined for this long stops ticking. */
const UNHEEDED_MS = 15_000;

export interface Staff {
  readonly referee: Referee;
  readonly time: Time;
  readonly report: Report;
  /** Whether anyone subscribes to the game's updates, or to their turns in it. */
  readonly isFollowed: (game: Game) => boolean;
  /** Hears that a tick has begun or ended the life of someone other than a house bot. */
  readonly onLivesChanged: (game: Game) => void;
  readonly onTick?: ((lateMs: number) => void) | undefined;
}

/** The world of one real-time game. It changes only in that game's queue, as the game itself does. */
export class Round {
  readonly #id: string;
  readonly #ticker: Ticker;
  /** In uptime, as are the other times here. */
  readonly #endsAt: number;
  readonly #feeds = new Set<FrameFeed>();
  /** For each seat that is alive and not the house's, the tick in which its life began. */
  readonly #births = new Map<Seat, number>();
  #progress: Progress;
  /** A tick whose commit failed, and may have held all the same. */
  #doubtful: ReturnType<typeof playTick> | null = null;
  #frames: Frames;
  #heededAt = 0;
  #retryAt = 0;
  #isOver = false;

  constructor(
    private readonly staff: Staff,
    private readonly realTime: RealTime,
    { charter, players, clock }: Game,
  ) {
    const { id, settings, seed, createdAt } = charter;
    const world = realTime.begin(settings, players, chanceFrom(seed));
    this.#id = id;
    this.#progress = progressFrom(world);
    this.#frames = new Frames(realTime, 0, world, null);
    const { time } = staff;
    // It began before its commit. If that took long, the time is not taken from the round.
    const age = time.now() - createdAt;
    const start = time.uptime() - (age > 0 && age < INTERRUPTION_MS ? age : 0);
    this.#endsAt = start + (clock?.ms ?? 0);
    this.#ticker = new Ticker(time, start, realTime.tickMs(settings), this.#tick);
    this.#countLives(players);
    this.heed();
  }

  get world(): unknown {
    return this.#progress.world;
  }

  get timeLeft(): number {
    return this.#endsAt - this.staff.time.uptime();
  }

  bornAt(seat: Seat): number | null {
    return this.#births.get(seat) ?? null;
  }

  /** Keeps the round ticking, or wakes it. */
  heed(): void {
    this.#heededAt = this.staff.time.uptime();
    if (!this.#isOver) this.#ticker.start();
  }

  keyframe(): Frame {
    this.heed();
    return this.#frames.keyframe;
  }

  watch(): FrameFeed {
    const feed: FrameFeed = new FrameFeed(this.#frames, () => this.#feeds.delete(feed));
    this.#feeds.add(feed);
    this.heed();
    if (this.#isOver) feed.finish();
    return feed;
  }

  /** Gives the tick in which the action takes effect; null if it is ignored. */
  act(seat: Seat, action: Tagged): number | null {
    const acted = this.realTime.act(this.world, seat, action);
    this.#change(acted?.world ?? this.world);
    return acted?.tick ?? null;
  }

  hear({ fact }: GameEvent, game: Game): void {
    const doubtful = this.#doubtful;
    // If that tick held, its first fact is the next to be heard.
    this.#doubtful = null;
    if (doubtful && isDeepStrictEqual(fact, doubtful.facts[0])) this.#show(doubtful.progress, game);
    if (!isTableFact(fact)) return;
    if (fact.type === 'PlayerJoined') this.#change(this.realTime.join(this.world, fact));
    if (fact.type !== 'PlayerLeft') return;
    this.#change(this.realTime.leave(this.world, fact.seat));
    this.#births.delete(fact.seat);
  }

  stop(): void {
    this.#isOver = true;
    this.#ticker.stop();
  }

  end(): void {
    this.stop();
    for (const feed of this.#feeds) feed.finish();
  }

  #change(world: unknown): void {
    if (world !== this.world) this.#progress = { ...this.#progress, world };
    this.heed();
  }

  readonly #tick = async (lateMs: number) => {
    const { referee, time, report, onTick } = this.staff;
    onTick?.(lateMs);
    if (time.uptime() < this.#retryAt) return;
    try {
      await referee.withRound(this.#id, (game) => this.#advance(game));
    } catch (fault) {
      report(fault, this.#id);
      // The world is as it was, so the same tick can be tried again. Any other fault would recur.
      if (fault instanceof StoreFailure) this.#retryAt = time.uptime() + RETRY_MS;
      else {
        this.stop();
        await referee.abort(this.#id);
      }
    }
  };

  async #advance(game: Game): Promise<void> {
    const { referee, time, isFollowed } = this.staff;
    const now = time.uptime();
    if (this.#isOver || now >= this.#endsAt) return;

    const isWatched = this.#feeds.size > 0 || isFollowed(game);
    if (isWatched) this.#heededAt = now;
    const isUnheeded = now - this.#heededAt >= UNHEEDED_MS;
    // A round of house bots alone gives its host time to come and watch.
    const isUnused = game.players.every(({ botLevel }) => botLevel) ? isUnheeded : isDeserted(game);
    if (isUnused && !isWatched) await referee.act(game, null, null, abandoned);
    // A rated round runs on, or its leader could freeze it by going away.
    else if (isUnheeded && !isRated(game)) this.#ticker.stop();
    else await this.#play(game);
  }

  /** Nobody sees a tick until its facts are stored. */
  async #play(game: Game): Promise<void> {
    const { realTime } = this;
    const { mode, seed } = game.charter;
    const parts = { realTime, bot: bots[mode], chance: chanceFrom(seed) };
    const { progress, facts } = playTick(parts, game.players, this.#progress);
    this.#doubtful = null;
    if (facts.length === 0) {
      this.#show(progress, game);
      return;
    }
    const stored = await this.staff.referee
      .act(game, null, null, () => facts)
      .catch((failure: unknown) => {
        this.#doubtful = { progress, facts };
        throw failure;
      });
    this.#show(progress, stored.game);
  }

  #show(progress: Progress, game: Game): void {
    this.#progress = progress;
    this.#frames = new Frames(this.realTime, progress.number, progress.world, this.#frames.world);
    for (const feed of this.#feeds) feed.show(this.#frames);
    if (this.#countLives(game.players)) this.staff.onLivesChanged(game);
  }

  /** Gives whether any has begun or ended. */
  #countLives(players: readonly Seated[]): boolean {
    let hasChanged = false;
    for (const { seat, botLevel } of players) {
      const isAlive = !botLevel && this.realTime.view(this.world, seat) !== null;
      if (isAlive === this.#births.has(seat)) continue;
      if (isAlive) this.#births.set(seat, this.#progress.number);
      else this.#births.delete(seat);
      hasChanged = true;
    }
    return hasChanged;
  }
}
