import { blankChart, type Chart, EMPTY, HIT, markAt, marked, MISS, SUNK } from './chart.ts';
import type { Coordinate } from './coordinate.ts';
import type { Fleet, Ship } from './fleet.ts';

/** One player's side of the game. */
export interface Waters {
  readonly fleet: Fleet;
  readonly ready: boolean;
  /** How many layouts the player has placed, drafts included. */
  readonly layouts: number;
  /** The shots so far. It holds nothing that everyone does not know. */
  readonly chart: Chart;
}

/** What a shot did. */
export interface Impact {
  readonly hits: readonly Coordinate[];
  readonly misses: readonly Coordinate[];
  readonly sunk: Fleet;
}

export const openWaters = (size: number): Waters => ({
  fleet: [],
  ready: false,
  layouts: 0,
  chart: blankChart(size),
});

export const shipAt = (fleet: Fleet, cell: Coordinate) =>
  fleet.find((ship) => ship.cells.includes(cell));

export const isSunk = (chart: Chart, { cells: [bow] }: Ship) =>
  bow !== undefined && markAt(chart, bow) === SUNK;

export const shipsAfloat = ({ fleet, chart }: Waters) =>
  fleet.filter((ship) => !isSunk(chart, ship)).length;

/** Fires at cells that were not fired at before. A ship sinks once all of its cells are hit. */
export function strike({ fleet, chart }: Waters, cells: readonly Coordinate[]): Impact {
  const hits = cells.filter((cell) => shipAt(fleet, cell));
  if (hits.length === 0) return { hits, misses: cells, sunk: [] };
  const sinks = (ship: Ship) =>
    !isSunk(chart, ship) &&
    ship.cells.every((cell) => hits.includes(cell) || markAt(chart, cell) !== EMPTY);
  return { hits, misses: cells.filter((cell) => !hits.includes(cell)), sunk: fleet.filter(sinks) };
}

export function suffer(before: Chart, { hits, misses, sunk }: Impact): Chart {
  let chart = marked(marked(before, misses, MISS), hits, HIT);
  for (const ship of sunk) chart = marked(chart, ship.cells, SUNK);
  return chart;
}
