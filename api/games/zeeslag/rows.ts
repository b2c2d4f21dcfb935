import { detailsOf, type RowMapping } from '../../engine/row-mapping.ts';
import { battleshipRows, type GameDetails, type PlayerDetails } from '../battleship/rows.ts';
import { both } from '../battleship/rules/position.ts';
import { type Magazine, magazineOf, type Position } from './rules/position.ts';

/** Mines lie with their player and not in `board`: they have an order, and can share a ship's cell. */
export const zeeslagRows: RowMapping<
  Position,
  GameDetails,
  PlayerDetails & { magazine: Magazine }
> = {
  ...battleshipRows,

  playerDetails: (position, seat) => ({
    ...battleshipRows.playerDetails(position, seat),
    magazine: magazineOf(position, seat),
  }),

  restore: (blank, stored) => ({
    ...battleshipRows.restore(blank, stored),
    magazines: both((seat) => detailsOf(stored, seat)?.magazine ?? magazineOf(blank, seat)),
  }),
};
