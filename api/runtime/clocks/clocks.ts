import * as decide from '../../engine/table/decide.ts';
import { type Clock, type Game, rulesOf } from '../../engine/table/game.ts';
import { Alarms, type Report } from './timers.ts';
import type { Referee } from '../commit/executor.ts';
import type { Rounds } from '../real-time/rounds.ts';
import { INTERRUPTION_MS, type Time } from '../../concurrency/time.ts';

/** A round's stored deadline is corrected once it is this far from the round's real end. */
const ROUND_DRIFT_MS = 250;

const startOf = ({ deadline, ms }: Clock) => deadline - ms;

/** Acts for a game when its clock runs out. The game need not be in memory until then. */
export class Clocks {
  readonly #alarms: Alarms;

  constructor(
    protected readonly referee: Referee,
    private readonly rounds: Pick<Rounds, 'timeLeft'>,
    protected readonly time: Time,
    report: Report,
  ) {
    const ring = (id: string) => referee.withGame(id, (game) => this.judge(game));
    this.#alarms = new Alarms(time, ring, report);
    referee.onCommit(({ before, game: { charter, clock } }) => {
      if (!clock) this.#alarms.clear(charter.id);
      // The system clock was set back while this commit was under way.
      else if (this.#startsInFuture(clock)) this.check(charter.id);
      else if (clock.deadline !== before?.clock?.deadline || !this.#alarms.isSet(charter.id)) {
        this.watch(charter.id, clock.deadline);
      }
    });
    time.onInterruption(() => {
      referee.outages.noteInterruption();
      this.#alarms.ringAll();
    });
  }

  watch(gameId: string, deadline: number): void {
    this.#alarms.reset(gameId, deadline - this.time.now());
  }

  /** Looks at a game's clock at once. */
  check(gameId: string): void {
    this.#alarms.set(gameId, 0);
  }

  stop(): void {
    this.#alarms.stop();
  }

  protected async judge(game: Game): Promise<void> {
    const { clock, charter } = game;
    if (!clock) return;
    const now = this.time.now();
    if (rulesOf(game).realTime) {
      // A round's clock is nobody's turn, so it keeps its length.
      const left = Math.round(this.rounds.timeLeft(charter.id));
      if (left <= 0) await this.#timeOut(game);
      else if (Math.abs(now + left - clock.deadline) <= ROUND_DRIFT_MS)
        this.#alarms.set(charter.id, left);
      else await this.#move(game, { ...clock, deadline: now + left });
    } else if (this.#startsInFuture(clock) || startOf(clock) <= (await this.lastOutage())) {
      // The server may have refused, or not yet read, the very move that is missing.
      await this.#move(game, { ...clock, deadline: this.time.now() + clock.ms });
    } else if (now < clock.deadline) {
      this.watch(charter.id, clock.deadline);
    } else {
      await this.#timeOut(game);
    }
  }

  protected lastOutage(): number | Promise<number> {
    return this.referee.outages.last;
  }

  #startsInFuture(clock: Clock): boolean {
    return startOf(clock) > this.time.now() + INTERRUPTION_MS;
  }

  #move(before: Game, clock: Clock) {
    return this.referee.commit({ before, game: { ...before, clock }, events: [], request: null });
  }

  #timeOut(game: Game) {
    return this.referee.act(game, null, null, (moment) => decide.timeOut(game, moment));
  }
}
