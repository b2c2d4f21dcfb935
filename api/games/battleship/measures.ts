import type { Change } from '../../engine/table/game.ts';
import type { Seat } from '../../engine/vocabulary.ts';
import type { Measure } from '../game-module.ts';
import { enemyOf, type Fact, type Position, type ShotFired, watersOf } from './rules/position.ts';
import { shipsAfloat } from './rules/waters.ts';

const shotsBy = ({ events }: Change, seat: Seat) =>
  events
    .map(({ fact }) => fact as Fact)
    .filter((fact): fact is ShotFired => fact.type === 'ShotFired' && fact.seat === seat);

export const seaMeasures: readonly Measure[] = [
  {
    key: 'shotsToSink',
    heading: 'Shots to sink a fleet',
    of(whole, seat) {
      const { length: shots } = shotsBy(whole, seat);
      if (shots === 0) return null;
      const enemy = watersOf(whole.game.position as Position, enemyOf(seat));
      return shipsAfloat(enemy) === 0 ? shots : { above: shots };
    },
  },
  // This one tells apart two players who never sink a fleet.
  {
    key: 'hitRate',
    heading: 'Shots that hit',
    isShare: true,
    of(whole, seat) {
      const shots = shotsBy(whole, seat);
      if (shots.length === 0) return null;
      return shots.filter(({ hits }) => hits.length > 0).length / shots.length;
    },
  },
];
