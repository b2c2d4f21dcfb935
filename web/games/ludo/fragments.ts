import { graphql } from '../../server/graphql.ts';

export const LudoFields = graphql(`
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

export const LudoEvent = graphql(`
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
