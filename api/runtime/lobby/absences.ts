import { accountsAt, withoutAbsent } from '../../engine/table/absences.ts';
import { type Game, isWaiting } from '../../engine/table/game.ts';
import { Timers } from '../clocks/timers.ts';
import type { Core } from '../core.ts';

const REVIEW_MS = 2000;

const hasCompany = (game: Game) => isWaiting(game) && accountsAt(game).length > 1;

/** Keeps those at a waiting table from being held up by someone who has gone. */
export class Absences {
  readonly #timers: Timers;

  constructor(private readonly core: Core) {
    const { executor, time, report } = core;
    this.#timers = new Timers(time, (id) => executor.withGame(id, this.#review), report);
    executor.onCommit(({ game }) => {
      this.notice(game);
    });
  }

  /** Also for a table that is only read, since the node that looked after it may have died. */
  notice(game: Game): void {
    if (hasCompany(game)) this.watch(game.config.id);
  }

  watch(gameId: string): void {
    if (!this.#timers.isSet(gameId)) this.#timers.set(gameId, REVIEW_MS);
  }

  stop(): void {
    this.#timers.stop();
  }

  readonly #review = async (game: Game): Promise<void> => {
    const { executor, presence } = this.core;
    if (!hasCompany(game)) return;
    this.watch(game.config.id);
    const facts = withoutAbsent(game, await presence.expectedAt(game));
    if (facts.length > 0 && (await presence.isReliable()))
      await executor.act(game, null, null, () => facts);
  };
}
