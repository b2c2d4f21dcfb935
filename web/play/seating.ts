import { useGuestAction } from '../account/guest.tsx';
import { graphql, inputFor } from '../server/index.ts';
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

export function useSeating(game: Game) {
  const action = useGuestAction();
  const sit = (seat: number | null) => void action.send(JoinGame, inputFor(game, { seat }));
  const sitAnywhere = () => {
    sit(null);
  };
  return { ...action, sit, sitAnywhere };
}

export const LeaveGame = graphql(`
  mutation LeaveGame($input: GameInput!) {
    leaveGame(input: $input) {
      __typename
    }
  }
`);
