import type { ResultOf } from 'gql.tada';
import { useQuery } from 'urql';
import { GameItem, ListedGame } from '../lists/game-item.tsx';
import { graphql } from '../server/index.ts';
import { usePolling, useShowMore } from '../ui/index.ts';

const GameWithWinner = graphql(
  `
    fragment GameWithWinner on Game {
      ...ListedGame
      result {
        isDraw
        reason
        losers {
          account {
            id
          }
        }
        winner {
          account {
            id
          }
        }
      }
    }
  `,
  [ListedGame],
);

const GamesOf = graphql(
  `
    query GamesOf($username: String!, $first: Int!, $after: String) {
      account(username: $username) {
        id
        games(first: $first, after: $after) {
          edges {
            node {
              ...GameWithWinner
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [GameWithWinner],
);

function labelFor({ result }: ResultOf<typeof GameWithWinner>, accountId: string): string {
  if (!result) return 'Watch';
  if (result.winner) return result.winner.account.id === accountId ? 'Won' : 'Lost';
  if (result.losers.some(({ account }) => account.id === accountId)) return 'Lost';
  if (result.isDraw) return 'Draw';
  return result.reason === 'ABANDONED' ? 'Called off' : 'No winner';
}

interface Props {
  username: string;
  first: number;
  empty: string;
  /** Keeps the list current, until older games are asked for. */
  isLive?: boolean;
  after?: string | null;
  /** How many pages come before this one. */
  depth?: number;
}

/** The items of one page of an account's games, and on request those of the next. */
export function GamesOfAccount({ isLive = false, after = null, depth = 0, ...props }: Props) {
  const { username, first, empty } = props;
  const [{ data }, refresh] = useQuery({ query: GamesOf, variables: { username, first, after } });
  const [wantsMore, showMore] = useShowMore(`games ${depth}`);
  usePolling(refresh, isLive && !wantsMore);
  if (!data?.account) return null;
  const { id, games } = data.account;
  if (games.edges.length === 0) return <li className="quiet">{empty}</li>;
  return (
    <>
      {games.edges.map(({ node: game }) => (
        <GameItem key={game.id} game={game} label={labelFor(game, id)} isMarked={!game.result} />
      ))}
      {wantsMore && (
        <GamesOfAccount {...props} after={games.pageInfo.endCursor} depth={depth + 1} />
      )}
      {!wantsMore && games.pageInfo.hasNextPage && (
        <li className="row">
          <button className="grow" onClick={showMore}>
            Older games
          </button>
        </li>
      )}
    </>
  );
}
