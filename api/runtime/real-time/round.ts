import { isDeepStrictEqual } from 'node:util';
import { StoreFailure } from '../../../db/errors.ts';
import { INTERRUPTION_MS } from '../../concurrency/time.ts';
import type { Frame, RealTime, Seated } from '../../engine/real-time.ts';
import type { RecordingPart } from '../../engine/recording.ts';
import { Refusal } from '../../engine/refusal.ts';
import { type GameEvent, isTableFact } from '../../engine/table/facts.ts';
import { type Game, isDeserted, isOver, rulesOf } from '../../engine/table/game.ts';
import { isRated } from '../../engine/table/rating.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import { chanceFrom } from '../chance.ts';
import { RETRY_MS } from '../clocks/timers.ts';
import { abandoned } from '../commit/executor.ts';
import type { Core } from '../core.ts';
import { FrameFeed, Frames } from './frame-feed.ts';
import { RecordingWriter } from './recording-writer.ts';
import { afterAction, afterJoin, afterLeave, beginRound, playTick, type Progress } from './tick.ts';
import { Ticker } from './ticker.ts';

/** An unrated round that nobody has watched, steered or joined for this long stops ticking. */
const IDLE_MS = 15_000;

export function realTimeOf(game: Game): RealTime {
  const { realTime, title } = rulesOf(game);
  if (realTime) return realTime;
  throw new Refusal('WRONG_MODE', `${title} has no frames; subscribe to gameUpdated.`);
}

export interface RoundHooks {
  /** Whether anyone subscribes to the game's updates, or to their turns in it. */
  readonly isFollowed: (game: Game) => boolean;
  /** Called when a tick has begun or ended the life of someone other than a house bot. */
  readonly onLivesChanged: (game: Game) => void;
  readonly onTick?: ((lateMs: number) => void) | undefined;
}

/** The world of one real-time game. It changes only in that game's queue, as the game itself does. */
export class Round {
  readonly #id: string;
  private readonly realTime: RealTime;
  readonly #ticker: Ticker;
  readonly #writer: RecordingWriter;
  /** In uptime, as are the other times here. */
  readonly #endsAt: number;
  readonly #feeds = new Set<FrameFeed>();
  /** For each seat that is alive and not the house's, the tick in which its life began. */
  readonly #births = new Map<Seat, number>();
  #progress: Progress;
  /** A tick whose commit failed, and may have held all the same. */
  #uncertain: ReturnType<typeof playTick> | null = null;
  #frames: Frames;
  #lastActive = 0;
  #retryAt = 0;
  #isOver = false;

  constructor(
    private readonly core: Core,
    game: Game,
    private readonly hooks: RoundHooks,
  ) {
    const { config, players, clock } = game;
    const realTime = (this.realTime = realTimeOf(game));
    const { id, settings, seed, createdAt } = config;
    this.#id = id;
    this.#writer = new RecordingWriter(core, id);
    this.#progress = beginRound({ realTime, chance: chanceFrom(seed) }, settings, players);
    this.#frames = new Frames(realTime, 0, this.world, null);
    const { time } = core;
    // It began before its commit. If that took long, the time is not taken from the round.
    const age = time.now() - createdAt;
    const start = time.uptime() - (age > 0 && age < INTERRUPTION_MS ? age : 0);
    this.#endsAt = start + (clock?.ms ?? 0);
    this.#ticker = new Ticker(time, start, realTime.tickMs(settings), this.#tick);
    this.#countLives(players);
    this.keepAlive();
  }

  get world(): unknown {
    return this.#progress.world;
  }

  get timeLeft(): number {
    return this.#endsAt - this.core.time.uptime();
  }

  /** For the commit that ends the round. */
  get unsavedRecording(): RecordingPart[] {
    return this.#writer.unsaved(this.#progress.recorder);
  }

  /** For a round that another node has ended, which did not have the recording. */
  saveRecording(): void {
    this.#writer.save(this.#progress.recorder);
  }

