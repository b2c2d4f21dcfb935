import { Z_95 } from './intervals.ts';
import { boundary, logLikelihood, meanScore, type PairScores, pairsIn } from './pair-scores.ts';

/** The share of the points that a lead of so many Elo is expected to take. */
export const scoreFor = (elo: number) => 1 / (1 + 10 ** (-elo / 400));

/** Infinite for none or all of the points. */
export const eloFor = (score: number) => 400 * Math.log10(score / (1 - score));

export interface EloDifference {
  readonly elo: number;
  readonly low: number;
  readonly high: number;
}

/** With the 95% interval that a likelihood-ratio test does not reject. Null without a pair. */
export function eloDifference(counts: PairScores): EloDifference | null {
  if (pairsIn(counts) === 0) return null;
  const seen = meanScore(counts);
  const isPlausible = (mean: number) => -2 * logLikelihood(counts, mean) <= Z_95 ** 2;
  const toward = (end: number) => eloFor(seen === end ? end : boundary(seen, end, isPlausible));
  return { elo: eloFor(seen), low: toward(0), high: toward(1) };
}
