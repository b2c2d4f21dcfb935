const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');

const PAGE = 'edges { node { id events(first: 1000) { version at } } }';

/** A request that is past each limit on a request, by the limit's name, as `[query, variables]`. */
export const EXCESSES = {
  requestBytes: [`{ now } # ${'x'.repeat(70_000)}`],
  values: ['{ now }', { spare: Array(1000).fill({}) }],
  tokens: [`{ ${times(5001, () => 'now')} }`],
  depth: [`{ game(id: "") { ${times(25, () => 'rematch {')} id ${times(25, () => '}')} } }`],
  aliases: [`{ ${times(51, (n) => `a${n}: now`)} }`],
  fields: [
    `{ __schema { types { ...F0 } } } fragment F12 on __Type { name }
    ${times(12, (n) => `fragment F${n} on __Type { ofType { ...F${n + 1} } interfaces { ...F${n + 1} } }`)}`,
  ],
  repeats: [`{ ${times(1500, () => 'now')} }`],
  cost: [
    `query ($n: Int) { games(first: $n) { ...P } } fragment P on GameConnection { ${PAGE} }`,
    { n: 100 },
  ],
  page: ['{ games(first: 101) { edges { node { id } } } }'],
  string: [
    'query ($name: String!) { account(username: $name) { id } }',
    { name: 'x'.repeat(1025) },
  ],
  list: [
    'mutation ($input: CreateGameInput!) { createGame(input: $input) { __typename } }',
    { input: { mode: 'LUDO', houseBots: Array(257).fill('EASY') } },
  ],
};
