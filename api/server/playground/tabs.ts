const json = (value: object) => JSON.stringify(value, null, 2);

export const headers = json({ Authorization: 'Bearer {{token}}' });
const gameId = '{{gameId}}';

const BOARDS = `state {
        ... on BattleshipState {
          enemyBoard { rows shipsAfloat }
          myBoard { rows shipsAfloat }
        }
      }`;

/** What the playground opens on: Battleship against a house bot, a step a tab; Ludo; Territory; bots. */
export const tabs = [
  {
    query: `# Welcome to Wardroom. These tabs take you through
# a game of Battleship. Run each one with the play
# button, or Ctrl+Enter, then go on to the next.
#
# First you need a token. The other tabs send it
# from their Headers pane, where {{token}} stands
# for the latest one that this page has seen.
# You can also paste any token there.

mutation SignIn {
  signInAsGuest(input: { username: "Newcomer" }) {
    token
    account { username }
  }
}
`,
  },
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
    headers,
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
    variables: json({ gameId }),
    headers,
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
    variables: json({ gameId, target: 'E5' }),
    headers,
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
    variables: json({ gameId }),
    headers,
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
    variables: json({ gameId }),
    headers,
  },
  {
    query: `# Ludo, in one tab. The play button asks which of
# the three to run: NewLudo once, then Roll and
# Move in turn. Put one of the legalMoves' pieces
# in the Variables pane. The bot takes a moment.

mutation NewLudo {
  createGame(input: {
    mode: LUDO
    ludo: { seats: 2, sixRollsAgain: true }
    houseBots: [MEDIUM]
    turnSeconds: 900
  }) {
    game { id players { seat username color } }
  }
}

mutation Roll($gameId: ID!) {
  rollDice(input: { gameId: $gameId }) {
    roll { value noMoveBecause }
    game {
      state {
        ... on LudoState {
          legalMoves { piece toStep captures }
        }
      }
    }
  }
}

mutation Move($gameId: ID!, $piece: String!) {
  move(input: { gameId: $gameId, piece: $piece }) {
    move { route { x y } captures }
    game {
      playerTurn { username }
      result { winner { username } }
      state {
        ... on LudoState { pieces { name step } }
      }
    }
  }
}
`,
    variables: json({ gameId, piece: 'B1' }),
    headers,
  },
  {
    query: `# Territory runs in real time. Run NewRound, then
# Arena, which prints a frame for each tick. Steer
# from a second window, or open /games/GAME_ID in
# the web client to see the round.

mutation NewRound {
  createGame(input: {
    mode: TERRITORY
    territory: { bots: 3, speed: 1 }
  }) {
    game { id players { seat username color } }
  }
}

subscription Arena($gameId: ID!) {
  arenaTicked(gameId: $gameId) {
    number
    runners { seat x y direction area }
  }
}

mutation Steer($gameId: ID!, $direction: Direction!) {
  steer(input: {
    gameId: $gameId
    direction: $direction
  }) { tick }
}

query HighScores {
  highScores { account { username } share }
}
`,
    variables: json({ gameId, direction: 'UP' }),
    headers,
  },
  {
    query: `# Programs play here too. NewBot makes one of yours,
# whose token all tabs then send. Run NewGame in the
# second tab, and Turns here: it is all that a bot
# needs to listen to, for any number of games.
#
# /bots in the web client has starters to copy.

mutation NewBot($name: String!) {
  createBot(input: { username: $name }) { token }
}

subscription Turns {
  myTurns {
    expects
    deadline
    game { id mode isRated }
  }
}

query Leaderboard {
  leaderboard(mode: BATTLESHIP) {
    account { username kind }
    rating
    games
    wins
  }
}
`,
    variables: json({ name: 'Kraken' }),
    headers,
  },
];
