import type { Candidates } from '../candidates.ts';

/** How much more a shot is worth on the lattice for a ship of each length. Longer ones need none. */
const PULL: Readonly<Partial<Record<number, number>>> = { 2: 0.4, 3: 0.25 };

/** Each further shot that a lattice would take leaves it this share of its appeal. */
const APPEAL_PER_SHOT = 0.74;

/**
 * Every `length`th diagonal, in either direction, makes a lattice that no straight ship of that
 * length can slip through. These are the numbers of the two on which a place lies.
 */
function latticesThrough(place: number, length: number, size: number): number[] {
  const [row, column] = [Math.floor(place / size), place % size];
  return [(row + column) % length, length + ((row + size - column) % length)];
}

/**
 * A factor for each place, which is highest on the lattices that are nearest to complete. Shots
 * that keep to one lattice never rule out the same berth twice.
 */
export function latticePull(ships: readonly Pick<Candidates, 'clear'>[], size: number): number[] {
  const factors = Array<number>(size * size).fill(1);
  const byLength = new Map(ships.map(({ clear }) => [clear[0]?.length ?? 0, clear]));
  for (const [length, clear] of byLength) {
    const pull = PULL[length];
    if (pull === undefined) continue;
    const inReach = new Uint8Array(factors.length);
    for (const places of clear) for (const place of places) inReach[place] = 1;
    const lattices = factors.map((_, place) => latticesThrough(place, length, size));
    const appeal = Array<number>(2 * length).fill(1);
    lattices.forEach((through, place) => {
      if (!inReach[place]) return;
      for (const lattice of through) appeal[lattice] = (appeal[lattice] ?? 0) * APPEAL_PER_SHOT;
    });
    const total = appeal.reduce((sum, each) => sum + each);
    lattices.forEach((through, place) => {
      const share = through.reduce((sum, lattice) => sum + (appeal[lattice] ?? 0), 0) / total;
      factors[place] = (factors[place] ?? 0) + pull * share;
    });
  }
  return factors;
}
