import type { Seat, Viewpoint } from '../rules.ts';
import { cellsWhere, type Chart, EMPTY, HIT, markAt, marked, MISS, SHIP, SUNK } from './chart.ts';
import type { Coordinate } from './coordinate.ts';
import type { Ship, ShipClass } from './fleet.ts';
import { enemyOf, type Fact, type Phase, type Position, SEATS, watersOf } from './position.ts';
import { isSunk, shipAt } from './waters.ts';

export type CellState = 'EMPTY' | 'SHIP' | 'HIT' | 'MISS';

export interface CellView {
  readonly coordinate: Coordinate;
  readonly state: CellState;
  readonly ship: string | null;
}

export interface ShipView extends Ship {
  readonly sunk: boolean;
}

export interface BoardView {
  readonly seat: Seat;
  readonly ready: boolean;
  readonly rows: Chart;
  readonly ships: readonly ShipView[];
  readonly shipsAfloat: number;
}

export interface View {
  readonly type: 'BattleshipState';
  readonly phase: Phase;
  readonly size: number;
  readonly shipClasses: readonly ShipClass[];
  readonly boards: readonly BoardView[];
  readonly myBoard: BoardView | null;
  readonly enemyBoard: BoardView | null;
  readonly myTurn: boolean;
}

export interface ShipsPlacedView {
  readonly type: 'ShipsPlaced';
  readonly seat: Seat;
  readonly ready: boolean;
  readonly firstToFire: Seat | null;
}

export interface ShotFiredView {
  readonly type: 'ShotFired';
  readonly seat: Seat;
  readonly target: Coordinate;
  readonly outcome: 'MISS' | 'HIT' | 'SUNK';
  readonly cells: readonly CellView[];
  readonly sunk: readonly ShipView[];
}

export function view(position: Position, viewpoint: Viewpoint): View {
  const boards = SEATS.map((seat) => viewBoard(position, seat, viewpoint));
  return {
    type: 'BattleshipState',
    phase: position.phase,
    size: position.setup.size,
    shipClasses: position.setup.classes,
    boards,
    myBoard: viewpoint === null ? null : (boards[viewpoint - 1] ?? null),
    enemyBoard: viewpoint === null ? null : (boards[enemyOf(viewpoint) - 1] ?? null),
    myTurn: viewpoint !== null && position.turn === viewpoint,
  };
}

const viewShip = ({ number, name, cells }: Ship, sunk: boolean) => ({ number, name, cells, sunk });

function viewBoard(position: Position, seat: Seat, viewpoint: Viewpoint): BoardView {
  const { fleet, ready, chart } = watersOf(position, seat);
  const open = seat === viewpoint || position.phase === 'OVER';
  const ships: ShipView[] = [];
  const unhit: Coordinate[] = [];
  let shipsAfloat = 0;
  for (const ship of fleet) {
    const sunk = isSunk(chart, ship);
    if (!sunk) shipsAfloat++;
    if (open || sunk) ships.push(viewShip(ship, sunk));
    if (open && !sunk) unhit.push(...ship.cells.filter((cell) => markAt(chart, cell) === EMPTY));
  }
  return { seat, ready, rows: marked(chart, unhit, SHIP), ships, shipsAfloat };
}

/** The same for every viewer: an event tells no more than both players learn from it. */
export function viewFact(fact: Fact): ShipsPlacedView | ShotFiredView {
  if (fact.type === 'ShipsPlaced') {
    return { type: fact.type, seat: fact.seat, ready: fact.ready, firstToFire: fact.firstToFire };
  }
  const { hits, misses, sunk } = fact;
  const cell = (state: CellState) => (coordinate: Coordinate) => ({
    coordinate,
    state,
    ship: shipAt(sunk, coordinate)?.name ?? null,
  });
  return {
    type: fact.type,
    seat: fact.seat,
    target: fact.target,
    outcome: sunk.length > 0 ? 'SUNK' : hits.length > 0 ? 'HIT' : 'MISS',
    cells: [...misses.map(cell('MISS')), ...hits.map(cell('HIT'))],
    sunk: sunk.map((ship) => viewShip(ship, true)),
  };
}

const cellStates = {
  [EMPTY]: 'EMPTY',
  [SHIP]: 'SHIP',
  [MISS]: 'MISS',
  [HIT]: 'HIT',
  [SUNK]: 'HIT',
} as const;

export function cellsOf({ rows, ships }: BoardView, wanted?: CellState | null): CellView[] {
  return cellsWhere(rows, (mark) => !wanted || cellStates[mark] === wanted).map((coordinate) => ({
    coordinate,
    state: cellStates[markAt(rows, coordinate) ?? EMPTY],
    ship: shipAt(ships, coordinate)?.name ?? null,
  }));
}

export function legalTargets({ myTurn, enemyBoard }: View): Coordinate[] {
  return myTurn && enemyBoard ? cellsWhere(enemyBoard.rows, (mark) => mark === EMPTY) : [];
}
