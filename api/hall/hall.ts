import { randomBytes } from 'node:crypto';
import type { GameStore } from '../../db/store.ts';
import type { Report } from './alarms.ts';
import { Clocks } from './clocks.ts';
import { Gallery } from './gallery.ts';
import { HouseBots } from './house-bots.ts';
import { Lobby } from './lobby.ts';
import { Opener } from './opener.ts';
import { Play } from './play.ts';
import { Referee } from './referee.ts';
import { Requests } from './requests.ts';
import { systemTime, type Time } from './time.ts';

export interface HallOptions {
  readonly botDelayMs: number;
  /** Hears of the faults that no caller waits for: a clock's or a house bot's. */
  readonly report: Report;
  readonly time?: Time;
  readonly newSeed?: () => string;
}

/** Where games run. Nothing in this folder asks which mode a game has. */
export interface Hall {
  readonly lobby: Lobby;
  readonly play: Play;
  readonly gallery: Gallery;
  /** Stops the clocks and the bots, and waits for the actions that are under way. */
  close(): Promise<void>;
}

const randomSeed = () => randomBytes(32).toString('hex');

/** Takes up the games that were running, each with a fresh clock. */
export async function openHall(store: GameStore, options: HallOptions): Promise<Hall> {
  const { botDelayMs, report, time = systemTime, newSeed = randomSeed } = options;
  const referee = new Referee(store, time);
  const requests = new Requests(store, (id) => referee.peek(id));
  const clocks = new Clocks(referee, time, report);
  const houseBots = new HouseBots(referee, time, botDelayMs, report);

  for (const { gameId, deadline, hasHouseBot } of await store.restartClocks(time.now())) {
    clocks.watch(gameId, deadline);
    if (hasHouseBot) houseBots.wake(gameId);
  }

  return {
    lobby: new Lobby(store, referee, requests, new Opener(store, referee, time, newSeed)),
    play: new Play(referee, requests),
    gallery: new Gallery(store, referee),
    close() {
      clocks.stop();
      houseBots.stop();
      return referee.stop();
    },
  };
}
