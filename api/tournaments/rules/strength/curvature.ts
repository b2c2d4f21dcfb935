import type { Matchup } from './evidence.ts';

/** The negated second derivatives of the log posterior. Its inverse is the fit's covariance. */
export interface Curvature {
  readonly matchups: readonly Matchup[];
  /** For each matchup, its entry off the diagonal, negated. */
  readonly couplings: Float64Array;
  readonly diagonal: Float64Array;
  /** The prior's part of the diagonal. */
  readonly precision: number;
}

export const at = (values: Float64Array, index: number): number => values[index] ?? 0;

export function add(values: Float64Array, index: number, amount: number) {
  values[index] = at(values, index) + amount;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += at(a, index) * at(b, index);
  return sum;
}

function times({ matchups, couplings, diagonal }: Curvature, vector: Float64Array) {
  const product = vector.map((value, index) => value * at(diagonal, index));
  let index = 0;
  for (const { a, b } of matchups) {
    const coupling = at(couplings, index++);
    add(product, a, -coupling * at(vector, b));
    add(product, b, -coupling * at(vector, a));
  }
  return product;
}

const MOST_SOLVER_STEPS = 50;

/** Roughly the x for which curvature · x = target, by preconditioned conjugate gradients. */
export function solve(curvature: Curvature, target: Float64Array): Float64Array {
  const scale = (vector: Float64Array) =>
    vector.map((value, index) => value / at(curvature.diagonal, index));
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  const direction = scale(residual);
  let error = dot(residual, direction);
  const enough = Math.max(error / 100, 1e-20);
  for (let step = 0; step < MOST_SOLVER_STEPS && error > enough; step++) {
    const change = times(curvature, direction);
    const length = error / dot(direction, change);
    for (let index = 0; index < target.length; index++) {
      add(solution, index, length * at(direction, index));
      add(residual, index, -length * at(change, index));
    }
    const scaled = scale(residual);
    const next = dot(residual, scaled);
    for (let index = 0; index < target.length; index++) {
      direction[index] = at(scaled, index) + (next / error) * at(direction, index);
    }
    error = next;
  }
  return solution;
}

/** Each player's variance if only they and their own opponents were in doubt. */
export function localVariances({ matchups, couplings, diagonal }: Curvature): Float64Array {
  const precisions = diagonal.slice();
  let index = 0;
  for (const { a, b } of matchups) {
    const coupling = at(couplings, index++);
    add(precisions, a, (-coupling * coupling) / at(diagonal, b));
    add(precisions, b, (-coupling * coupling) / at(diagonal, a));
  }
  return precisions.map((precision) => 1 / precision);
}

const MOST_GROUPS = 64;

/**
 * The variance of each strength against the field's mean. Inverting the curvature of a large field
 * would take seconds, so players of like strength are merged into groups: a player's variance is
 * their group's, and their own within it. In a field of up to 64 each is a group, and it is exact.
 */
export function variances(curvature: Curvature, values: Float64Array): Float64Array {
  const { matchups, couplings, diagonal, precision } = curvature;
  const size = Math.min(MOST_GROUPS, values.length);
  const groups = new Float64Array(values.length);
  const ranked = [...values.keys()].sort((a, b) => at(values, a) - at(values, b));
  const totals = new Float64Array(size);
  const merged = new Float64Array(size * size);
  for (const [rank, player] of ranked.entries()) {
    const group = Math.floor((rank * size) / values.length);
    groups[player] = group;
    add(totals, group, at(diagonal, player));
    add(merged, group * size + group, at(diagonal, player));
  }
  matchups.forEach(({ a, b }, index) => {
    add(merged, at(groups, a) * size + at(groups, b), -at(couplings, index));
    add(merged, at(groups, b) * size + at(groups, a), -at(couplings, index));
  });
  const between = inverseDiagonal(merged, size);
  // No game says where the whole field stands, and strengths against its mean do not depend on it.
  const ofMean = 1 / (precision * values.length);
  return localVariances(curvature).map((local, player) => {
    const group = at(groups, player);
    const within = local * (1 - at(diagonal, player) / at(totals, group));
    return Math.max(0, at(between, group) - ofMean) + within;
  });
}

/** Of a symmetric, positive definite matrix, which is overwritten with its Cholesky factor. */
function inverseDiagonal(matrix: Float64Array, size: number): Float64Array {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = at(matrix, row * size + column);
      for (let k = 0; k < column; k++) {
        rest -= at(matrix, row * size + k) * at(matrix, column * size + k);
      }
      matrix[row * size + column] =
        row === column ? Math.sqrt(rest) : rest / at(matrix, column * size + column);
    }
  }
  return new Float64Array(size).map((_, column) => {
    const inverse = new Float64Array(size);
    for (let row = column; row < size; row++) {
      let rest = Number(row === column);
      for (let k = column; k < row; k++) rest -= at(matrix, row * size + k) * at(inverse, k);
      inverse[row] = rest / at(matrix, row * size + row);
    }
    return dot(inverse, inverse);
  });
}
