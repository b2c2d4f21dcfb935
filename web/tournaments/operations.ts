import { graphql } from '../server/index.ts';

export const JoinTournament = graphql(`
  mutation JoinTournament($input: JoinTournamentInput!) {
    joinTournament(input: $input) {
      id
    }
  }
`);

export const Withdraw = graphql(`
  mutation Withdraw($tournamentId: ID!, $accountId: ID!) {
    withdrawFromTournament(input: { tournamentId: $tournamentId, accountId: $accountId }) {
      id
    }
  }
`);

export const StartTournament = graphql(`
  mutation StartTournament($tournamentId: ID!) {
    startTournament(input: { tournamentId: $tournamentId }) {
      id
    }
  }
`);

export const EndTournament = graphql(`
  mutation EndTournament($tournamentId: ID!) {
    endTournament(input: { tournamentId: $tournamentId }) {
      id
    }
  }
`);

/** Apart from the subscription, since it differs between viewers. */
export const CodeOf = graphql(`
  query TournamentCode($id: ID!) {
    tournament(id: $id) {
      code
    }
  }
`);
