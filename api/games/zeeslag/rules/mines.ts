import type { Chance, Rng } from '../../../engine/chance.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { EMPTY, markAt } from '../../battleship/rules/chart.ts';
import {
  boardSpan,
  cellAt,
  cellsAround,
  type Coordinate,
  isOnBoard,
} from '../../battleship/rules/coordinate.ts';
import { illegal } from '../../battleship/rules/layout.ts';
import * as base from '../../battleship/rules/placing.ts';
import { enemyOf, SEATS, watersOf } from '../../battleship/rules/position.ts';
import { shipAt, strike, type Waters } from '../../battleship/rules/waters.ts';
import { evolve, type Fact, magazineOf, type MineResolved, type Position } from './position.ts';

export interface PlaceShips extends base.PlaceShips {
  readonly mines?: readonly Coordinate[] | null;
}

export const MINESWEEPER = 'Schiedam';

/** A mine's own cell, then clockwise from the north: the order in which it looks for a ship. */
export const MINE_REACH = [
  { down: 0, right: 0 },
  { down: -1, right: 0 },
  { down: -1, right: 1 },
  { down: 0, right: 1 },
  { down: 1, right: 1 },
  { down: 1, right: 0 },
  { down: 1, right: -1 },
  { down: 0, right: -1 },
  { down: -1, right: -1 },
];

/** The layout with its mines and, if that makes both players ready, what every mine does. */
export function placeShips(
  position: Position,
  seat: Seat,
  action: PlaceShips,
  chance: Chance,
): Fact[] | Refusal {
  const terms = { classes: position.setup.classes, firstToFire: () => SEATS[0] };
  const ships = base.placeShips(position, seat, action, chance, terms);
  if (ships instanceof Refusal) return ships;
  const mines = minesFor(position, seat, action, chance);
  if (mines instanceof Refusal) return mines;
  const placed = { ...ships, mines };
  return placed.firstToFire === null ? [placed] : [placed, ...setOff(evolve(position, placed))];
}

function minesFor(position: Position, seat: Seat, action: PlaceShips, chance: Chance) {
  const { mines: count, size } = position.setup;
  if (action.random && !action.mines) {
    return randomMines(count, size, chance(`mines:${seat}:${watersOf(position, seat).layouts}`));
  }
  const mines = action.mines ?? [];
  // A draft can come before its mines.
  return mines.length === 0 && !action.ready ? mines : checkMines(mines, count, size);
}

function checkMines(mines: readonly Coordinate[], count: number, size: number) {
  if (mines.length !== count) {
    const due = `Each player lays ${count} ${count === 1 ? 'mine' : 'mines'} at this table`;
    const advice = count === 0 ? 'leave `mines` out' : `give ${count} in \`mines\``;
    return illegal(`${due}, not ${mines.length}; ${advice}.`);
  }
  const outside = mines.find((cell) => !isOnBoard(cell, size));
  if (outside)
    return illegal(`A mine at ${outside} is off the board; lay it in ${boardSpan(size)}.`);
  const twice = mines.find((cell, index) => mines.indexOf(cell) !== index);
  return twice ? illegal(`Two mines lie on ${twice}; move one of them.`) : mines;
}

export function randomMines(count: number, size: number, rng: Rng): Coordinate[] {
  const mines = new Set<Coordinate>();
  while (mines.size < count) {
    const index = rng.below(size * size);
    mines.add(cellAt(Math.floor(index / size), index % size));
  }
  return [...mines];
}

/** Five mines cannot sink a fleet, and the minesweeper least of all, so none of this ends a game. */
function setOff(start: Position): MineResolved[] {
  let position = start;
  return SEATS.flatMap((seat) =>
    magazineOf(start, seat).mines.map((target) => {
      const outcome = explode(watersOf(position, enemyOf(seat)), target);
      const fact: MineResolved = { type: 'MineResolved', seat, target, ...outcome };
      position = evolve(position, fact);
      return fact;
    }),
  );
}

function explode(waters: Waters, target: Coordinate) {
  const { fleet, chart } = waters;
  const reach = cellsAround(target, MINE_REACH, chart.length);
  if (reach.some((cell) => shipAt(fleet, cell)?.name === MINESWEEPER)) {
    return { effect: 'DEFUSED', ...strike(waters, []) } as const;
  }
  const whole = reach.find((cell) => shipAt(fleet, cell) && markAt(chart, cell) === EMPTY);
  return {
    effect: whole ? 'EXPLODED' : 'NOTHING',
    ...strike(waters, whole ? [whole] : []),
  } as const;
}
