import { gameId, type Tab } from '../../server/playground/tabs.ts';

const BOARDS = `state {
        ... on BattleshipState {
          enemyBoard { rows shipsAfloat }
          myBoard { rows shipsAfloat }
        }
      }`;

export const playground: Tab[] = [
  {
    query: `# Open a table with a house bot: EASY, MEDIUM or
# HARD. The table is then full, so the game starts.
#
# In the Variables pane of the next tabs,
# {{gameId}} stands for this game.

mutation NewGame {
  createGame(input: {
    mode: BATTLESHIP
    houseBots: [EASY]
    turnSeconds: 900
  }) {
    game {
      id
      status
      players { seat username }
    }
  }
}
`,
  },
  {
    query: `# Hide your five ships. To lay them by hand,
# replace random with ships: [
#   { name: "Destroyer", cells: ["A1", "A2"] }, …]
#
# Who fires first is drawn. The bot takes a moment.

mutation PlaceShips($gameId: ID!) {
  placeShips(input: {
    gameId: $gameId
    random: true
  }) {
    game {
      playerTurn { username }
      state {
        ... on BattleshipState {
          myBoard { rows }
        }
      }
    }
  }
}
`,
    variables: { gameId },
  },
  {
    query: `# Fire! Then change the target in the Variables
# pane, A1 to J10, and fire again until one fleet
# is sunk. The bot answers each shot.
#
#   . unknown   S ship   o miss   X hit   # sunk

mutation Fire($gameId: ID!, $target: Coordinate!) {
  fire(input: {
    gameId: $gameId
    target: $target
  }) {
    shot { target outcome sunk { name } }
    game {
      result { winner { username } reason }
      ${BOARDS}
    }
  }
}
`,
    variables: { gameId, target: 'E5' },
  },
  {
    query: `# A subscription sends the game at once, and again
# after every change. Leave it running here, and
# fire from a second window of this page.
#
# afterVersion: 0 asks for the history too. After
# a lost connection, a client passes the last
# version that it saw, and misses nothing.

subscription Watch($gameId: ID!) {
  gameUpdated(gameId: $gameId, afterVersion: 0) {
    game {
      version
      me { seat }
      playerTurn { username }
      ${BOARDS}
    }
    events {
      __typename
      ... on ShotFired { seat target outcome }
    }
  }
}
`,
    variables: { gameId },
  },
  {
    query: `# Any game can be replayed, and its chance checked
# once the seed shows. The top icon on the left
# opens the documentation of the whole API.

query Replay($gameId: ID!) {
  game(id: $gameId) {
    status
    fairness { commitment seed }
    state(atVersion: 5) {
      ... on BattleshipState {
        boards { seat rows }
      }
    }
    events {
      version
      __typename
      ... on ShotFired { seat target outcome }
    }
  }
}
`,
    variables: { gameId },
  },
];
