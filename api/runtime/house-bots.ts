import { Refusal } from '../engine/refusal.ts';
import * as decide from '../engine/table/decide.ts';
import type { BotLevel, Participant } from '../engine/table/facts.ts';
import { type Game, rulesOf } from '../engine/table/game.ts';
import { Timers } from './clocks/timers.ts';
import type { Core } from './core.ts';

/** A migration makes these accounts. */
export const houseBot: Readonly<Record<BotLevel, Participant>> = {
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
  readonly #timers: Timers;

  constructor(
    private readonly core: Core,
    private readonly delayMs: number,
  ) {
    const { executor, time, report } = core;
    this.#timers = new Timers(
      time,
      (id) => executor.withGame(id, (game) => this.move(game)),
      report,
    );
    executor.onCommit(({ game }, isOwn) => {
      if (!isOwn) return;
      const { id } = game.config;
      // What others do out of turn must not put a bot's move off.
      if (awaitedBot(game) && !this.#timers.isSet(id)) this.#timers.set(id, this.#pause(game));
    });
  }

  /** For a game that a restart interrupted: its bot moves if the game waits for it. */
  wake(gameId: string): void {
    this.#timers.set(gameId, 0);
  }

  stop(): void {
    this.#timers.stop();
  }

  /** The pause lets a person follow the turns. It never costs a bot its clock. */
  #pause(game: Game): number {
    const takesTurns = rulesOf(game).turn(game.position) !== null;
    const timeLeft = (game.clock?.deadline ?? Infinity) - this.core.time.now();
    return takesTurns ? Math.min(this.delayMs, timeLeft / 2) : 0;
  }

  /** In the game's queue. */
  async move(game: Game): Promise<void> {
    const player = awaitedBot(game);
    if (!player?.botLevel) return;
    const { seat, botLevel } = player;
    await this.core.executor.act(game, seat, null, (context) => {
      const view = rulesOf(game).view(game.position, seat);
      const rng = context.chance(`bot:${seat}:${game.clock?.since ?? game.version}`);
      const action = game.type.bot.act(view, botLevel, rng);
      const decision = decide.play(game, seat, action, context);
      // The refusal's own words could show the bot's fleet to whoever reads the log.
      if (decision instanceof Refusal) throw new Error(`A house bot's move is ${decision.code}.`);
      return decision;
    });
  }
}
