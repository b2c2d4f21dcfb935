import { detailsOf, type RowMapping } from '../../engine/row-mapping.ts';
import { battleshipRows, type PlayerDetails } from '../battleship/rows.ts';
import { both } from '../battleship/rules/position.ts';
import { type Position, type Standing, standingOf } from './rules/position.ts';

type GameDetails = Omit<Position, 'setup' | 'turn' | 'waters' | 'standings'>;

export const arsenalRows: RowMapping<
  Position,
  GameDetails,
  PlayerDetails & { standing: Standing }
> = {
  ...battleshipRows,

  gameDetails: ({ phase, arrivals, level, resumesWith, secondChance, shots }) => ({
    phase,
    arrivals,
    level,
    resumesWith,
    secondChance,
    shots,
  }),

  playerDetails: (position, seat) => ({
    ...battleshipRows.playerDetails(position, seat),
    standing: standingOf(position, seat),
  }),

  restore: (blank, stored) => ({
    ...battleshipRows.restore(blank, stored),
    ...stored.details,
    standings: both((seat) => detailsOf(stored, seat)?.standing ?? standingOf(blank, seat)),
  }),
};
