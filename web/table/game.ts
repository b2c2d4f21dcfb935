import type { ResultOf } from 'gql.tada';
import { BattleshipEvent, BattleshipFields } from '../battleship/fragments.ts';
import { graphql } from '../server/graphql.ts';

export const UpdateFields = graphql(
  `
    fragment UpdateFields on GameUpdate {
      game {
        id
        mode
        status
        version
        code
        isPrivate
        rematchOf
        seats
        openSeats
        deadline
        host {
          id
        }
        players {
          seat
          username
          color
        }
        me {
          seat
        }
        playerTurn {
          seat
        }
        result {
          reason
          winner {
            seat
          }
        }
        state {
          __typename
          ...BattleshipFields
        }
      }
      events {
        __typename
        ...BattleshipEvent
      }
    }
  `,
  [BattleshipFields, BattleshipEvent],
);

export type Update = ResultOf<typeof UpdateFields>;
export type Game = Update['game'];

export const nameIn = (game: Game, seat: number) =>
  game.players.find((player) => player.seat === seat)?.username ?? `Seat ${seat}`;
