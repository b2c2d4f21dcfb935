import { both } from '../battleship/rules/position.ts';
import {
  type Magazine,
  magazineOf,
  type Position,
} from './rules/position.ts';
import { battleshipLayout, type GameDetails, type PlayerDetails } from '../battleship/rows.ts';
import { detailsOf, type Layout } from '../../engine/row-mapping.ts';

/** Mines lie with their player and not in `board`: they have an order, and can share a ship's cell. */
export const zeeslagLayout: Layout<Position, GameDetails, PlayerDetails & { magazine: Magazine }> =
  {
    ...battleshipLayout,

    playerDetails: (position, seat) => ({
      ...battleshipLayout.playerDetails(position, seat),
      magazine: magazineOf(position, seat),
    }),

    restore: (blank, stored) => ({
      ...battleshipLayout.restore(blank, stored),
      magazines: both((seat) => detailsOf(stored, seat)?.magazine ?? magazineOf(blank, seat)),
    }),
  };
