import { graphql } from '../server/graphql.ts';
import { type Game, GameFields } from '../table/game.ts';
import { modes } from '../table/modes.ts';

export const TableByCode = graphql(
  `
    query TableByCode($code: String!) {
      gameByCode(code: $code) {
        ...GameFields
      }
    }
  `,
  [GameFields],
);

export const JoinByCode = graphql(`
  mutation JoinByCode($code: String!, $seat: Int) {
    joinGame(input: { code: $code, seat: $seat }) {
      game {
        id
        me {
          seat
        }
      }
    }
  }
`);

/** Nobody is put in a sandbox unasked, or given a color that they could have chosen. */
export const asksFirst = ({ mode, isSandbox, openSeats }: Game) =>
  isSandbox ? openSeats.length > 0 : modes[mode].seats !== undefined && openSeats.length > 1;
