// The sequential probability ratio test, on pairs of games.
import { scoreFor } from './elo.ts';
import { logLikelihood, type PairScores } from './pair-scores.ts';

/** The first player's lead in Elo under H0 and under H1. */
export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
}

export interface SprtState extends Hypotheses {
  /** The log of how much likelier the results are under H1 than under H0. */
  readonly llr: number;
  readonly bounds: readonly [number, number];
  readonly verdict: 'H0' | 'H1' | null;
}

const ERROR_RATE = 0.05;

/** Wald's bound, for the same error rate either way. */
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

export function sprt(counts: PairScores, { elo0, elo1 }: Hypotheses): SprtState {
  const llr = logLikelihood(counts, scoreFor(elo1)) - logLikelihood(counts, scoreFor(elo0));
  const leaning = llr > 0 ? 'H1' : 'H0';
  const verdict = Math.abs(llr) >= BOUND ? leaning : null;
  return { elo0, elo1, llr, bounds: [-BOUND, BOUND], verdict };
}
