import type { ResultOf } from 'gql.tada';
import { BattleshipEvent, BattleshipFields } from '../games/battleship/fragments.ts';
import { LudoEvent, LudoFields } from '../games/ludo/fragments.ts';
import { graphql } from '../server/graphql.ts';
import { TerritoryEvent, TerritoryFields } from '../games/territory/fragments.ts';

export const StateFields = graphql(
  `
    fragment StateFields on GameState {
      __typename
      ...BattleshipFields
      ...LudoFields
      ...TerritoryFields
    }
  `,
  [BattleshipFields, LudoFields, TerritoryFields],
);

export const GameFields = graphql(
  `
    fragment GameFields on Game {
      id
      mode
      status
      version
      code
      isPrivate
      isSandbox
      isRated
      turnSeconds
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
        winner {
          seat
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

export const UpdateFields = graphql(
  `
    fragment UpdateFields on GameUpdate {
      game {
        ...GameFields
      }
      events {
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
        ...BattleshipEvent
        ...LudoEvent
        ...TerritoryEvent
      }
    }
  `,
  [GameFields, BattleshipEvent, LudoEvent, TerritoryEvent],
);

export type Update = ResultOf<typeof UpdateFields>;
export type Game = Update['game'];
export type GameEvent = Update['events'][number];

export type EventOf<Type extends GameEvent['__typename']> = Extract<
  GameEvent,
  { __typename: Type }
>;
export type StateOf<Type extends Game['state']['__typename']> = Extract<
  Game['state'],
  { __typename: Type }
>;

/** A screen is given only games of its own mode. */
export function stateOf<Type extends Game['state']['__typename']>({ state }: Game, type: Type) {
  if (state.__typename !== type) throw new TypeError(`This game has no ${type}.`);
  return state as StateOf<Type>;
}

export const nameIn = (game: Game, seat: number) =>
  game.players.find((player) => player.seat === seat)?.username ?? `Seat ${seat}`;

export const isMyTurn = ({ me, playerTurn }: Pick<Game, 'me' | 'playerTurn'>) =>
  me !== null && playerTurn?.seat === me.seat;

export const isWaiting = ({ status }: Pick<Game, 'status'>) =>
  status === 'NOT_ACTIVE' || status === 'INITIALIZED';

interface Awaiting extends Pick<Game, 'me' | 'playerTurn' | 'status'> {
  state: { __typename: string; phase?: string; boards?: { seat: number; ready: boolean }[] };
}

/** Whether the game waits for the viewer: for their turn, or for their fleet. */
export function awaitsMe(game: Awaiting): boolean {
  const { me, status, state } = game;
  if (status !== 'STARTED' || !me) return false;
  const isUnready = state.boards?.some(({ seat, ready }) => seat === me.seat && !ready) ?? false;
  return isMyTurn(game) || (state.phase === 'PLACING' && isUnready);
}
