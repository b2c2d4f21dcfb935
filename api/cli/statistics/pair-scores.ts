/**
 * How many pairs of games ended with each score for one player, from none of the points to all, in
 * equal steps: five counts for pairs. The games of a pair share their luck, so the pair is the sample.
 */
export type PairScores = readonly number[];

const BISECTIONS = 50;

const scoreAt = (counts: PairScores, index: number) => index / (counts.length - 1);

export const pairsIn = (counts: PairScores) => counts.reduce((sum, count) => sum + count, 0);

export const meanScore = (counts: PairScores) =>
  counts.reduce((sum, count, index) => sum + count * scoreAt(counts, index), 0) / pairsIn(counts);

/** The point between `from` and `to` at which `holds` stops being true. */
export function boundary(from: number, to: number, holds: (point: number) => boolean): number {
  let [inside, outside] = [from, to];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

/**
 * The log-likelihood of the counts under the likeliest distribution whose mean is `mean`, less that
 * under the distribution seen: 0 at the mean seen, and negative elsewhere. That distribution divides
 * each share by 1 + λ(score − mean), with the Lagrange multiplier λ that gives it this mean. Unlike a
 * normal approximation, this holds up when nearly every pair is even, as between two similar bots.
 */
export function logLikelihood(counts: PairScores, mean: number): number {
  const sumOf = (term: (excess: number) => number) =>
    counts.reduce(
      (sum, count, index) => (count > 0 ? sum + count * term(scoreAt(counts, index) - mean) : sum),
      0,
    );
  const lambda = boundary(
    -1 / (1 - mean),
    1 / mean,
    (tried) => sumOf((excess) => excess / (1 + tried * excess)) > 0,
  );
  return -sumOf((excess) => Math.log1p(lambda * excess));
}
