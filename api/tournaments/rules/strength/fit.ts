import { add, at, dot, localVariances, solve, variances, type Curvature } from './curvature.ts';
import type { Evidence } from './evidence.ts';

/** The fit works in natural log odds. This is one of those in Elo. */
export const ELO = 400 / Math.LN10;

export interface Fit {
  /** In the order of the evidence's ids. Their mean is 0. */
  readonly values: Float64Array;
  readonly variances: Float64Array;
}

/** Before any game a field is taken to have this spread, as firmly as two players would show it. */
const USUAL_SPREAD = 250 / ELO;
const USUAL_PLAYERS = 2;
/** Where the stronger always wins, the estimate of the spread would grow without end. */
const WIDEST_SPREAD = 800 / ELO;

const MOST_STEPS = 60;
/** After these the spread and the doubts stay as they are, so that the strengths can settle. */
const SPREAD_STEPS = 24;
const LONGEST_STEP = 2;
const TOLERANCE = 0.05 / ELO;

export const expectedScore = (lead: number): number => 1 / (1 + Math.exp(-lead));

/**
 * Bradley–Terry strengths under a normal prior, by Newton's method. The prior keeps a perfect score
 * finite, and relates players whom no chain of games connects. Its spread is estimated from the
 * same games: a fixed one would give wrong intervals in a narrower or a wider field.
 */
export function fit(evidence: Evidence): Fit {
  const values = new Float64Array(evidence.ids.length);
  let doubts: Float64Array = new Float64Array(values.length);
  let precision = 1 / USUAL_SPREAD ** 2;
  let isSettled = false;
  for (let step = 1; ; step++) {
    const { gradient, curvature } = derivatives(evidence, values, doubts, precision);
    const longest = move(values, solve(curvature, gradient));
    if (!isSettled) {
      doubts = curvature.diagonal.map((each) => 1 / each);
      const next = estimatePrecision(curvature, values);
      isSettled =
        step === SPREAD_STEPS || (longest < 0.05 && Math.abs(next / precision - 1) < 0.01);
      precision = next;
    } else if (longest < TOLERANCE || step === MOST_STEPS) {
      return { values, variances: totalVariances(curvature, values) };
    }
  }
}

/** Applies a step, shortened if need be, and keeps the mean at 0. Returns its longest part. */
function move(values: Float64Array, step: Float64Array): number {
  const mean = step.reduce((sum, each) => sum + each, 0) / step.length;
  const longest = step.reduce((most, each) => Math.max(most, Math.abs(each - mean)), 0);
  const share = Math.min(1, LONGEST_STEP / longest);
  step.forEach((each, player) => {
    add(values, player, share * (each - mean));
  });
  return longest;
}

/** `doubts` holds the variance that each of `values` would have if the others were known. */
function derivatives(
  { matchups, weight }: Evidence,
  values: Float64Array,
  doubts: Float64Array,
  precision: number,
) {
  const gradient = values.map((value) => -value * precision);
  const diagonal = new Float64Array(values.length).fill(precision);
  const couplings = new Float64Array(matchups.length);
  let index = 0;
  for (const { a, b, games, points } of matchups) {
    // A lead that is in doubt predicts less, as in Glicko. Without this, a wide field with few
    // games comes out far too narrow.
    const trust = 1 / Math.sqrt(1 + (Math.PI / 8) * (at(doubts, a) + at(doubts, b)));
    const expected = expectedScore(trust * (at(values, a) - at(values, b)));
    const surprise = weight * (points - games * expected);
    const coupling = weight * games * trust * expected * (1 - expected);
    add(gradient, a, surprise);
    add(gradient, b, -surprise);
    add(diagonal, a, coupling);
    add(diagonal, b, coupling);
    couplings[index++] = coupling;
  }
  return { gradient, curvature: { matchups, couplings, diagonal, precision } };
}

/** For each player, from 0 to 1: how far their games, and not the prior, decide their strength. */
const reliabilities = (curvature: Curvature) =>
  localVariances(curvature).map((variance) => 1 - variance * curvature.precision);

/** MacKay's update: the squared strengths are shared among as many players as the games measure. */
function estimatePrecision(curvature: Curvature, values: Float64Array): number {
  const measured = reliabilities(curvature).reduce((sum, each) => sum + each, USUAL_PLAYERS);
  const squares = dot(values, values) + USUAL_PLAYERS * USUAL_SPREAD ** 2;
  return Math.max(measured / squares, 1 / WIDEST_SPREAD ** 2);
}

/** Adds what the doubt about the spread does to each strength, which matters in a small field. */
function totalVariances(curvature: Curvature, values: Float64Array): Float64Array {
  const reliable = reliabilities(curvature);
  const ofLogSpread = 1 / (2 * (dot(reliable, reliable) + USUAL_PLAYERS));
  const pulls = values.map((value) => 2 * curvature.precision * value);
  const slopes = solve(curvature, pulls);
  return variances(curvature, values).map(
    (variance, player) => variance + at(slopes, player) ** 2 * ofLogSpread,
  );
}
