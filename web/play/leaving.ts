import { graphql } from '../server/graphql.ts';

export const LeaveGame = graphql(`
  mutation LeaveGame($input: GameInput!) {
    leaveGame(input: $input) {
      __typename
    }
  }
`);
