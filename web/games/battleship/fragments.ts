import type { ResultOf } from 'gql.tada';
import { graphql } from '../../server/graphql.ts';

export const BattleshipFields = graphql(`
  fragment BattleshipFields on BattleshipState {
    phase
    size
    level
    minesPerPlayer
    torpedoesPerLoss
    shipClasses {
      name
      shape
      required
      price
    }
    boards {
      seat
      ready
      rows
      shipsAfloat
      ships {
        number
        name
        cells
        sunk
        hitPoints
        ammo
        flag
        isShown
      }
      mines
      torpedoes
      arsenal {
        points
        startingPoints
        movesLeft
        theme
        secondChance
        wantsLevelTwo
      }
    }
    arsenal {
      unlocks
      coins
      mostExtraShips
      outfits {
        name
        hitPoints
        ammo
        missileCells
      }
      guns {
        ship
        weapon
        pattern {
          down
          right
        }
        dayDamage
        leastNightDamage
        mostNightDamage
      }
    }
  }
`);

export const BattleshipEvent = graphql(`
  fragment BattleshipEvent on GameEvent {
    ... on ShipsPlaced {
      seat
      ready
      firstToFire
    }
    ... on ShotFired {
      seat
      weapon
      target
      direction
      outcome
      damage
      cells {
        coordinate
        state
      }
      sunk {
        name
      }
    }
    ... on MineResolved {
      seat
      target
      effect
      cells {
        coordinate
      }
      sunk {
        name
      }
    }
    ... on FlagSet {
      seat
      color
    }
    ... on LevelTwoAsked {
      seat
    }
  }
`);

export type State = ResultOf<typeof BattleshipFields>;
export type Waters = State['boards'][number];
export type ShipClass = State['shipClasses'][number];
export type Ship = Waters['ships'][number];
