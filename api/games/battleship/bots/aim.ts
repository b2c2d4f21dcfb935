import { type Chart, EMPTY } from '../rules/chart.ts';
import { cellAt, type Coordinate } from '../rules/coordinate.ts';
import { worthToSearch } from './search.ts';
import type { Whereabouts } from './whereabouts.ts';

/** A berth counts this much for each further hit that it needs, since a sinking tells the most. */
const PER_HIT_TO_GO = 0.55;

/** A follow-up that misses still serves the search: a bonus in proportion, and a flat one. */
const FOR_SEARCHING = { share: 0.4, flat: 0.15 };

/** Shots this near to the best are as good as it, so that nobody can learn a fixed order. */
const GOOD_ENOUGH = 0.97;

function worthToSink(ships: readonly Whereabouts[], marks: string): Float64Array {
  const worth = new Float64Array(marks.length);
  for (const { places, chance } of ships.flatMap(({ leads }) => leads)) {
    const open = places.filter((place) => marks[place] === EMPTY);
    const share = chance * PER_HIT_TO_GO ** (open.length - 1);
    for (const place of open) worth[place] = (worth[place] ?? 0) + share;
  }
  return worth;
}

function worthOfShots(ships: readonly Whereabouts[], marks: string, size: number): Float64Array {
  const toSearch = worthToSearch(
    ships.map(({ unhit }) => unhit),
    size,
  );
  if (ships.every(({ leads }) => leads.length === 0)) return toSearch;
  const { share, flat } = FOR_SEARCHING;
  return worthToSink(ships, marks).map((toSink, place) =>
    toSink > 0 ? toSink + (toSink * share + flat) * (toSearch[place] ?? 0) : 0,
  );
}

/** The open cells that are most worth a shot. */
export function bestTargets(rows: Chart, ships: readonly Whereabouts[]): Coordinate[] {
  const [marks, size] = [rows.join(''), rows.length];
  const worth = worthOfShots(ships, marks, size);
  const enough = GOOD_ENOUGH * worth.reduce((top, each) => Math.max(top, each));
  const targets: Coordinate[] = [];
  worth.forEach((each, place) => {
    if (each < enough || marks[place] !== EMPTY) return;
    targets.push(cellAt(Math.floor(place / size), place % size));
  });
  return targets;
}
