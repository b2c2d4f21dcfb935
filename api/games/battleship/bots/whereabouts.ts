import type { Candidates, Lead } from './candidates.ts';

/** Where one ship may be, given that every hit belongs to exactly one ship. */
export interface Whereabouts {
  /** The berths in which it has not been hit, and the chance that it lies in any of them. */
  readonly clear: Candidates['clear'];
  readonly chanceUnhit: number;
  /** The berths in which it has, each weighted by its chance. */
  readonly leads: readonly Lead[];
}

/** In how many ways some ships can account for each set of hits. A set has a bit for each hit. */
type Ways = ReadonlyMap<number, number>;

const NO_HITS = 0;
const NO_SHIPS: Ways = new Map([[NO_HITS, 1]]);

function together(some: Ways, others: Ways): Ways {
  const ways = new Map<number, number>();
  for (const [theirs, count] of some) {
    for (const [more, times] of others) {
      if ((theirs & more) !== NO_HITS) continue;
      ways.set(theirs | more, (ways.get(theirs | more) ?? 0) + count * times);
    }
  }
  return ways;
}

/**
 * Counts every way to share the hits out among the ships. It lets two ships overlap on an open
 * cell, which keeps the count short and costs the aim nothing that can be measured.
 */
export function whereaboutsOf(ships: readonly Candidates[]): Whereabouts[] {
  const allHits = [...new Set(ships.flatMap(({ leads }) => leads.flatMap(({ hits }) => hits)))];
  const setOf = (hits: readonly number[]) =>
    hits.reduce((set, hit) => set | (1 << allHits.indexOf(hit)), NO_HITS);
  const everyHit = setOf(allHits);
  const alone = ships.map(({ clear, leads }) => {
    const ways = new Map([[NO_HITS, clear.length]]);
    for (const { hits } of leads) ways.set(setOf(hits), (ways.get(setOf(hits)) ?? 0) + 1);
    return ways;
  });
  const fleets = alone.reduce(together, NO_SHIPS).get(everyHit) ?? Infinity;
  return ships.map(({ clear, leads }, ship) => {
    const others = alone.toSpliced(ship, 1).reduce(together, NO_SHIPS);
    const chanceOf = (hits: readonly number[]) =>
      (others.get(everyHit ^ setOf(hits)) ?? 0) / fleets;
    return {
      clear,
      chanceUnhit: clear.length * chanceOf([]),
      leads: leads.map((lead) => ({ ...lead, weight: chanceOf(lead.hits) })),
    };
  });
}
