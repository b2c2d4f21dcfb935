import { pick, type Rng } from '../../../engine/chance.ts';
import { columnOf, type Coordinate, rowOf } from '../rules/coordinate.ts';
import type { Fleet, Ship, ShipClass } from '../rules/fleet.ts';
import { berths, type Shape } from '../rules/shapes.ts';

type Berth = readonly Coordinate[];

/** How many berths of a straight ship pass through each cell of this one, added up. */
function traffic(berth: Berth, size: number): number {
  const along = (index: number) => Math.min(index + 1, size - index, berth.length);
  return berth.reduce((sum, cell) => sum + along(rowOf(cell)) + along(columnOf(cell)), 0);
}

/**
 * A berth's chance falls with the square of its traffic, which moves ships from the middle to the
 * edge. Much steeper, and a player who knew would gain by starting there.
 */
function quietBerth(shape: Shape, size: number, rng: Rng): Berth {
  // A shape lies in the corner, where the traffic is least.
  const least = traffic(shape, size);
  for (;;) {
    const berth = pick(rng, berths(shape, size));
    const passes = () => rng.below(traffic(berth, size)) < least;
    if (passes() && passes()) return berth;
  }
}

/**
 * A layout of straight ships that is slow to find. They may touch: keeping them apart would hardly
 * delay a good player, and would save two shots to one who knew.
 */
export function hiddenFleet(ships: readonly ShipClass[], size: number, rng: Rng): Fleet {
  const fleet: Ship[] = [];
  const isTaken = (cell: Coordinate) => fleet.some(({ cells }) => cells.includes(cell));
  for (const { name, shape } of ships) {
    let cells: Berth;
    do cells = quietBerth(shape, size, rng);
    while (cells.some(isTaken));
    fleet.push({ number: fleet.length + 1, name, cells });
  }
  return fleet;
}
