import {
  type Cell,
  type CellChanges,
  type CellKey,
  detailsOf,
  type RowMapping,
  type StoredPosition,
} from '../../engine/row-mapping.ts';
import type { Seat } from '../../engine/vocabulary.ts';
import { type Chart, EMPTY, HIT, markAt, marked, MISS, SUNK } from './rules/chart.ts';
import { cellAt, type Coordinate, inReadingOrder } from './rules/coordinate.ts';
import type { Fleet } from './rules/fleet.ts';
import { both, type Position, SEATS, watersOf } from './rules/position.ts';
import { shipAt, type Waters } from './rules/waters.ts';

export type GameDetails = Pick<Position, 'phase'>;
export type PlayerDetails = Pick<Waters, 'ready' | 'layouts'>;

const shotStates = new Map([
  [MISS, 'MISS'],
  [HIT, 'HIT'],
  [SUNK, 'SUNK'],
] as const);

export const battleshipRows = {
  gameDetails: ({ phase }: Position): GameDetails => ({ phase }),

  playerDetails: (position: Position, seat: Seat): PlayerDetails => {
    const { ready, layouts } = watersOf(position, seat);
    return { ready, layouts };
  },

  changedCells: (before: Position, after: Position): CellChanges => {
    const removed: CellKey[] = [];
    const written: Cell[] = [];
    for (const player of SEATS) {
      const waters = watersOf(after, player);
      for (const coordinate of touchedCells(watersOf(before, player), waters)) {
        const cell = cellOf(waters, player, coordinate);
        if (cell) written.push(cell);
        else removed.push({ player, coordinate });
      }
    }
    return { removed, written };
  },

  restore: <P extends Position>(
    blank: P,
    stored: StoredPosition<GameDetails, PlayerDetails>,
  ): P => {
    const waters = both((seat): Waters => {
      const own = stored.cells.filter((cell) => cell.player === seat);
      const open = watersOf(blank, seat);
      const { ready, layouts } = detailsOf(stored, seat) ?? open;
      return { ready, layouts, fleet: fleetFrom(own), chart: chartFrom(own, open.chart) };
    });
    return { ...blank, phase: stored.details.phase, turn: stored.turn, waters };
  },
} satisfies RowMapping<Position, GameDetails, PlayerDetails>;

function touchedCells(before: Waters, after: Waters): Iterable<Coordinate> {
  if (before === after) return [];
  const cells = new Set<Coordinate>();
  if (before.fleet !== after.fleet) {
    for (const ship of [...before.fleet, ...after.fleet]) {
      for (const cell of ship.cells) cells.add(cell);
    }
  }
  after.chart.forEach((marks, row) => {
    const earlier = before.chart[row];
    if (marks === earlier) return;
    for (let column = 0; column < marks.length; column++) {
      if (marks[column] !== earlier?.[column]) cells.add(cellAt(row, column));
    }
  });
  return cells;
}

function cellOf({ fleet, chart }: Waters, player: Seat, coordinate: Coordinate): Cell | null {
  const ship = shipAt(fleet, coordinate);
  const mark = markAt(chart, coordinate);
  if (!ship && mark === EMPTY) return null;
  const state = shotStates.get(mark as typeof MISS) ?? 'SHIP';
  return {
    player,
    coordinate,
    ship: ship?.name ?? null,
    shipNumber: ship?.number ?? null,
    state,
    step: null,
  };
}

const coordinatesOf = (cells: readonly Cell[]) =>
  cells.map((cell) => cell.coordinate as Coordinate);

function fleetFrom(cells: readonly Cell[]): Fleet {
  const fleet = [];
  for (let number = 1; ; number++) {
    const hull = cells.filter((cell) => cell.shipNumber === number);
    const name = hull[0]?.ship;
    if (!name) return fleet;
    fleet.push({ number, name, cells: inReadingOrder(coordinatesOf(hull)) });
  }
}

function chartFrom(cells: readonly Cell[], blank: Chart): Chart {
  let chart = blank;
  for (const [mark, state] of shotStates) {
    chart = marked(chart, coordinatesOf(cells.filter((cell) => cell.state === state)), mark);
  }
  return chart;
}
