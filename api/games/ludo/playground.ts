import { gameId, type Tab } from '../../server/playground/tabs.ts';

export const playground: Tab[] = [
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
    variables: { gameId, piece: 'B1' },
  },
];
