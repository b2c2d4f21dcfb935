import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { cellAt, cellsAround } from '../../api/games/battleship/rules/coordinate.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';

const NAMES = { C: 'Carrier', B: 'Battleship', R: 'Cruiser', S: 'Submarine', D: 'Destroyer' };

/** The rows of a board drawn with spaces between its cells. */
export const drawn = (picture) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));

/** A fleet drawn with a letter for each ship. */
export const fleet = (picture, names = NAMES) =>
  Object.entries(names)
    .map(([letter, name]) => ({
      name,
      cells: drawn(picture).flatMap((marks, row) =>
        [...marks].flatMap((mark, column) => (mark === letter ? [cellAt(row, column)] : [])),
      ),
    }))
    .filter((ship) => ship.cells.length > 0);

export const FLEET = fleet(`
  C C C C C
  B B B B .
  R R R . .
  S S S . .
  D D . . .`);

export const FLEET_CELLS = FLEET.flatMap((ship) => ship.cells);

export const ALL_CELLS = Array.from({ length: 100 }, (_, at) =>
  cellAt(Math.floor(at / 10), at % 10),
);

export const WATER = ALL_CELLS.filter((cell) => !FLEET_CELLS.includes(cell));

const SIDES = [
  { down: -1, right: 0 },
  { down: 1, right: 0 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
];

export const neighborsOf = (cell) => cellsAround(cell, SIDES, 10);

/** How many pairs of these ships share a side. */
export const touchingPairs = (ships) =>
  ships.flatMap((ship, index) => {
    const beside = ship.cells.flatMap(neighborsOf);
    return ships.slice(0, index).filter(({ cells }) => cells.some((cell) => beside.includes(cell)));
  }).length;

/** FLEET with one ship laid elsewhere. */
export const withShip = (name, cells) =>
  FLEET.map((ship) => (ship.name === name ? { name, cells: cells.split(' ') } : ship));

export const seedOf = (text) => createHash('sha256').update(String(text)).digest('hex');

export const diceOf = (text) => chanceFrom(seedOf(text))('test');

export const anySeed = fc.noShrink(fc.integer().map(seedOf));
