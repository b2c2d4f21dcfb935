import { Refusal } from '../engine/refusal.ts';
import * as decide from '../engine/table/decide.ts';
import type { BotLevel, Participant } from '../engine/table/facts.ts';
import { type Game, rulesOf } from '../engine/table/game.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import { chanceFrom } from './chance.ts';
import { RETRY_MS, Timers } from './clocks/timers.ts';
import type { Core } from './core.ts';
import { isFault } from './errors.ts';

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

/** What the awaited bot decides from. */
function botTurnIn(game: Game) {
  const player = awaitedBot(game);
  if (!player?.botLevel) return null;
  const { seat, botLevel: level } = player;
  const label = `bot:${seat}:${game.clock?.since ?? game.version}`;
  const [view, rng] = [
    () => rulesOf(game).view(game.position, seat),
    chanceFrom(game.config.seed)(label),
  ];
  return { seat, level, version: game.version, view, rng };
}

type BotTurn = NonNullable<ReturnType<typeof botTurnIn>>;

/** Plays the house's seats, through the same rules and the same view as anyone else. */
export class HouseBots {
  readonly #timers: Timers;
  /** The games in which a bot thinks on another thread. */
  readonly #thinking = new Set<string>();
  #isStopped = false;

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

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.stop();
    await Promise.all(this.core.types.all.map(async ({ bot }) => bot.stop?.()));
  }

  /** The pause lets a person follow the turns. It never costs a bot its clock. */
  #pause(game: Game): number {
    const takesTurns = rulesOf(game).turn(game.position) !== null;
    const timeLeft = (game.clock?.deadline ?? Infinity) - this.core.time.now();
    return takesTurns ? Math.min(this.delayMs, timeLeft / 2) : 0;
  }

  /** In the game's queue. */
  async move(game: Game): Promise<void> {
    const [turn, { bot }, { id }] = [botTurnIn(game), game.type, game.config];
    if (!turn || this.#isStopped || this.#thinking.has(id)) return;
    const { view, level, rng } = turn;
    const think = bot.think?.bind(bot);
    if (!think) return this.#play(game, turn, () => bot.act(view(), level, rng));
    void this.core.jobs.run(id, () => this.#think(id, turn, async () => think(view(), level, rng)));
  }

  /** Outside the game's queue, so that others can move or leave meanwhile. */
  async #think(id: string, turn: BotTurn, think: () => Promise<Tagged>): Promise<void> {
    const { executor } = this.core;
    this.#thinking.add(id);
    try {
      const action = await think().finally(() => this.#thinking.delete(id));
      await executor.withGame(id, async (game) => {
        // After another's move it thinks again, so that its own follows from the seed and the events.
        if (game.version === turn.version) await this.#play(game, turn, () => action);
        else this.wake(id);
      });
    } catch (error) {
      if (this.#isStopped) return;
      if (isFault(error)) void executor.abort(id);
      else this.#timers.set(id, RETRY_MS);
      throw error;
    }
  }

  async #play(game: Game, { seat }: BotTurn, choose: () => Tagged): Promise<void> {
    await this.core.executor.act(game, seat, null, (context) => {
      const decision = decide.play(game, seat, choose(), context);
      // The refusal's own words could show the bot's fleet to whoever reads the log.
      if (decision instanceof Refusal) throw new Error(`A house bot's move is ${decision.code}.`);
      return decision;
    });
  }
}
