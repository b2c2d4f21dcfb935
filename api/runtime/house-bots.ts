import { bots } from '../games/bots.ts';
import { Refusal } from '../engine/refusal.ts';
import * as decide from '../engine/table/decide.ts';
import type { BotLevel, Entrant } from '../engine/table/facts.ts';
import { type Game, rulesOf } from '../engine/table/game.ts';
import { Alarms, type Report } from './clocks/timers.ts';
import type { Referee } from './commit/executor.ts';
import type { Time } from '../concurrency/time.ts';

/** A migration makes these accounts. */
export const houseBot: Readonly<Record<BotLevel, Entrant>> = {
  EASY: { accountId: 'house-easy', username: 'EasyBot', botLevel: 'EASY', ownerId: null },
  MEDIUM: { accountId: 'house-medium', username: 'MediumBot', botLevel: 'MEDIUM', ownerId: null },
  HARD: { accountId: 'house-hard', username: 'HardBot', botLevel: 'HARD', ownerId: null },
};

export function awaitedBot(game: Game) {
  const rules = rulesOf(game);
  // A round plays its own house bots, in each tick.
  if (game.status !== 'STARTED' || rules.realTime) return undefined;
  return game.players.find(({ botLevel, seat }) => botLevel && rules.expects(game.position, seat));
}

/** Plays the house's seats, through the same rules and the same view as anyone else. */
export class HouseBots {
  readonly #alarms: Alarms;

  constructor(
    private readonly referee: Referee,
    private readonly time: Time,
    private readonly delayMs: number,
    report: Report,
  ) {
    const ring = (id: string) => referee.withGame(id, (game) => this.move(game));
    this.#alarms = new Alarms(time, ring, report);
    referee.onCommit(({ game }, isOwn) => {
      if (!isOwn) return;
      const { id } = game.charter;
      // What others do out of turn must not put a bot's move off.
      if (awaitedBot(game) && !this.#alarms.isSet(id)) this.#alarms.set(id, this.#pause(game));
    });
  }

  /** For a game that a restart interrupted: its bot moves if the game waits for it. */
  wake(gameId: string): void {
    this.#alarms.set(gameId, 0);
  }

  stop(): void {
    this.#alarms.stop();
  }

  /** The pause lets a person follow the turns. It never costs a bot its clock. */
  #pause(game: Game): number {
    const takesTurns = rulesOf(game).turn(game.position) !== null;
    const timeLeft = (game.clock?.deadline ?? Infinity) - this.time.now();
    return takesTurns ? Math.min(this.delayMs, timeLeft / 2) : 0;
  }

  /** In the game's queue. */
  async move(game: Game): Promise<void> {
    const player = awaitedBot(game);
    if (!player?.botLevel) return;
    const { seat, botLevel } = player;
    await this.referee.act(game, seat, null, (moment) => {
      const view = rulesOf(game).view(game.position, seat);
      const dice = moment.chance(`bot:${seat}:${game.clock?.since ?? game.version}`);
      const action = bots[game.charter.mode].act(view, botLevel, dice);
      const decision = decide.play(game, seat, action, moment);
      // The refusal's own words could show the bot's fleet to whoever reads the log.
      if (decision instanceof Refusal) throw new Error(`A house bot's move is ${decision.code}.`);
      return decision;
    });
  }
}
