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

export function strike({ fleet, chart }: Waters, target: Coordinate): Impact {
  const ship = shipAt(fleet, target);
  if (!ship) return { hits: [], misses: [target], sunk: [] };
  const sinks = ship.cells.every((cell) => cell === target || markAt(chart, cell) !== EMPTY);
  return { hits: [target], misses: [], sunk: sinks ? [ship] : [] };
}

export function suffer(waters: Waters, { hits, misses, sunk }: Impact): Waters {
  let chart = marked(marked(waters.chart, misses, MISS), hits, HIT);
  for (const ship of sunk) chart = marked(chart, ship.cells, SUNK);
  return { ...waters, chart };
}
