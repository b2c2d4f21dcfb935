import { firstForfeited, secondForfeited, type Game } from '../tournament.ts';
import { add, at } from './curvature.ts';
import { evidenceOf } from './evidence.ts';
import { ELO, expectedScore, fit, type Fit } from './fit.ts';

/** Elo points against the field's mean, with a 95% interval. */
export interface Strength {
  readonly elo: number;
  readonly low: number;
  readonly high: number;
}

/** The games after which a ladder takes an entrant's fit at its face value. */
const PROVING_GAMES = 10;

/** To a hundredth, so that equal records give equal numbers. Adding 0 turns -0 into 0. */
const inElo = (value: number) => Math.round(value * ELO * 100) / 100 + 0;

const marginOf = (fitted: Fit, player: number) => 1.96 * Math.sqrt(at(fitted.variances, player));

const strength = (value: number, margin: number, deduction = 0): Strength => ({
  elo: inElo(value - deduction),
  low: inElo(value - margin),
  high: inElo(value + margin),
});

/** The strength of everyone who has played one of `games`. Forfeits are left out. */
export function strengths(games: readonly Game[]): Map<string, Strength> {
  const evidence = evidenceOf(games);
  const fitted = fit(evidence);
  return new Map(
    evidence.ids.map((id, player) => [
      id,
      strength(at(fitted.values, player), marginOf(fitted, player)),
    ]),
  );
}

/**
 * As `strengths`, but fit to be ranked by. A forfeit lowers its own entrant as a loss would, or
 * walking out would erase a bad game. An entrant with few games is placed toward the low end of
 * their interval, or it would pay to stop after a lucky one.
 */
export function ladderStrengths(games: readonly Game[]): Map<string, Strength> {
  const evidence = evidenceOf(games);
  const fitted = fit(evidence);
  const played = new Float64Array(evidence.ids.length);
  for (const { a, b, games: count } of evidence.matchups) {
    add(played, a, count);
    add(played, b, count);
  }
  // Measured by the most active entrant, so that in a young ladder nobody falls short.
  const needed = Math.min(PROVING_GAMES, Math.max(...played) / 2);
  const values = new Map(evidence.ids.map((id, player) => [id, at(fitted.values, player)]));
  const forfeits = forfeitsBy(games);
  return new Map(
    evidence.ids.map((id, player) => {
      const opponents = (forfeits.get(id) ?? []).map((opponent) => values.get(opponent) ?? 0);
      const value = afterLosses(at(fitted.values, player), at(fitted.variances, player), opponents);
      const margin = marginOf(fitted, player);
      const missing = Math.max(0, 1 - at(played, player) / needed);
      return [id, strength(value, margin, missing * margin)];
    }),
  );
}

/** For each entrant, the opponent in each game that they forfeited. */
function forfeitsBy(games: readonly Game[]): Map<string, string[]> {
  const forfeits = new Map<string, string[]>();
  const note = (id: string, opponent: string) => {
    const opponents = forfeits.get(id) ?? [];
    opponents.push(opponent);
    forfeits.set(id, opponents);
  };
  for (const game of games) {
    if (firstForfeited(game)) note(game.first, game.second);
    if (secondForfeited(game)) note(game.second, game.first);
  }
  return forfeits;
}

/** The most probable strength after a loss to each of `opponents`, found by bisection. */
function afterLosses(value: number, variance: number, opponents: readonly number[]): number {
  // The order of the games must not reach the rounding of the sum.
  const sorted = opponents.toSorted((a, b) => a - b);
  let [low, high] = [value - variance * opponents.length, value];
  while (high - low > 1e-5) {
    const middle = (low + high) / 2;
    const missed = sorted.reduce((sum, opponent) => sum + expectedScore(middle - opponent), 0);
    if (middle > value - variance * missed) high = middle;
    else low = middle;
  }
  return high;
}
