import type { Seat } from '../../../engine/vocabulary.ts';
import {
  type Arena,
  type Cause,
  type Grid,
  NOBODY,
  type PowerUp,
  type Runner,
  shareOf,
  type Waiter,
} from './arena.ts';

export type DraftRunner = { -readonly [Key in keyof Runner]: Runner[Key] };

export interface Verdict {
  readonly cause: Cause;
  readonly bySeat: Seat | null;
}

export interface RunnerEliminated extends Verdict {
  readonly type: 'RunnerEliminated';
  readonly seat: Seat;
  readonly tick: number;
  /** The score of the life that ended. */
  readonly share: number;
}

/** The arena that the stages write, while the one that it was copied from stays as it was. */
export class Draft {
  readonly size: number;
  readonly trails: Grid;
  /** In reading order, so that no tie is ever settled by a seat's number. */
  runners: DraftRunner[];
  waiting: readonly Waiter[];
  powerUps: readonly PowerUp[];
  readonly eliminations: RunnerEliminated[] = [];
  #land: Grid;

  constructor(
    readonly before: Arena,
    readonly tick: number,
  ) {
    this.size = before.size;
    this.#land = before.land;
    this.trails = before.trails.slice();
    this.runners = before.runners
      .map((runner) => ({ ...runner }))
      .sort((a, b) => a.y - b.y || a.x - b.x);
    this.waiting = before.waiting;
    this.powerUps = before.powerUps;
  }

  get land(): Readonly<Grid> {
    return this.#land;
  }

  /** Most ticks change no land, and share it with the tick before. */
  writableLand(): Grid {
    if (this.#land === this.before.land) this.#land = this.#land.slice();
    return this.#land;
  }

  eraseTrail(runner: DraftRunner): void {
    for (const cell of runner.trail) {
      if (this.trails[cell] === runner.seat) this.trails[cell] = NOBODY;
    }
    runner.trail = [];
    // Any trail that this one had crossed shows again.
    for (const { seat, trail } of this.runners) {
      for (const cell of trail) if (this.trails[cell] === NOBODY) this.trails[cell] = seat;
    }
  }

  /** Takes a runner out, with its land and its trail, until its next life is due. */
  remove(runner: DraftRunner): void {
    const { seat, area } = runner;
    this.runners = this.runners.filter((other) => other !== runner);
    this.eraseTrail(runner);
    const land = this.writableLand();
    for (let left = area, cell = 0; left > 0; left--) {
      cell = land.indexOf(seat, cell);
      land[cell] = NOBODY;
    }
    const due = this.tick + this.before.respawnTicks;
    this.waiting = [...this.waiting, { seat, due, hasLeft: false }];
  }

  eliminate(runner: DraftRunner, { cause, bySeat }: Verdict): void {
    const { seat, peak } = runner;
    const share = shareOf(this.before, peak);
    this.eliminations.push({
      type: 'RunnerEliminated',
      seat,
      cause,
      bySeat,
      tick: this.tick,
      share,
    });
    this.remove(runner);
  }

  finish(): Arena {
    const { tick, trails, runners, waiting, powerUps } = this;
    return { ...this.before, tick, land: this.#land, trails, runners, waiting, powerUps };
  }
}
