import type { ResultOf } from 'gql.tada';
import type { UpdateWith } from '../../modes/mode.ts';
import { graphql } from '../../server/index.ts';

const state = graphql(`
  fragment LudoFields on LudoState {
    dice
    houseRules {
      sixToEnter
      sixRollsAgain
      exactFinish
    }
    pieces {
      name
      seat
      step
    }
    legalMoves {
      piece
      fromStep
      toStep
      captures
    }
    hindrances {
      piece
      reason
    }
  }
`);

const events = graphql(`
  fragment LudoEvent on GameEvent {
    ... on DiceRolled {
      seat
      value
      noMoveBecause
    }
    ... on PieceMoved {
      seat
      move {
        piece
        fromStep
        toStep
        captures
      }
    }
  }
`);

export const fragments = { state, events };

export type Update = UpdateWith<typeof fragments>;
export type Game = Update['game'];
export type GameEvent = Update['events'][number];
export type State = ResultOf<typeof state>;
