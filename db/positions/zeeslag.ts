import { both } from '../../api/games/battleship/position.ts';
import {
  type Magazine,
  magazineOf,
  type Position,
} from '../../api/games/battleship/zeeslag/position.ts';
import { battleshipLayout, type GameDetails, type PlayerDetails } from './battleship.ts';
import { detailsOf, type Layout } from './layout.ts';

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
