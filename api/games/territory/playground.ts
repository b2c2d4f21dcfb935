import { gameId, type Tab } from '../../server/playground/tabs.ts';

export const playground: Tab[] = [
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
    variables: { gameId, direction: 'UP' },
  },
];
