import { pick, type Rng } from '../../../engine/chance.ts';
import type { Coordinate } from './coordinate.ts';
import { berths, lineOf, type Shape } from './shapes.ts';

export interface ShipClass {
  readonly name: string;
  /** Its cells when it lies unturned in the top left corner. */
  readonly shape: Shape;
  /** How many of it every fleet has. */
  readonly required: number;
  /** What one more costs; null if none can be added. */
  readonly price: number | null;
}

export interface Ship {
  /** Its place in the fleet as it was placed, from 1. */
  readonly number: number;
  readonly name: string;
  /** In reading order. */
  readonly cells: readonly Coordinate[];
}

export type Fleet = readonly Ship[];

/** One straight ship of each name and length. */
export const straightShips = (lengths: Readonly<Record<string, number>>): ShipClass[] =>
  Object.entries(lengths).map(([name, length]) => ({
    name,
    shape: lineOf(length),
    required: 1,
    price: null,
  }));

export const classicFleet: readonly ShipClass[] = straightShips({
  Carrier: 5,
  Battleship: 4,
  Cruiser: 3,
  Submarine: 3,
  Destroyer: 2,
});

/** Reads a name as people type it: in any letter case, and with stray spaces. */
export function classCalled<Class extends { readonly name: string }>(
  classes: readonly Class[],
  typed: string,
): Class | undefined {
  const wanted = typed.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  return classes.find(({ name }) => name.toLowerCase() === wanted);
}

/** Each class as many times as a fleet must have it. */
export const requiredShips = (classes: readonly ShipClass[]) =>
  classes.flatMap((shipClass) => Array<ShipClass>(shipClass.required).fill(shipClass));

/**
 * Uniform over all legal layouts. An overlap throws the whole fleet away: moving only the ship that
 * does not fit would favor the layouts that leave it little room.
 */
export function randomFleet(ships: readonly ShipClass[], size: number, rng: Rng): Fleet {
  for (;;) {
    const fleet = ships.map(({ name, shape }, index) => ({
      number: index + 1,
      name,
      cells: pick(rng, berths(shape, size)),
    }));
    const cells = fleet.flatMap((ship) => ship.cells);
    if (new Set(cells).size === cells.length) return fleet;
  }
}
