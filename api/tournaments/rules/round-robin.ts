import { bySeed, type Entrant, type Pairing } from './tournament.ts';

export const roundRobinRounds = (entrants: number): number =>
  entrants < 2 ? 0 : entrants - 1 + (entrants % 2);

/**
 * Every pairing, by the circle method. An odd number of entrants stand in a circle. In each round
 * one of them is the pivot, and those equally far to its left and right meet. The pivot meets the
 * entrant who is left over in an even field, and otherwise sits out.
 */
export function roundRobinSchedule(entrants: readonly Entrant[]): Pairing[] {
  const ids = entrants.toSorted(bySeed).map(({ id }) => id);
  const size = roundRobinRounds(ids.length);
  const schedule: Pairing[] = [];
  for (let pivot = 0; pivot < size; pivot++) {
    let position = 0;
    for (let distance = 0; distance < size / 2; distance++) {
      const left = ids[(pivot + distance) % size];
      const right = ids[distance === 0 ? size : (pivot - distance + size) % size];
      if (left === undefined || right === undefined) continue;
      // Each entrant stands once on either side at each distance, which balances the seats.
      const [first, second] = (distance || pivot) % 2 === 0 ? [left, right] : [right, left];
      schedule.push({ round: pivot + 1, position: position++, first, second, games: [] });
    }
  }
  return schedule;
}
