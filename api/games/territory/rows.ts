import type { RowMapping } from '../../engine/row-mapping.ts';
import type { Position, Standing } from './rules/position.ts';

/** Its recording gives the arena, so a round has no rows in `board`. */
export const territoryRows: RowMapping<Position, object, Omit<Standing, 'seat'>> = {
  gameDetails: () => ({}),

  playerDetails({ standings }, seat) {
    const standing = standings.find((each) => each.seat === seat);
    if (!standing) throw new RangeError(`Nobody has seat ${seat}.`);
    const { area, bestShare, eliminations, livesLost } = standing;
    return { area, bestShare, eliminations, livesLost };
  },

  changedCells: () => ({ removed: [], written: [] }),

  restore: ({ settings }, { players }) => ({
    settings,
    standings: players.map(({ seat, details }) => ({ seat, ...details })),
  }),
};
