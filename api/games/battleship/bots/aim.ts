import { type Chart, EMPTY } from '../rules/chart.ts';
import { candidatesFor, type Suspect } from './candidates.ts';
import { worthToSearch } from './search.ts';
import { type Whereabouts, whereaboutsOf } from './whereabouts.ts';

/** A berth counts this much for each further hit that it needs, since a sinking tells the most. */
const PER_HIT_TO_GO = 0.55;

/** A follow-up that misses still serves the search: a bonus in proportion, and a flat one. */
const FOR_SEARCHING = { share: 0.4, flat: 0.15 };

function worthToSink(ships: readonly Whereabouts[], marks: string): Float64Array {
  const worth = new Float64Array(marks.length);
  for (const { places, weight } of ships.flatMap(({ leads }) => leads)) {
    const open = places.filter((place) => marks[place] === EMPTY);
    const share = weight * PER_HIT_TO_GO ** (open.length - 1);
    for (const place of open) worth[place] = (worth[place] ?? 0) + share;
  }
  return worth;
}

/** What a shot at each place is worth against these straight ships, one of each. */
export function worthOfShots(rows: Chart, afloat: readonly Suspect[]): Float64Array {
  const marks = rows.join('');
  const ships = whereaboutsOf(afloat.map((ship) => candidatesFor(ship, marks, rows.length)));
  const toSearch = worthToSearch(ships, rows.length);
  if (ships.every(({ leads }) => leads.length === 0)) return toSearch;
  const { share, flat } = FOR_SEARCHING;
  return worthToSink(ships, marks).map((toSink, place) =>
    toSink > 0 ? toSink + (toSink * share + flat) * (toSearch[place] ?? 0) : 0,
  );
}
