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
export type Elimination = Extract<Update['events'][number], { __typename: 'RunnerEliminated' }>;

export const FrameFields = graphql(`
  fragment FrameFields on Tick {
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
`);

export const ArenaTicked = graphql(
  `
    subscription ArenaTicked($gameId: ID!) {
      arenaTicked(gameId: $gameId) {
        ...FrameFields
      }
    }
  `,
  [FrameFields],
);

export type Frame = ResultOf<typeof FrameFields>;
export type Strip = Frame['land'][number];
export type Runner = Frame['runners'][number];
export type Direction = Runner['direction'];
export type PowerUpKind = Frame['powerUps'][number]['kind'];
