import { orThrow, Refusal } from '../../engine/refusal.ts';
import type { Frame, RealTime } from '../../engine/real-time.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import * as decide from '../../engine/table/decide.ts';
import { type Game, isOver, momentIn, playerOf, rulesOf } from '../../engine/table/game.ts';
import { Alarms } from '../clocks/timers.ts';
import { chanceFrom } from '../chance.ts';
import type { Feed } from '../feeds/feed.ts';
import { FrameFeed, Frames } from './frame-feed.ts';
import { checkCall } from '../play.ts';
import { Round, type Staff } from './round.ts';

/** How long a finished round's last frame can still be seen. */
export const AFTERGLOW_MS = 60_000;

function realTimeOf(game: Game): RealTime {
  const { realTime, title } = rulesOf(game);
  if (realTime) return realTime;
  throw new Refusal('WRONG_MODE', `${title} has no frames; subscribe to gameUpdated.`);
}

/** What is left to see of a round whose world is gone. */
function blankFrames(game: Game): Frames {
  const { settings, seed } = game.charter;
  const realTime = realTimeOf(game);
  return new Frames(realTime, 0, realTime.begin(settings, [], chanceFrom(seed)), null);
}

/** The real-time games that run in this process. */
export class Rounds {
  readonly #rounds = new Map<string, Round>();
  readonly #removals: Alarms;
  #isStopped = false;

  constructor(protected readonly staff: Staff) {
    const remove = (id: string) => Promise.resolve(this.#rounds.delete(id));
    this.#removals = new Alarms(staff.time, remove, staff.report);
    staff.referee.onCommit(({ before, game, events }) => {
      const { realTime } = rulesOf(game);
      if (!realTime || this.#isStopped) return;
      const { id } = game.charter;
      if (before) for (const event of events) this.#rounds.get(id)?.hear(event, game);
      else this.#rounds.set(id, new Round(staff, realTime, game));
      if (!isOver(game)) return;
      this.#rounds.get(id)?.end();
      this.#removals.set(id, AFTERGLOW_MS);
    });
  }

  worldOf(gameId: string): unknown {
    return this.#rounds.get(gameId)?.world;
  }

  /** The tick in which a player's life began; null while they have none. */
  bornAt(gameId: string, seat: Seat): number | null {
    return this.#rounds.get(gameId)?.bornAt(seat) ?? null;
  }

  /** In uptime, so that a round lasts its length whatever the system clock does. */
  timeLeft(gameId: string): number {
    return this.#rounds.get(gameId)?.timeLeft ?? 0;
  }

  heed(gameId: string): void {
    this.#rounds.get(gameId)?.heed();
  }

  /** An action that is not stored. Gives the tick in which it takes effect; null if it is ignored. */
  act(accountId: string, gameId: string, action: Tagged): Promise<number | null> {
    const { referee, time } = this.staff;
    return referee.withRound(gameId, (game) => {
      checkCall(game, accountId, { gameId });
      const seat = playerOf(game, accountId)?.seat ?? null;
      const moment = momentIn(game, time.now(), chanceFrom(game.charter.seed));
      orThrow(decide.play(game, seat, action, moment));
      return Promise.resolve(seat && (this.#rounds.get(gameId)?.act(seat, action) ?? null));
    });
  }

  keyframe(game: Game): Frame | Promise<Frame> {
    return this.#rounds.get(game.charter.id)?.keyframe() ?? blankFrames(game).keyframe;
  }

  watch(game: Game): Feed<Frame> | Promise<Feed<Frame>> {
    const round = this.#rounds.get(game.charter.id);
    if (round) return round.watch();
    const feed = new FrameFeed(blankFrames(game), () => undefined);
    feed.finish();
    return feed;
  }

  stop(): void {
    this.#isStopped = true;
    this.#removals.stop();
    for (const round of this.#rounds.values()) round.stop();
  }
}
