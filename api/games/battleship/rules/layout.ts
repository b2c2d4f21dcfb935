import { quoted, Refusal } from '../../../engine/refusal.ts';
import { allOf } from '../../../engine/words.ts';
import {
  boardSpan,
  columnOf,
  type Coordinate,
  inReadingOrder,
  isOnBoard,
  rowOf,
} from './coordinate.ts';
import { classCalled, type Fleet, type Ship, type ShipClass } from './fleet.ts';
import { hasShape, isStraight } from './shapes.ts';

/** A ship as a player asked for it. */
export interface AskedShip {
  readonly name: string;
  readonly cells: readonly Coordinate[];
}

export const illegal = (sentence: string) => new Refusal('ILLEGAL_PLACEMENT', sentence);

/** The fleet that a player laid out, or the first thing that is wrong with it. */
export function checkLayout(
  asked: readonly AskedShip[],
  classes: readonly ShipClass[],
  size: number,
): Fleet | Refusal {
  const fleet: Ship[] = [];
  for (const { name, cells } of asked) {
    const shipClass = classCalled(classes, name);
    if (!shipClass) return noSuchShip(name, classes);
    if (shipClass.price === null && countOf(fleet, shipClass) === shipClass.required) {
      return illegal(`There is one ${shipClass.name} too many; the fleet is ${namesOf(classes)}.`);
    }
    const fault = shapeFault(shipClass, cells, size) ?? overlap(shipClass, cells, fleet);
    if (fault !== null) return illegal(fault);
    fleet.push({ number: fleet.length + 1, name: shipClass.name, cells: inReadingOrder(cells) });
  }
  const missing = classes
    .map((each) => ({ ...each, required: each.required - countOf(fleet, each) }))
    .filter(({ required }) => required > 0);
  if (missing.length === 0) return fleet;
  return illegal(`The fleet is missing its ${namesOf(missing)}; place every ship in one call.`);
}

const namesOf = (classes: readonly ShipClass[]) =>
  allOf(classes.map(({ name, required }) => (required > 1 ? `${required} × ${name}` : name)));

export function noSuchShip(name: string, classes: readonly ShipClass[]): Refusal {
  const lead = classes.some(({ price }) => price !== null) ? 'the ships are' : 'the fleet is';
  return illegal(`No ship is called ${quoted(name)}; ${lead} ${namesOf(classes)}.`);
}

const countOf = (fleet: Fleet, { name }: ShipClass) =>
  fleet.filter((ship) => ship.name === name).length;

function shapeFault({ name, shape }: ShipClass, cells: readonly Coordinate[], size: number) {
  if (cells.length !== shape.length) {
    return `${name} takes ${shape.length} ${shape.length === 1 ? 'cell' : 'cells'}, not ${cells.length}.`;
  }
  const ship = `${name} at ${cells.join(', ')}`;
  const outside = cells.find((cell) => !isOnBoard(cell, size));
  if (outside) return `${ship} leaves the board at ${outside}; keep it within ${boardSpan(size)}.`;
  const twice = cells.find((cell, index) => cells.indexOf(cell) !== index);
  if (twice) return `${ship} names ${twice} twice; give ${shape.length} different cells.`;
  if (!isStraight(shape)) {
    const advice = `lay it like ${shape.join(', ')}, turned any way`;
    return hasShape(cells, shape) ? null : `${ship} has the wrong shape; ${advice}.`;
  }
  const extents = [extent(cells.map(rowOf)), extent(cells.map(columnOf))];
  if (Math.min(...extents) > 1) return `${ship} is not a straight line.`;
  if (Math.max(...extents) > cells.length) return `${ship} has a gap; its cells must touch.`;
  return null;
}

const extent = (lines: readonly number[]) => Math.max(...lines) - Math.min(...lines) + 1;

function overlap({ name }: ShipClass, cells: readonly Coordinate[], fleet: Fleet) {
  for (const other of fleet) {
    const shared = cells.find((cell) => other.cells.includes(cell));
    if (shared) return `${name} overlaps ${other.name} at ${shared}; move one of them.`;
  }
  return null;
}
