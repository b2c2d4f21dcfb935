import { type Chart, EMPTY } from '../rules/chart.ts';
import { type Candidates, candidatesFor, type Lead, type Suspect } from './candidates.ts';

const weightOf = (leads: readonly Lead[]) => leads.reduce((sum, { weight }) => sum + weight, 0);

const ROUNDS = 8;

/** Scales the berths through each hit in turn, until about one ship is expected on every hit. */
function explainHits(all: readonly Candidates[]): void {
  const hits = new Set(all.flatMap(({ leads }) => leads.flatMap((lead) => lead.hits)));
  const through = [...hits].map((hit) =>
    all.map(({ leads }) => leads.filter((lead) => lead.hits.includes(hit))),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const byShip of through) {
      let expected = 0;
      all.forEach(({ count, clear, leads }, ship) => {
        const weight = weightOf(byShip[ship] ?? []);
        if (weight > 0) expected += (count * weight) / (clear.length + weightOf(leads));
      });
      for (const leads of byShip) for (const lead of leads) lead.weight /= expected;
    }
  }
}

/**
 * How likely each cell is to hold a hidden ship, in reading order. It takes each ship to lie in any
 * berth that the chart allows, apart from the others.
 */
export function oddsOn(rows: Chart, suspects: readonly Suspect[]): Float64Array {
  const marks = rows.join('');
  const all = suspects
    .filter(({ count }) => count > 0)
    .map((suspect) => candidatesFor(suspect, marks, rows.length));
  explainHits(all);
  const odds = new Float64Array(marks.length);
  const add = (places: readonly number[], share: number) => {
    for (const place of places)
      if (marks[place] === EMPTY) odds[place] = (odds[place] ?? 0) + share;
  };
  for (const { count, clear, leads } of all) {
    const share = count / (clear.length + weightOf(leads));
    for (const { places } of clear) add(places, share);
    for (const { places, weight } of leads) add(places, share * weight);
  }
  return odds;
}
