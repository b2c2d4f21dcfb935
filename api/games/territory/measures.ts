import type { Measure } from '../game-module.ts';
import type { Position, Standing } from './rules/position.ts';

const fromStanding =
  (read: (own: Standing, position: Position) => number): Measure['of'] =>
  ({ game }, seat) => {
    const position = game.position as Position;
    const own = position.standings.find((each) => each.seat === seat);
    return own ? read(own, position) : null;
  };

/** Those with as much land share the mean of their places. */
function placeOf({ area }: Standing, { standings }: Position): number {
  const ahead = standings.filter((other) => other.area > area).length;
  return ahead + (standings.filter((other) => other.area === area).length + 1) / 2;
}

export const territoryMeasures: readonly Measure[] = [
  {
    key: 'land',
    heading: 'Land at the end',
    isShare: true,
    of: fromStanding(({ area }, { settings }) => area / settings.size ** 2),
  },
  {
    key: 'bestLand',
    heading: 'Most land',
    isShare: true,
    of: fromStanding(({ bestShare }) => bestShare),
  },
  { key: 'place', heading: 'Place', of: fromStanding(placeOf) },
  { key: 'livesLost', heading: 'Lives lost', of: fromStanding(({ livesLost }) => livesLost) },
];
