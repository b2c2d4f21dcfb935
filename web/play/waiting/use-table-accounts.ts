import { useQuery } from 'urql';
import { AccountFields, graphql } from '../../server/index.ts';
import { useOnIncrease } from '../../ui/index.ts';
import type { Game } from '../game.ts';

// Apart from the game's own subscription, so that no move pays for these accounts.
const TableAccounts = graphql(
  `
    query TableAccounts($id: ID!) {
      game(id: $id) {
        players {
          seat
          account {
            ...AccountFields
          }
        }
        invited {
          ...AccountFields
        }
        events(first: 50) {
          __typename
          ... on InvitationDeclined {
            account {
              ...AccountFields
            }
          }
        }
      }
    }
  `,
  [AccountFields],
);

export type TableAccounts = ReturnType<typeof useTableAccounts>;

/** Who sits at a table that has not started, who is invited to it, and who has declined. */
export function useTableAccounts({ id, version }: Game) {
  const [{ data }, refresh] = useQuery({ query: TableAccounts, variables: { id } });
  useOnIncrease(version, refresh);
  const { players = [], invited = [], events = [] } = data?.game ?? {};
  const declines = events.flatMap((event) =>
    event.__typename === 'InvitationDeclined' ? [event.account] : [],
  );
  const declined = [...new Map(declines.map((each) => [each.id, each])).values()].filter(
    (each) => !players.some(({ account }) => account.id === each.id),
  );
  return { players, invited, declined };
}
