import { player } from './operations.ts';

export const PAIRING = `round firstId secondId isOver winnerId gameId
  results { gameId firstId secondId outcome }`;

export const TOURNAMENT = `id name status round rounds version code entrantCount crossTable
  standings {
    account { id username kind } rank seed points wins draws losses forfeits byes sonnebornBerger
    strength { elo low high } hasWithdrawn
  }
  currentPairings { ${PAIRING} }`;

const READ = `query ($id: ID!) { tournament(id: $id) {
  ${TOURNAMENT}
  pairings(first: 100) { ${PAIRING} }
  games(first: 100) { edges { node {
    id mode status isRated tournamentRound players { account { id kind } } result { reason winner { seat } }
  } } }
} }`;

const CALLS = {
  createTournament: 'CreateTournamentInput',
  joinTournament: 'JoinTournamentInput',
  withdrawFromTournament: 'WithdrawInput',
  startTournament: 'TournamentInput',
  endTournament: 'TournamentInput',
};

/** As `player`, with the calls of tournaments too. */
export function entrant(client) {
  const calls = Object.entries(CALLS).map(([name, type]) => {
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${TOURNAMENT} } }`;
    return [name, (input) => client.ask(query, { input })];
  });
  return {
    ...player(client),
    ...Object.fromEntries(calls),
    /** With its games and its pairings oldest first, and `results` for all that it has counted. */
    async tournament(id) {
      const found = await client.ask(READ, { id });
      if (!found) return null;
      const pairings = found.pairings.toSorted((a, b) => a.round - b.round);
      const games = found.games.edges.map(({ node }) => node).reverse();
      return { ...found, pairings, games, results: pairings.flatMap((each) => each.results) };
    },
  };
}
