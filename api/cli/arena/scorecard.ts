import type { Frame } from '../../engine/real-time.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import type { TurnOutput } from '../../export/game-line.ts';
import type { GameArena } from '../../games/game-module.ts';
import type { Attempt } from '../line-protocol/attempt.ts';
import type { ProgramFault } from '../subprocess.ts';

/** What one player did in one game, or in many. */
export interface Conduct {
  moves: number;
  /** The time that its moves took. In real time they take none. */
  movingMs: number;
  timeouts: number;
  refusals: number;
  crashes: number;
  /** Lines that explain the last of its timeouts, refusals and crashes. */
  details: readonly string[];
}

export const noConduct = (): Conduct => ({
  moves: 0,
  movingMs: 0,
  timeouts: 0,
  refusals: 0,
  crashes: 0,
  details: [],
});

interface Listener {
  moved(seat: Seat): void;
  timedOut(seat: Seat): void;
}

/** Counts what each seat does in one game. */
export class Scorecard {
  readonly conducts: readonly Conduct[];
  readonly output: TurnOutput[] = [];
  /** The seats that have steered in their present life. */
  readonly #steered = new Set<Seat>();
  #headings = new Map<Seat, string>();
  #turnBegan = performance.now();

  constructor(
    private readonly arena: GameArena['arena'],
    seats: number,
    private readonly listener?: Listener,
  ) {
    this.conducts = Array.from({ length: seats }, noConduct);
  }

  /** Someone who has dropped in on a round is not counted. */
  of(seat: Seat): Conduct {
    return this.conducts[seat - 1] ?? noConduct();
  }

  countFacts(facts: readonly (Tagged & { readonly seat?: Seat })[]): void {
    const now = performance.now();
    const { moveEvents, sideEvents, realTime } = this.arena;
    for (const fact of facts) {
      const { type, seat = 0 } = fact;
      if (moveEvents.includes(type)) this.#moved(seat, now - this.#turnBegan);
      if (!sideEvents?.includes(type)) this.#turnBegan = now;
      const end = realTime?.lifeEnded(fact);
      if (end && !this.#steered.delete(seat) && end.couldBeIdle) this.timedOut(seat);
    }
  }

  countFrame(frame: Frame): void {
    const headings = this.arena.realTime?.headings(frame) ?? this.#headings;
    for (const [seat, heading] of headings) {
      if ((this.#headings.get(seat) ?? heading) === heading) continue;
      this.#moved(seat, 0);
      this.#steered.add(seat);
    }
    this.#headings = headings;
  }

  /** Whoever keeps the clock counts the timeout. */
  countAttempt(seat: Seat, { refusals, lateness }: Attempt, lastOutput: () => string[]): void {
    const [conduct, refusal] = [this.of(seat), refusals.at(-1)];
    conduct.refusals += refusals.length;
    if (refusal === undefined && lateness === null) return;
    conduct.details = [
      ...(refusal === undefined ? [] : [`Its last refusal: ${refusal}`]),
      ...(lateness === null ? [] : [`It ${lateness}.`]),
      ...lastOutput(),
    ];
  }

  /** `at` is the version that the program was shown or, in real time, the tick. */
  keepOutput(seat: Seat, at: number, text: string): void {
    this.output.push(this.arena.realTime ? { seat, tick: at, text } : { seat, version: at, text });
  }

  timedOut(seat: Seat): void {
    this.of(seat).timeouts++;
    this.listener?.timedOut(seat);
  }

  crashed(seat: Seat, { message, details }: ProgramFault): void {
    this.of(seat).crashes++;
    this.of(seat).details = [`The last time, it ${message}.`, ...details];
  }

  #moved(seat: Seat, ms: number): void {
    this.of(seat).moves++;
    this.of(seat).movingMs += ms;
    this.listener?.moved(seat);
  }
}
