import { useGuestAction } from '../account/guest.tsx';
import { graphql } from '../server/graphql.ts';
import { inputFor } from '../server/use-action.ts';
import type { Game } from './game.ts';

export const JoinGame = graphql(`
  mutation JoinGame($input: JoinGameInput!) {
    joinGame(input: $input) {
      game {
        id
        me {
          seat
        }
      }
    }
  }
`);

/** Sitting down at the table that is being looked at. */
export function useSeating(game: Game) {
  const action = useGuestAction();
  const sit = (seat: number | null) =>
    void action.send(JoinGame, { input: { ...inputFor(game), seat } });
  return { ...action, sit };
}

export const LeaveGame = graphql(`
  mutation LeaveGame($input: GameInput!) {
    leaveGame(input: $input) {
      __typename
    }
  }
`);
