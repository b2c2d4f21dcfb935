import { type Dice, pick } from '../chance.ts';
import { cellAt, type Coordinate } from './coordinate.ts';

export interface ShipClass {
  readonly name: string;
  /** Its cells when it lies unturned in the top left corner. */
  readonly shape: readonly Coordinate[];
  /** How many of it every fleet has. */
  readonly required: number;
}

export interface Ship {
  /** Its place in the fleet as it was placed, from 1. */
  readonly number: number;
  readonly name: string;
  /** In reading order. */
  readonly cells: readonly Coordinate[];
}

export type Fleet = readonly Ship[];

const run = (length: number, cell: (step: number) => Coordinate) =>
  Array.from({ length }, (_, step) => cell(step));

const straight = (name: string, length: number): ShipClass => ({
  name,
  shape: run(length, (step) => cellAt(0, step)),
  required: 1,
});

export const classicFleet: readonly ShipClass[] = [
  straight('Carrier', 5),
  straight('Battleship', 4),
  straight('Cruiser', 3),
  straight('Submarine', 3),
  straight('Destroyer', 2),
];

const knownBerths = new Map<string, readonly (readonly Coordinate[])[]>();

/** Every place where a ship can lie on an empty board: those across, then those down. */
export function berths({ shape: { length } }: ShipClass, size: number) {
  const key = `${length} on ${size}`;
  const known = knownBerths.get(key);
  if (known) return known;
  const across: Coordinate[][] = [];
  const down: Coordinate[][] = [];
  for (let line = 0; line < size; line++) {
    for (let start = 0; start + length <= size; start++) {
      across.push(run(length, (step) => cellAt(line, start + step)));
      down.push(run(length, (step) => cellAt(start + step, line)));
    }
  }
  const all = [...across, ...down];
  knownBerths.set(key, all);
  return all;
}

/**
 * Uniform over all legal layouts. An overlap throws the whole fleet away: moving only the ship that
 * does not fit would favor the layouts that leave it little room.
 */
export function randomFleet(classes: readonly ShipClass[], size: number, dice: Dice): Fleet {
  for (;;) {
    const fleet = classes.map((shipClass, index) => ({
      number: index + 1,
      name: shipClass.name,
      cells: pick(dice, berths(shipClass, size)),
    }));
    const cells = fleet.flatMap((ship) => ship.cells);
    if (new Set(cells).size === cells.length) return fleet;
  }
}
