import type { GameType } from '../../engine/game-type.ts';

export interface Tab {
  readonly query: string;
  readonly variables?: object;
}

/** What the playground needs of one kind of game. */
export interface GamePlayground extends GameType {
  /** The first game's tabs should open a table in an operation called NewGame, and play at it. */
  readonly playground?: readonly Tab[];
}

/** In a tab's variables, it stands for the latest game that the page has seen. */
export const gameId = '{{gameId}}';

const json = (value: object) => JSON.stringify(value, null, 2);

export const headers = json({ Authorization: 'Bearer {{token}}' });

const signIn = ({ rules }: GameType) => `# Welcome to Wardroom. These tabs take you through
# a game of ${rules.title}. Run each one with the play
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
`;

const bots = ({ mode }: GameType) => `# Programs play here too. NewBot makes one of yours,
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
  leaderboard(mode: ${mode}) {
    account { username kind }
    rating
    games
    wins
  }
}
`;

/** What the playground opens on: signing in, each game's tabs, and bots. */
export function tabsFor(games: readonly GamePlayground[]) {
  const [first] = games;
  if (!first) return [];
  const signedIn = [
    ...games.flatMap((game) => game.playground ?? []),
    { query: bots(first), variables: { name: 'Kraken' } },
  ];
  return [
    { query: signIn(first) },
    ...signedIn.map(({ query, variables }) => ({
      query,
      variables: variables && json(variables),
      headers,
    })),
  ];
}
