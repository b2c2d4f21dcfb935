import type { Unhit } from './whereabouts.ts';

/** How much more a shot is worth on the lattice for a ship of each length. Longer ones need none. */
const PULL = new Map([
  [2, 0.4],
  [3, 0.25],
]);

/** Each further shot that a lattice would take leaves it this share of its appeal. */
const APPEAL_PER_SHOT = 0.74;

/**
 * Every `length`th diagonal makes a lattice that no straight ship of that length can slip through.
 * This adds to each place the share of the appeal that its two lattices have, one in each direction.
 */
function addAppeal(factors: Float64Array, { length, berths }: Unhit, pull: number, size: number) {
  const inReach = new Uint8Array(factors.length);
  for (const { places } of berths) for (const place of places) inReach[place] = 1;
  const rising = new Float64Array(length).fill(1);
  const falling = new Float64Array(length).fill(1);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (!inReach[row * size + column]) continue;
      const up = (row + column) % length;
      const down = (row + size - column) % length;
      rising[up] = (rising[up] ?? 0) * APPEAL_PER_SHOT;
      falling[down] = (falling[down] ?? 0) * APPEAL_PER_SHOT;
    }
  }
  const total = rising.reduce((sum, appeal, lattice) => sum + appeal + (falling[lattice] ?? 0), 0);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const appeal =
        (rising[(row + column) % length] ?? 0) + (falling[(row + size - column) % length] ?? 0);
      const place = row * size + column;
      factors[place] = (factors[place] ?? 0) + appeal * (pull / total);
    }
  }
}

/**
 * A factor for each place, which is highest on the lattices that are nearest to complete. Shots
 * that keep to one lattice never try the same berth twice.
 */
export function latticePull(ships: readonly Unhit[], size: number): Float64Array {
  const factors = new Float64Array(size * size).fill(1);
  for (const [length, pull] of PULL) {
    const ship = ships.find((each) => each.length === length);
    if (ship) addAppeal(factors, ship, pull, size);
  }
  return factors;
}
