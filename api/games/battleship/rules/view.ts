import type { Seat, Viewpoint } from '../../../engine/vocabulary.ts';
import { cellsWhere, type Chart, EMPTY, HIT, markAt, marked, MISS, SHIP, SUNK } from './chart.ts';
import type { Coordinate } from './coordinate.ts';
import type { Fleet, Ship, ShipClass } from './fleet.ts';
import {
  both,
  enemyOf,
  ofSeat,
  type Phase,
  type Position,
  type ShipsPlaced,
  type ShotFired,
  watersOf,
  type Weapon,
} from './position.ts';
import { type Impact, isSunk, shipAt } from './waters.ts';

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

export interface View<Board extends BoardView = BoardView> {
  readonly type: 'BattleshipState';
  readonly phase: Phase;
  readonly size: number;
  readonly shipClasses: readonly ShipClass[];
  readonly boards: readonly Board[];
  readonly myBoard: Board | null;
  readonly enemyBoard: Board | null;
  readonly myTurn: boolean;
}

export type ShipsPlacedView = Pick<ShipsPlaced, 'type' | 'seat' | 'ready' | 'firstToFire'>;

export interface ImpactView {
  readonly cells: readonly CellView[];
  readonly sunk: readonly ShipView[];
}

export interface ShotFiredView extends ImpactView {
  readonly type: 'ShotFired';
  readonly seat: Seat;
  readonly weapon: Weapon;
  readonly target: Coordinate;
  readonly outcome: 'MISS' | 'HIT' | 'SUNK';
}

export function view<Board extends BoardView>(
  position: Position,
  viewpoint: Viewpoint,
  boardOf: (seat: Seat) => Board,
): View<Board> {
  const boards = both(boardOf);
  return {
    type: 'BattleshipState',
    phase: position.phase,
    size: position.setup.size,
    shipClasses: position.setup.classes,
    boards,
    myBoard: viewpoint === null ? null : ofSeat(boards, viewpoint),
    enemyBoard: viewpoint === null ? null : ofSeat(boards, enemyOf(viewpoint)),
    myTurn: viewpoint !== null && position.turn === viewpoint,
  };
}

const viewShip = ({ number, name, cells }: Ship, sunk: boolean) => ({ number, name, cells, sunk });

/** A ship afloat is left out unless the viewer `knows` it, or all of them, or the game is over. */
export function viewBoard(
  position: Position,
  seat: Seat,
  knows: boolean | ((ship: Ship) => boolean),
): BoardView {
  const { fleet, ready, chart } = watersOf(position, seat);
  const ships: ShipView[] = [];
  const unhit: Coordinate[] = [];
  let shipsAfloat = 0;
  for (const ship of fleet) {
    const sunk = isSunk(chart, ship);
    const shows = position.phase === 'OVER' || (typeof knows === 'boolean' ? knows : knows(ship));
    if (!sunk) shipsAfloat++;
    if (shows || sunk) ships.push(viewShip(ship, sunk));
    if (!shows || sunk) continue;
    for (const cell of ship.cells) if (markAt(chart, cell) === EMPTY) unhit.push(cell);
  }
  return { seat, ready, rows: marked(chart, unhit, SHIP), ships, shipsAfloat };
}

export const viewPlacing = ({ type, seat, ready, firstToFire }: ShipsPlaced): ShipsPlacedView => ({
  type,
  seat,
  ready,
  firstToFire,
});

/** The same for every viewer. A hit names its ship only if that sank, or is among those `shown`. */
export function viewImpact({ hits, misses, sunk }: Impact, shown: Fleet = []): ImpactView {
  const cells: CellView[] = [];
  for (const coordinate of misses) cells.push({ coordinate, state: 'MISS', ship: null });
  for (const coordinate of hits) {
    const ship = shipAt(sunk, coordinate) ?? shipAt(shown, coordinate);
    cells.push({ coordinate, state: 'HIT', ship: ship?.name ?? null });
  }
  return { cells, sunk: sunk.map((ship) => viewShip(ship, true)) };
}

export function viewShot(shot: ShotFired, shown?: Fleet): ShotFiredView {
  const { type, seat, weapon, target, hits } = shot;
  const { cells, sunk } = viewImpact(shot, shown);
  const outcome = sunk.length > 0 ? 'SUNK' : hits.length > 0 ? 'HIT' : 'MISS';
  return { type, seat, weapon, target, outcome, cells, sunk };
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
  return myTurn && enemyBoard ? cellsWhere(enemyBoard.rows, (m) => m === EMPTY || m === SHIP) : [];
}
