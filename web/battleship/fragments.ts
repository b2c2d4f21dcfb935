import type { ResultOf } from 'gql.tada';
import { graphql } from '../server/graphql.ts';

export const BattleshipFields = graphql(`
  fragment BattleshipFields on BattleshipState {
    phase
    size
    shipClasses {
      name
      shape
    }
    boards {
      seat
      ready
      rows
      shipsAfloat
      ships {
        name
        cells
        sunk
      }
    }
  }
`);

export const BattleshipEvent = graphql(`
  fragment BattleshipEvent on ShotFired {
    seat
    target
    outcome
    sunk {
      name
    }
  }
`);

export type State = ResultOf<typeof BattleshipFields>;
export type Waters = State['boards'][number];
export type ShipClass = State['shipClasses'][number];
export type Shot = ResultOf<typeof BattleshipEvent>;
