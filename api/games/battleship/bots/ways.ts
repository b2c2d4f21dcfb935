import { type ByStyle, ODDS_OF_STYLES } from './styles.ts';

/** A set of hits, with a bit for each. */
export type Hits = number;

export const NO_HITS: Hits = 0;

/** The chance in each style that some ships fit the chart and account for just that set of hits. */
export type Ways = Map<Hits, number[]>;

export const NO_CHANCE: ByStyle = ODDS_OF_STYLES.slice().fill(0);

function chancesFor(ways: Ways, hits: Hits): number[] {
  let chances = ways.get(hits);
  if (!chances) ways.set(hits, (chances = NO_CHANCE.slice()));
  return chances;
}

export function addWay(ways: Ways, hits: Hits, chances: ByStyle, factor: number): void {
  const sum = chancesFor(ways, hits);
  for (let style = 0; style < sum.length; style++) {
    sum[style] = (sum[style] ?? 0) + (chances[style] ?? 0) * factor;
  }
}

/** The ways of two groups of ships as one, in which no hit belongs to both. */
export function together(some: Ways, others: Ways): Ways {
  const ways: Ways = new Map();
  for (const [theirs, one] of some) {
    for (const [more, other] of others) {
      if ((theirs & more) !== NO_HITS) continue;
      const sum = chancesFor(ways, theirs | more);
      for (let style = 0; style < sum.length; style++) {
        sum[style] = (sum[style] ?? 0) + (one[style] ?? 0) * (other[style] ?? 0);
      }
    }
  }
  return ways;
}

/** The chance of both, added up over the styles. */
export function inAnyStyle(one: ByStyle, other: ByStyle): number {
  let sum = 0;
  for (let style = 0; style < one.length; style++) sum += (one[style] ?? 0) * (other[style] ?? 0);
  return sum;
}
