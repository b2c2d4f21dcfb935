import type { LegalMove } from '../../../engine/notation.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Seat, Tagged } from '../../../engine/vocabulary.ts';
import { Failure } from '../../failure.ts';
import { type Attempt, attemptMove } from '../../line-protocol/attempt.ts';
import type { LineProgram } from '../../line-protocol/line-program.ts';
import type { Question, Shown } from '../../line-protocol/messages.ts';
import { ProgramFault } from '../../subprocess.ts';
import type { Terms } from '../terms.ts';
import type { Scorecard } from '../scorecard.ts';

export interface Seating extends Pick<Question, 'game' | 'mode' | 'seat'> {
  readonly name: string;
  readonly program: LineProgram;
  readonly scorecard: Scorecard;
  readonly terms: Terms;
  /** It throws a refusal. */
  readonly actionOf: (move: LegalMove) => Tagged;
}

/** A program in its seat at one game. */
export class ProgramSeat {
  readonly seat: Seat;
  readonly turnMs: number;

  constructor(private readonly seating: Seating) {
    this.seat = seating.seat;
    this.turnMs = seating.terms.turnSeconds * 1000;
  }

  /** Null if it has failed, and so forfeits. `at` is the version or the tick that it is shown. */
  async move(
    shown: Shown,
    { at, msLeft }: { readonly at: number; readonly msLeft: number },
    play: (action: Tagged) => Refusal | null,
  ): Promise<Attempt | null> {
    const { game, mode, seat, name, program, scorecard, terms } = this.seating;
    try {
      const question = { ...shown, game, mode, seat, msLeft };
      const attempt = await attemptMove(program, question, (move) => {
        const action = this.#actionOrRefusal(move);
        return action instanceof Refusal ? action : play(action);
      });
      scorecard.countAttempt(seat, attempt, () => program.lastOutput);
      if (attempt.lateness !== null) scorecard.timedOut(seat);
      return attempt;
    } catch (fault) {
      if (!(fault instanceof ProgramFault)) throw fault;
      if (!terms.keepGoing) throw new Failure(fault.describe(name));
      scorecard.crashed(seat, fault);
      return null;
    } finally {
      const text = terms.exports ? await program.takeOutput() : '';
      if (text !== '') scorecard.keepOutput(seat, at, text);
    }
  }

  #actionOrRefusal(move: LegalMove): Tagged | Refusal {
    try {
      return this.seating.actionOf(move);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
