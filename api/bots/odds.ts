import { type Chart, EMPTY, HIT } from '../games/battleship/chart.ts';
import { columnOf, type Coordinate, rowOf } from '../games/battleship/coordinate.ts';
import { berths, type Shape } from '../games/battleship/shapes.ts';

/** A kind of ship that may still be hidden. */
export interface Suspect {
  readonly shape: Shape;
  /** How many there are; a fraction where that is a guess. */
  readonly count: number;
  /** What else is known of where it lies. */
  readonly allows?: (berth: readonly Coordinate[]) => boolean;
}

/** How likely each cell is to hold a hidden ship, by its place in reading order. */
export type Odds = Float64Array;

export const placeOf = (cell: Coordinate, size: number) => rowOf(cell) * size + columnOf(cell);

const knownPlaces = new WeakMap<object, number[][]>();

function placesOf(all: ReturnType<typeof berths>, size: number): number[][] {
  const places = knownPlaces.get(all) ?? all.map((berth) => berth.map((c) => placeOf(c, size)));
  knownPlaces.set(all, places);
  return places;
}

/** A berth that would explain some hits. */
interface Lead {
  readonly places: readonly number[];
  readonly hits: readonly number[];
  weight: number;
}

interface Candidates {
  readonly count: number;
  readonly clear: readonly (readonly number[])[];
  readonly leads: readonly Lead[];
}

function candidatesFor({ shape, count, allows }: Suspect, marks: string, size: number): Candidates {
  const all = berths(shape, size);
  const clear: number[][] = [];
  const leads: Lead[] = [];
  placesOf(all, size).forEach((places, index) => {
    let hitCount = 0;
    for (const place of places) {
      if (marks[place] === HIT) hitCount++;
      else if (marks[place] !== EMPTY) return;
    }
    // A ship whose every cell was hit would have sunk.
    if (hitCount === places.length || (allows && !allows(all[index] ?? []))) return;
    if (hitCount === 0) clear.push(places);
    else leads.push({ places, hits: places.filter((place) => marks[place] === HIT), weight: 1 });
  });
  return { count, clear, leads };
}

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
 * Takes each ship to lie in any berth that the chart allows, apart from the others. A cell that is
 * neither EMPTY nor HIT holds none of them.
 */
export function oddsOn(rows: Chart, suspects: readonly Suspect[]): Odds {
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
    for (const places of clear) add(places, share);
    for (const { places, weight } of leads) add(places, share * weight);
  }
  return odds;
}
