// Texts about the built-in games as a whole.

export const credits =
  'Battleship and Ludo are traditional games. Zeeslag and Arsenal are variants of Battleship, and Territory takes its idea from paper.io.';

const WITH_NODE = {
  needs: 'Node 20 or later',
  install: ['npm install --prefix . graphql@16 graphql-ws ws tsx'],
};

const linesIn = (label: string, file: string, needs: string, command: string) => ({
  way: 'A line in, a line out',
  label,
  file,
  needs: `${needs}, and the wardroom command`,
  install: [],
  plays: 'Battleship, Ludo and Territory, with a function for each',
  runs: ['Battleship', 'Ludo', 'Territory'].map((game) => {
    const bot = `wardroom bot --mode ${game.toLowerCase()} --run '${command} ${file}'`;
    return { game, commands: [`${bot} --against easy --games 1`, `${bot} --wait`] };
  }),
});

const withClient = (game: string, command: string) => ({
  way: 'With a GraphQL client',
  runs: [{ game, commands: [command] }],
});

export const starters = [
  {
    label: 'Python',
    file: 'bot.py',
    needs: 'Python 3.9 or later',
    install: ['python3 -m venv venv', 'venv/bin/pip install "gql[websockets]>=4"'],
    ...withClient('Battleship', 'venv/bin/python bot.py easy'),
    plays: 'Battleship by the strategy in choose_target',
  },
  {
    ...WITH_NODE,
    label: 'TypeScript',
    file: 'bot.ts',
    ...withClient('Battleship', 'npx tsx bot.ts easy'),
    plays: 'Battleship by the strategy in chooseTarget',
  },
  {
    ...WITH_NODE,
    label: 'Built-in games',
    file: 'all-games.ts',
    ...withClient('Ludo', 'npx tsx all-games.ts ludo easy'),
    plays: 'every built-in game, with a function for each strategy',
  },
  linesIn('Python', 'line-bot.py', 'Python 3', 'python3'),
  linesIn('JavaScript', 'line-bot.mjs', WITH_NODE.needs, 'node'),
];
