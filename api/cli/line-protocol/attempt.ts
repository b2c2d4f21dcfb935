import type { LegalMove } from '../../engine/notation.ts';
import { inert, Refusal } from '../../engine/refusal.ts';
import { inSeconds, type LineProgram } from './line-program.ts';
import { moveMeant, type Question } from './messages.ts';

/** A program that decides from its line alone would repeat a refused move until its time is up. */
export const MOST_TRIES = 3;

/** What came of asking a program for one move. */
export interface Attempt {
  hasMoved: boolean;
  /** The time that counts against the turn. */
  ms: number;
  /** Says how late it was, if it was. */
  lateness: string | null;
  /** Why each of its moves was refused. */
  readonly refusals: string[];
}

export type Play = (move: LegalMove) => Refusal | null | Promise<Refusal | null>;

/** Asks again after a refusal. A late move is played only if `playsLate`. It throws a ProgramFault. */
export async function attemptMove(
  program: LineProgram,
  question: Question,
  play: Play,
  playsLate = false,
): Promise<Attempt> {
  const attempt: Attempt = { hasMoved: false, ms: 0, lateness: null, refusals: [] };
  const { msLeft } = question;
  while (!attempt.hasMoved && !attempt.lateness && attempt.refusals.length < MOST_TRIES) {
    const { answer, ms } = await program.ask({
      ...question,
      msLeft: Math.floor(msLeft - attempt.ms),
    });
    attempt.ms += ms;
    if (attempt.ms > msLeft) {
      attempt.lateness = `answered late: it took ${inSeconds(attempt.ms)}, and had ${inSeconds(msLeft)}`;
      if (!playsLate) break;
    }
    const move = moveMeant(answer, question);
    const refusal = move instanceof Refusal ? move : await play(move);
    if (refusal) attempt.refusals.push(inert(refusal.message));
    else attempt.hasMoved = true;
  }
  return attempt;
}
