import {
  type Position,
  type Standing,
  standingOf,
} from './rules/position.ts';
import { both } from '../battleship/rules/position.ts';
import { battleshipLayout, type PlayerDetails } from '../battleship/rows.ts';
import { detailsOf, type Layout } from '../../engine/row-mapping.ts';

type GameDetails = Omit<Position, 'setup' | 'turn' | 'waters' | 'standings'>;

export const arsenalLayout: Layout<Position, GameDetails, PlayerDetails & { standing: Standing }> =
  {
    ...battleshipLayout,

    gameDetails: ({ phase, arrivals, level, resumesWith, secondChance, shots }) => ({
      phase,
      arrivals,
      level,
      resumesWith,
      secondChance,
      shots,
    }),

    playerDetails: (position, seat) => ({
      ...battleshipLayout.playerDetails(position, seat),
      standing: standingOf(position, seat),
    }),

    restore: (blank, stored) => ({
      ...battleshipLayout.restore(blank, stored),
      ...stored.details,
      standings: both((seat) => detailsOf(stored, seat)?.standing ?? standingOf(blank, seat)),
    }),
  };