  /** Ends it before its time, and keeps what the running lives have earned. */
  async interrupt(): Promise<void> {
    if (this.#isOver) return;
    this.stop();
    const { executor, report } = this.core;
    const facts = () => [...this.realTime.interrupt(this.world), ...abandoned()];
    try {
      await executor.withGame(this.#id, async (game) => {
        if (!isOver(game)) await executor.act(game, null, null, facts);
      });
    } catch (fault) {
      // Another node, or the next start, finds the round without an owner and ends it.
      report(fault, this.#id);
    }
  }

  bornAt(seat: Seat): number | null {
    return this.#births.get(seat) ?? null;
  }

  /** Keeps the round ticking, or wakes it. */
  keepAlive(): void {
    this.#lastActive = this.core.time.uptime();
    if (!this.#isOver) this.#ticker.start();
  }

  keyframe(): Frame {
    this.keepAlive();
    return this.#frames.keyframe;
  }

  watch(): FrameFeed {
    const feed: FrameFeed = new FrameFeed(this.#frames, () => this.#feeds.delete(feed));
    this.#feeds.add(feed);
    this.keepAlive();
    if (this.#isOver) feed.finish();
    return feed;
  }

  /** Gives the tick in which the action takes effect; null if it is ignored. */
  act(seat: Seat, action: Tagged): number | null {
    const { progress, tick } = afterAction(this.realTime, this.#progress, seat, action);
    this.#change(progress);
    return tick;
  }

  /** Takes in an event that was committed. */
  apply({ fact }: GameEvent, game: Game): void {
    const uncertain = this.#uncertain;
    // If that tick held, its first fact is the next to come.
    this.#uncertain = null;
    if (uncertain && isDeepStrictEqual(fact, uncertain.facts[0]))
      this.#show(uncertain.progress, game);
    if (!isTableFact(fact)) return;
    if (fact.type === 'PlayerJoined') this.#change(afterJoin(this.realTime, this.#progress, fact));
    if (fact.type !== 'PlayerLeft') return;
    this.#change(afterLeave(this.realTime, this.#progress, fact.seat));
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

  #change(progress: Progress): void {
    this.#progress = progress;
    this.keepAlive();
  }

  readonly #tick = async (lateMs: number) => {
    const { executor, time, report } = this.core;
    this.hooks.onTick?.(lateMs);
    if (time.uptime() < this.#retryAt) return;
    try {
      await executor.withRound(this.#id, (game) => this.#advance(game));
    } catch (fault) {
      report(fault, this.#id);
      // The world is as it was, so the same tick can be tried again. Any other fault would recur.
      if (fault instanceof StoreFailure) this.#retryAt = time.uptime() + RETRY_MS;
      else {
        this.stop();
        await executor.abort(this.#id);
      }
    }
  };

  async #advance(game: Game): Promise<void> {
    const { executor, time } = this.core;
    const now = time.uptime();
    if (this.#isOver || now >= this.#endsAt) return;

    const isWatched = this.#feeds.size > 0 || this.hooks.isFollowed(game);
    if (isWatched) this.#lastActive = now;
    const isIdle = now - this.#lastActive >= IDLE_MS;
    // A round of house bots alone gives its host time to come and watch.
    const isUnused = game.players.every(({ botLevel }) => botLevel) ? isIdle : isDeserted(game);
    if (isUnused && !isWatched) await executor.act(game, null, null, abandoned);
    // A rated round runs on, or its leader could freeze it by going away.
    else if (isIdle && !isRated(game)) this.#ticker.stop();
    else await this.#play(game);
  }

  /** Nobody sees a tick until its facts are stored. */
  async #play(game: Game): Promise<void> {
    const { realTime } = this;
    const parts = { realTime, bot: game.type.bot, chance: chanceFrom(game.config.seed) };
    const { progress, facts } = playTick(parts, game.players, this.#progress);
    this.#uncertain = null;
    if (facts.length === 0) {
      this.#show(progress, game);
      return;
    }
    const stored = await this.core.executor
      .act(game, null, null, () => facts)
      .catch((failure: unknown) => {
        this.#uncertain = { progress, facts };
        throw failure;
      });
    this.#show(progress, stored.game);
  }

  #show(progress: Progress, game: Game): void {
    this.#progress = progress;
    this.#frames = new Frames(this.realTime, progress.number, progress.world, this.#frames.world);
    for (const feed of this.#feeds) feed.show(this.#frames);
    if (this.#countLives(game.players)) this.hooks.onLivesChanged(game);
    this.#writer.saveIfDue(progress.recorder);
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
