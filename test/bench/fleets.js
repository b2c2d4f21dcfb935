import { CELLS } from './waters.js';

const LENGTHS = { Carrier: 5, Battleship: 4, Cruiser: 3, Submarine: 3, Destroyer: 2 };

/** Every cell once, scattered: 37 and 100 have no common factor. */
const SCATTERED = CELLS.map((_, index) => CELLS[(index * 37) % 100]);

export const SHIP_CELLS = 17;

/** About how many shots sink a fleet, when they are not aimed. */
export const USUAL_SHOTS = 95;

const below = (bound) => Math.floor(Math.random() * bound);

function anyLine(length) {
  const [along, aside] = below(2) ? [1, 10] : [10, 1];
  const bow = below(11 - length) * along + below(10) * aside;
  return Array.from({ length }, (_, n) => CELLS[bow + n * along]);
}

/**
 * A random fleet, and the shots that will sink it, each with the outcome that it must have. Fewer
 * `misses` make a shorter game.
 */
export function fleetWithShots(misses = Infinity) {
  const ships = [];
  const hulls = new Map();
  for (const [name, length] of Object.entries(LENGTHS)) {
    let cells;
    do cells = anyLine(length);
    while (cells.some((cell) => hulls.has(cell)));
    ships.push({ name, cells });
    const hull = { whole: length };
    for (const cell of cells) hulls.set(cell, hull);
  }

  const shots = [];
  for (const target of SCATTERED) {
    const hull = hulls.get(target);
    if (hull) shots.push({ target, outcome: --hull.whole > 0 ? 'HIT' : 'SUNK' });
    else if (misses-- > 0) shots.push({ target, outcome: 'MISS' });
  }
  shots.length = shots.findLastIndex(({ outcome }) => outcome === 'SUNK') + 1;
  return { ships, shots };
}
