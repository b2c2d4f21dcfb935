import type { ResultOf } from 'gql.tada';
import { graphql } from '../server/index.ts';

// Each game extends the first three fragments. Send an operation that uses one of them through
// `withGameFields`.

export const StateBrief = graphql(`
  fragment StateBrief on GameState {
    __typename
  }
`);

export const StateFields = graphql(
  `
    fragment StateFields on GameState {
      ...StateBrief
    }
  `,
  [StateBrief],
);

export const EventFields = graphql(`
  fragment EventFields on GameEvent {
    __typename
    version
    at
    ... on PlayerJoined {
      seat
      username
    }
    ... on PlayerLeft {
      seat
    }
    ... on TurnPassed {
      seat
      timedOut
    }
  }
`);

export const GameFields = graphql(
  `
    fragment GameFields on Game {
      id
      mode
      status
      version
      turn
      code
      isPrivate
      isSandbox
      isRated
      turnSeconds
      rematchOf
      tournamentRound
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
        hasLeft
      }
      me {
        seat
        hasLeft
      }
      playerTurn {
        seat
      }
      result {
        reason
        isDraw
        winner {
          seat
        }
        losers {
          seat
        }
        scores {
          seat
          score
        }
      }
      fairness {
        commitment
        seed
      }
      state {
        ...StateFields
      }
    }
  `,
  [StateFields],
);

export type Game = ResultOf<typeof GameFields>;
export type GameEvent = ResultOf<typeof EventFields>;

export interface LegalMove {
  readonly move: string;
  readonly input: unknown;
}

export interface Update {
  game: Game;
  events: GameEvent[];
  /** Only in a mode that `needsLegalMoves`, and not in a replay. */
  legalMoves?: readonly LegalMove[];
}

export const nameIn = (game: Game, seat: number) =>
  game.players.find((player) => player.seat === seat)?.username ?? `Seat ${seat}`;

export const isMyTurn = ({ me, playerTurn }: Pick<Game, 'me' | 'playerTurn'>) =>
  me !== null && playerTurn?.seat === me.seat;

interface Ended {
  readonly me: { seat: number } | null;
  readonly result: { losers: readonly { seat: number }[] } | null;
}

/** It can be so where nobody won. */
export const hasLost = ({ me, result }: Ended) =>
  result?.losers.some(({ seat }) => seat === me?.seat) ?? false;

export const isWaiting = ({ status }: Pick<Game, 'status'>) =>
  status === 'NOT_ACTIVE' || status === 'INITIALIZED';
