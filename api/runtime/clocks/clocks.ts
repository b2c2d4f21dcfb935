import { INTERRUPTION_MS } from '../../concurrency/time.ts';
import * as decide from '../../engine/table/decide.ts';
import { type Clock, type Game, rulesOf } from '../../engine/table/game.ts';
import type { Core } from '../core.ts';
import { awaitedBot, type HouseBots } from '../house-bots.ts';
import type { Rounds } from '../real-time/rounds.ts';
import { Timers } from './timers.ts';

/** A round's stored deadline is corrected once it is this far from the round's real end. */
const ROUND_DRIFT_MS = 250;

const startOf = ({ deadline, ms }: Clock) => deadline - ms;

/**
 * Acts for a game when its clock runs out. The game need not be in memory until then. Several nodes
 * may watch one clock, and the first commit settles it.
 */
export class Clocks {
  readonly #timers: Timers;

  constructor(
    private readonly core: Core,
    private readonly rounds: Rounds,
    private readonly houseBots: HouseBots,
  ) {
    const { executor, time, report } = core;
    this.#timers = new Timers(time, (id) => executor.withGame(id, this.#examine), report);
    executor.onCommit(({ before, game: { config, clock } }) => {
      if (!clock) this.#timers.clear(config.id);
      // The system clock was set back while this commit was under way.
      else if (this.#startsInFuture(clock)) this.check(config.id);
      else if (clock.deadline !== before?.clock?.deadline || !this.#timers.isSet(config.id)) {
        this.watch(config.id, clock.deadline);
      }
    });
    time.onInterruption(() => {
      executor.outages.noteInterruption();
      this.#timers.fireAll();
    });
  }

  watch(gameId: string, deadline: number): void {
    this.#timers.reset(gameId, deadline - this.core.time.now());
  }

  /** Looks at a game's clock at once. */
  check(gameId: string): void {
    this.#timers.set(gameId, 0);
  }

  stop(): void {
    this.#timers.stop();
  }

  readonly #examine = async (game: Game): Promise<void> => {
    const { clock } = game;
    if (clock)
      await (rulesOf(game).realTime ? this.#endRound(game, clock) : this.#endTurn(game, clock));
  };

  async #endTurn(game: Game, clock: Clock): Promise<unknown> {
    const { cluster, time } = this.core;
    // Whatever kept a house bot from moving was not its own doing.
    if (time.now() >= clock.deadline && awaitedBot(game)) return this.houseBots.move(game);
    const lastOutage = await cluster.membership.heartbeat();
    if (this.#startsInFuture(clock) || startOf(clock) <= lastOutage) {
      // The server may have refused, or not yet read, the very move that is missing.
      return this.#setDeadline(game, clock, clock.ms);
    }
    if (time.now() >= clock.deadline) return this.#timeOut(game);
    this.watch(game.config.id, clock.deadline);
    return undefined;
  }

  /** A round's clock is nobody's turn, so it keeps its length. Only its own node can say who won. */
  async #endRound(game: Game, clock: Clock): Promise<void> {
    const left = this.rounds.timeLeft(game.config.id);
    if (left === undefined) return;
    const drift = Math.abs(this.core.time.now() + left - clock.deadline);
    if (left < 1) await this.#timeOut(game);
    else if (drift > ROUND_DRIFT_MS) await this.#setDeadline(game, clock, Math.round(left));
    else this.#timers.set(game.config.id, left);
  }

  #startsInFuture(clock: Clock): boolean {
    return startOf(clock) > this.core.time.now() + INTERRUPTION_MS;
  }

  #setDeadline(before: Game, clock: Clock, inMs: number) {
    const game = { ...before, clock: { ...clock, deadline: this.core.time.now() + inMs } };
    return this.core.executor.commit({ before, game, events: [], request: null });
  }

  #timeOut(game: Game) {
    return this.core.executor.act(game, null, null, (context) => decide.timeOut(game, context));
  }
}
