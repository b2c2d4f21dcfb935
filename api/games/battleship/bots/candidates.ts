import { EMPTY, HIT } from '../rules/chart.ts';
import { columnOf, type Coordinate, rowOf } from '../rules/coordinate.ts';
import { berths, type Shape } from '../rules/shapes.ts';

/** A kind of ship that may still be hidden. */
export interface Suspect {
  readonly shape: Shape;
  /** How many there are; a fraction where that is a guess. */
  readonly count: number;
  /** What else is known of where it lies. */
  readonly allows?: (berth: readonly Coordinate[]) => boolean;
}

/** A cell's number in reading order. */
export const placeOf = (cell: Coordinate, size: number) => rowOf(cell) * size + columnOf(cell);

const knownPlaces = new WeakMap<object, number[][]>();

function placesOf(all: ReturnType<typeof berths>, size: number): number[][] {
  const places = knownPlaces.get(all) ?? all.map((berth) => berth.map((c) => placeOf(c, size)));
  knownPlaces.set(all, places);
  return places;
}

/** A berth that would explain some hits. */
export interface Lead {
  readonly places: readonly number[];
  readonly hits: readonly number[];
  weight: number;
}

/** Where a kind of ship can lie: clear of every shot, or through some hits. */
export interface Candidates {
  readonly count: number;
  readonly clear: readonly (readonly number[])[];
  readonly leads: readonly Lead[];
}

/** `marks` is the chart in one string. A cell that is neither EMPTY nor HIT holds no suspect. */
export function candidatesFor(
  { shape, count, allows }: Suspect,
  marks: string,
  size: number,
): Candidates {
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
