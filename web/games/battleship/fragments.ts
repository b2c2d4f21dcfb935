import type { ResultOf } from 'gql.tada';
import type { UpdateWith } from '../../modes/mode.ts';
import { graphql } from '../../server/index.ts';

const state = graphql(`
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

const events = graphql(`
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
    ... on LevelTwoCancelled {
      seat
    }
  }
`);

const brief = graphql(`
  fragment BattleshipBrief on BattleshipState {
    phase
    boards {
      seat
      ready
    }
  }
`);

export const fragments = { state, events, brief };

export type Update = UpdateWith<typeof fragments>;
export type Game = Update['game'];
export type GameEvent = Update['events'][number];
export type State = ResultOf<typeof state>;
export type EventOf<Type> = Extract<GameEvent, { __typename: Type }>;
export type Waters = State['boards'][number];
export type Ship = Waters['ships'][number];

export const prompt = ({ phase, boards }: ResultOf<typeof brief>, seat: number) =>
  phase === 'PLACING' && boards.some((board) => board.seat === seat && !board.ready)
    ? 'Place your fleet.'
    : null;

/** The state, with the viewer's waters and the enemy's. A spectator has neither. */
export function sidesOf(game: Game) {
  const { state } = game;
  const mine = state.boards.find(({ seat }) => seat === game.me?.seat);
  const theirs = mine && state.boards.find((waters) => waters !== mine);
  /** The viewer's waters, for as long as their ships can be moved. */
  const unready = state.phase === 'PLACING' && !mine?.ready ? mine : undefined;
  return { state, mine, theirs, unready };
}
