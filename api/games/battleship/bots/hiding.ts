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

/** How far apart two straight ships are: 0 if they overlap, and 1 if they touch. */
function distance(one: Berth, other: Berth): number {
  const gap = (lineOf: (cell: Coordinate) => number) => {
    const [ours, theirs] = [one.map(lineOf), other.map(lineOf)];
    return Math.max(
      0,
      Math.min(...ours) - Math.max(...theirs),
      Math.min(...theirs) - Math.max(...ours),
    );
  };
  return gap(rowOf) + gap(columnOf);
}

/**
 * A layout of straight ships that is slow to find. Shots around one ship give away another that
 * touches it, so such a berth is mostly drawn again: not always, or a player could count on it.
 */
export function hiddenFleet(ships: readonly ShipClass[], size: number, rng: Rng): Fleet {
  const fleet: Ship[] = [];
  for (const { name, shape } of ships) {
    for (;;) {
      const cells = quietBerth(shape, size, rng);
      const nearest = Math.min(...fleet.map((ship) => distance(ship.cells, cells)));
      if (nearest === 0 || (nearest === 1 && rng.below(3) > 0)) continue;
      fleet.push({ number: fleet.length + 1, name, cells });
      break;
    }
  }
  return fleet;
}
