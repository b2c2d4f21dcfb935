// Texts about the built-in games as a whole.

export const credits =
  'Battleship and Ludo are traditional games. Zeeslag and Arsenal are variants of Battleship, and Territory takes its idea from paper.io.';

const WITH_NODE = {
  needs: 'Node 20 or later',
  install: ['npm install --prefix . graphql@16 graphql-ws ws tsx'],
};

export const starters = [
  {
    label: 'Python',
    file: 'bot.py',
    needs: 'Python 3.9 or later',
    install: ['python3 -m venv venv', 'venv/bin/pip install "gql[websockets]>=4"'],
    run: 'venv/bin/python bot.py easy',
    plays: 'Battleship by the strategy in choose_target',
  },
  {
    ...WITH_NODE,
    label: 'TypeScript',
    file: 'bot.ts',
    run: 'npx tsx bot.ts easy',
    plays: 'Battleship by the strategy in chooseTarget',
  },
  {
    ...WITH_NODE,
    label: 'All five games',
    file: 'all-games.ts',
    run: 'npx tsx all-games.ts ludo easy',
    plays: 'every game, with a function for each strategy',
  },
];
