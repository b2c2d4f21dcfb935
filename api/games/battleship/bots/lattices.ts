import type { Candidates } from './candidates.ts';

/** How much more a shot is worth on the lattice for a ship of each length. Longer ones need none. */
const PULL = new Map([
  [2, 0.4],
  [3, 0.25],
]);

/** Each further shot that a lattice would take leaves it this share of its appeal. */
const APPEAL_PER_SHOT = 0.74;

/**
 * Every `length`th diagonal makes a lattice that no straight ship of that length can slip through.
 * This gives each place the share of the appeal that its two lattices have, one in each direction.
 */
function appealOfLattices(clear: Candidates['clear'], length: number, size: number): number[] {
  const rising = (place: number) => (Math.floor(place / size) + (place % size)) % length;
  const falling = (place: number) =>
    length + ((Math.floor(place / size) + size - (place % size)) % length);
  const inReach = Array<boolean>(size * size).fill(false);
  for (const places of clear) for (const place of places) inReach[place] = true;
  const appeal = Array<number>(2 * length).fill(1);
  const lengthen = (lattice: number) =>
    (appeal[lattice] = (appeal[lattice] ?? 0) * APPEAL_PER_SHOT);
  inReach.forEach((needsShot, place) => {
    if (!needsShot) return;
    lengthen(rising(place));
    lengthen(falling(place));
  });
  const total = appeal.reduce((sum, each) => sum + each);
  return inReach.map(
    (_, place) => ((appeal[rising(place)] ?? 0) + (appeal[falling(place)] ?? 0)) / total,
  );
}

/**
 * A factor for each place, which is highest on the lattices that are nearest to complete. Shots
 * that keep to one lattice never try the same berth twice.
 */
export function latticePull(ships: readonly Pick<Candidates, 'clear'>[], size: number): number[] {
  let factors = Array<number>(size * size).fill(1);
  for (const [length, pull] of PULL) {
    const ship = ships.find(({ clear }) => clear[0]?.length === length);
    if (!ship) continue;
    const appeal = appealOfLattices(ship.clear, length, size);
    factors = factors.map((factor, place) => factor + pull * (appeal[place] ?? 0));
  }
  return factors;
}
