import type { ResultOf } from 'gql.tada';
import type { UpdateWith } from '../../modes/mode.ts';
import { graphql } from '../../server/index.ts';

const state = graphql(`
  fragment TerritoryFields on TerritoryState {
    size
    tickMs
    respawnTicks
    hasPowerUps
    standings {
      seat
      area
      bestShare
      eliminations
      livesLost
    }
  }
`);

const events = graphql(`
  fragment TerritoryEvent on GameEvent {
    ... on RunnerEliminated {
      seat
      cause
      bySeat
      tick
      share
    }
  }
`);

export const fragments = { state, events };

export type Update = UpdateWith<typeof fragments>;
export type Game = Update['game'];
export type GameEvent = Update['events'][number];

export const ArenaTicked = graphql(`
  subscription ArenaTicked($gameId: ID!) {
    arenaTicked(gameId: $gameId) {
      number
      isKeyframe
      land {
        x
        y
        length
        seat
      }
      trails {
        x
        y
        length
        seat
      }
      runners {
        seat
        x
        y
        direction
        area
        boostTicks
        shieldTicks
      }
      powerUps {
        x
        y
        kind
      }
    }
  }
`);

export type Frame = ResultOf<typeof ArenaTicked>['arenaTicked'];
export type Strip = Frame['land'][number];
export type Runner = Frame['runners'][number];
export type Direction = Runner['direction'];
export type PowerUpKind = Frame['powerUps'][number]['kind'];
