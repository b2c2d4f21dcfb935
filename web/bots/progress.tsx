import type { ResultOf } from 'gql.tada';
import { useQuery } from 'urql';
import { GameItem, ListedGame } from '../lists/game-item.tsx';
import { OwnRatings, RatingFields } from '../ratings/rating-table.tsx';
import { graphql } from '../server/index.ts';
import { usePolling } from '../ui/index.ts';

const BotGame = graphql(
  `
    fragment BotGame on Game {
      ...ListedGame
      result {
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

const BotRecord = graphql(
  `
    query BotRecord($username: String!) {
      account(username: $username) {
        id
        ratings {
          ...RatingFields
        }
        games(first: 6) {
          edges {
            node {
              ...BotGame
            }
          }
        }
      }
    }
  `,
  [RatingFields, BotGame],
);

function labelFor({ result }: ResultOf<typeof BotGame>, botId: string): string {
  if (!result) return 'Watch';
  if (!result.winner) return 'No winner';
  return result.winner.account.id === botId ? 'Won' : 'Lost';
}

export function Progress({ username }: { username: string }) {
  const [{ data }, refresh] = useQuery({ query: BotRecord, variables: { username } });
  usePolling(refresh);
  if (!data?.account) return null;
  const { id, games, ratings } = data.account;
  return (
    <>
      <section className="card" aria-label="Its games">
        <h2>Its games</h2>
        {games.edges.length === 0 ? (
          <p className="quiet">None yet. Run it, and its first game shows here.</p>
        ) : (
          <ul>
            {games.edges.map(({ node: game }) => (
              <GameItem
                key={game.id}
                game={game}
                label={labelFor(game, id)}
                isMarked={!game.result}
              />
            ))}
          </ul>
        )}
      </section>
      <OwnRatings ratings={ratings} empty="It gets one when it finishes a game." />
    </>
  );
}
