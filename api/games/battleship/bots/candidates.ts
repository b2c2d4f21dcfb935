import { EMPTY, HIT } from '../rules/chart.ts';
import { columnOf, type Coordinate, rowOf } from '../rules/coordinate.ts';
import { berths, type Shape } from '../rules/shapes.ts';

/** A kind of ship that may still be hidden. */
export interface Suspect {
  readonly shape: Shape;
  /** How many there are; a fraction where that is a guess. */
  readonly count: number;
  /** What else is known of where it lies. */
  readonly allows?: (places: readonly number[]) => boolean;
}

/** A cell's number in reading order. */
export const placeOf = (cell: Coordinate, size: number) => rowOf(cell) * size + columnOf(cell);

export interface Berth {
  /** Where it stands in the list of its shape's berths. */
  readonly index: number;
  readonly places: readonly number[];
}

const knownBerths = new WeakMap<object, Berth[]>();

/** The same list each time for a shape and a size. */
export function berthsOf(shape: Shape, size: number): readonly Berth[] {
  const all = berths(shape, size);
  const known =
    knownBerths.get(all) ??
    all.map((cells, index) => ({ index, places: cells.map((cell) => placeOf(cell, size)) }));
  knownBerths.set(all, known);
  return known;
}

/** A berth that would explain some hits. */
export interface Lead extends Berth {
  readonly hits: readonly number[];
  weight: number;
}

/** Where a kind of ship can lie: clear of every shot, or through some hits. */
export interface Candidates {
  readonly count: number;
  readonly clear: readonly Berth[];
  readonly leads: readonly Lead[];
}

/** How many of these places were hit, or -1 if one of them can hold no suspect. */
function countHits(places: readonly number[], marks: string): number {
  let hits = 0;
  for (let at = 0; at < places.length; at++) {
    const mark = marks[places[at] ?? 0];
    if (mark === HIT) hits++;
    else if (mark !== EMPTY) return -1;
  }
  return hits;
}

/** `marks` is the chart in one string. A cell that is neither EMPTY nor HIT holds no suspect. */
export function candidatesFor(
  { shape, count, allows }: Suspect,
  marks: string,
  size: number,
): Candidates {
  const clear: Berth[] = [];
  const leads: Lead[] = [];
  for (const berth of berthsOf(shape, size)) {
    const { index, places } = berth;
    const hitCount = countHits(places, marks);
    // A ship whose every cell was hit would have sunk.
    if (hitCount < 0 || hitCount === places.length || allows?.(places) === false) continue;
    if (hitCount === 0) clear.push(berth);
    else leads.push({ index, places, hits: places.filter((at) => marks[at] === HIT), weight: 1 });
  }
  return { count, clear, leads };
}
