import type { Observation } from '../../games/game-module.ts';
import { type Interval, Z_95 } from './intervals.ts';

export interface Estimate {
  readonly mean: number | null;
  readonly interval: Interval | null;
  /** Whether so much lies above the largest value seen that the true mean may be far higher. */
  readonly isLowerBound: boolean;
  readonly count: number;
}

/** With fewer exact values, their spread is too uncertain for an interval by the normal distribution. */
const LEAST_FOR_INTERVAL = 10;

const MOST_UNSEEN_SHARE = 0.05;

/**
 * Values of which some are only known to lie above a bound, as a loser's shots to sink a fleet do.
 * Leaving those out would keep only the lucky games, so the mean is the area under the Kaplan–Meier
 * curve. Of exact values alone, that is their usual mean.
 */
export class Sample {
  readonly #counts = new Map<number, { exact: number; above: number }>();

  add(observation: Observation): void {
    const isExact = typeof observation === 'number';
    const value = isExact ? observation : observation.above;
    const counts = this.#counts.get(value) ?? { exact: 0, above: 0 };
    counts[isExact ? 'exact' : 'above']++;
    this.#counts.set(value, counts);
  }

  estimate(): Estimate {
    const rows = [...this.#counts].sort(([a], [b]) => a - b);
    const exacts = rows.reduce((sum, [, { exact }]) => sum + exact, 0);
    const count = rows.reduce((sum, [, { above }]) => sum + above, exacts);
    if (!rows[0]) return { mean: null, interval: null, isLowerBound: false, count };

    let [left, shareAbove] = [count, 1];
    const steps = rows.map(([value, { exact, above }], index) => {
      const greenwood = exact === left ? 0 : exact / (left * (left - exact));
      shareAbove *= 1 - exact / left;
      left -= exact + above;
      return { greenwood, area: shareAbove * ((rows[index + 1]?.[0] ?? value) - value) };
    });
    let [areaBeyond, variance] = [0, 0];
    for (const { greenwood, area } of steps.toReversed()) {
      areaBeyond += area;
      variance += areaBeyond ** 2 * greenwood;
    }

    const mean = rows[0][0] + areaBeyond;
    const half = Z_95 * Math.sqrt((variance * exacts) / (exacts - 1));
    const isLowerBound = shareAbove > MOST_UNSEEN_SHARE;
    const hasInterval = exacts >= LEAST_FOR_INTERVAL && !isLowerBound;
    return { mean, interval: hasInterval ? [mean - half, mean + half] : null, isLowerBound, count };
  }
}
