import * as decide from '../games/table/decide.ts';
import { type Game, rulesOf } from '../games/table/game.ts';
import { Alarms, type Report } from './alarms.ts';
import type { Referee } from './referee.ts';
import type { Time } from './time.ts';

/** Acts for a game when its clock runs out. The game need not be in memory until then. */
export class Clocks {
  readonly #alarms: Alarms;

  constructor(
    protected readonly referee: Referee,
    protected readonly time: Time,
    report: Report,
  ) {
    const ring = (id: string) => referee.withGame(id, (game) => this.judge(game));
    this.#alarms = new Alarms(time, ring, report);
    referee.onCommit(({ game: { charter, clock } }) => {
      if (clock) this.watch(charter.id, clock.deadline);
      else this.#alarms.clear(charter.id);
    });
  }

  watch(gameId: string, deadline: number): void {
    this.#alarms.setFor(gameId, deadline);
  }

  stop(): void {
    this.#alarms.stop();
  }

  protected async judge(game: Game): Promise<void> {
    const { clock } = game;
    if (!clock) return;
    const now = this.time.now();
    if (now < clock.deadline) {
      this.watch(game.charter.id, clock.deadline);
    } else if (this.referee.lastOutage >= clock.deadline - clock.ms && !rulesOf(game).realTime) {
      // The store failed while this clock ran, and may have refused the very move that is missing.
      // A round's clock is nobody's turn, and would only double its length.
      const renewed = { ...game, clock: { ...clock, deadline: now + clock.ms } };
      await this.referee.commit({ before: game, game: renewed, events: [], request: null });
    } else {
      await this.referee.act(game, null, null, (moment) => decide.timeOut(game, moment));
    }
  }
}
