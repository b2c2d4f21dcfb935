import { randomBytes } from 'node:crypto';
import type { Commit, GameStore } from '../../db/store.ts';
import { modes } from '../games/index.ts';
import type { Report } from './clocks/timers.ts';
import { Clocks } from './clocks/clocks.ts';
import { Gallery } from './game-queries.ts';
import { HouseBots } from './house-bots.ts';
import { Lobby } from './lobby/lobby.ts';
import { Opener } from './lobby/table-opener.ts';
import { Play } from './play.ts';
import { type Allowance, BOUNDLESS, Quota } from './lobby/quota.ts';
import { Referee } from './commit/executor.ts';
import { Requests } from './commit/idempotency.ts';
import { Rounds } from './real-time/rounds.ts';
import type { Time } from '../concurrency/time.ts';
import { Turns } from './feeds/turns.ts';

export interface HallOptions {
  readonly botDelayMs: number;
  /** Hears of the faults that no caller waits for: a clock's, a house bot's or a tick's. */
  readonly report: Report;
  readonly allowance?: Allowance;
  readonly onCommit?: ((commit: Commit) => void) | undefined;
  readonly onTick?: ((lateMs: number) => void) | undefined;
  readonly time: Time;
  readonly newSeed?: () => string;
}

/** Where games run. Nothing in this folder asks which mode a game has. */
export interface Hall {
  readonly lobby: Lobby;
  readonly play: Play;
  readonly rounds: Rounds;
  readonly gallery: Gallery;
  readonly turns: Turns;
  readonly quota: Quota;
  readonly time: Time;
  /** Waits until no action is under way. */
  idle(): Promise<void>;
  /** Stops the clocks, the bots and the rounds, and waits for the actions that are under way. */
  close(): Promise<void>;
}

export const randomSeed = () => randomBytes(32).toString('hex');

/** Takes up the games that were running, each with a fresh clock. Real-time ones are aborted. */
export async function openHall(store: GameStore, options: HallOptions): Promise<Hall> {
  const { botDelayMs, report, time, newSeed = randomSeed } = options;
  const referee = new Referee(store, time, (id) => rounds.worldOf(id), report);
  const quota = new Quota(referee, options.allowance ?? BOUNDLESS);
  if (options.onCommit) referee.onCommit(options.onCommit);
  const requests = new Requests(store, referee);
  const houseBots = new HouseBots(referee, time, botDelayMs, report);

  const rounds: Rounds = new Rounds({
    referee,
    time,
    report,
    onTick: options.onTick,
    isFollowed: (game) => gallery.isFollowed(game.charter.id) || turns.isFollowed(game),
    onLivesChanged: (game) => {
      turns.announce(game);
    },
  });
  const clocks = new Clocks(referee, rounds, time, report);
  const gallery = new Gallery(store, referee, rounds);
  const turns = new Turns(store, referee, rounds);

  const running = await store.restartClocks(time.now());
  const cutOff = running.filter(({ mode }) => modes[mode].realTime);
  await Promise.all(cutOff.map(({ gameId }) => referee.abort(gameId)));
  for (const { gameId, mode, hostId, deadline, hasHouseBot } of running) {
    if (modes[mode].realTime) continue;
    quota.enter({ id: gameId, mode, hostId }, null);
    clocks.watch(gameId, deadline);
    if (hasHouseBot) houseBots.wake(gameId);
  }

  const opener = new Opener(store, referee, quota, time, newSeed);
  return {
    lobby: new Lobby(store, referee, requests, opener, quota, time),
    play: new Play(referee, requests, quota),
    quota,
    rounds,
    gallery,
    turns,
    time,
    idle: () => referee.idle(),
    close() {
      clocks.stop();
      houseBots.stop();
      rounds.stop();
      return referee.stop();
    },
  };
}
