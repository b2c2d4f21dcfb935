import type { ResultOf } from 'gql.tada';
import { useQuery } from 'urql';
import { Entry, Listed } from '../lists/game-item.tsx';
import { Figures, OwnRatings } from '../ratings/rating-table.tsx';
import { graphql } from '../server/graphql.ts';
import { usePolling } from '../server/use-polling.ts';

const Played = graphql(
  `
    fragment Played on Game {
      ...Listed
      result {
        winner {
          account {
            id
          }
        }
      }
    }
  `,
  [Listed],
);

const Record = graphql(
  `
    query Record($username: String!) {
      account(username: $username) {
        id
        ratings {
          ...Figures
        }
        games(first: 6) {
          edges {
            node {
              ...Played
            }
          }
        }
      }
    }
  `,
  [Figures, Played],
);

function deedFor({ result }: ResultOf<typeof Played>, botId: string): string {
  if (!result) return 'Watch';
  if (!result.winner) return 'No winner';
  return result.winner.account.id === botId ? 'Won' : 'Lost';
}

/** A bot's latest games and its ratings, as they change. */
export function Progress({ username }: { username: string }) {
  const [{ data }, refresh] = useQuery({ query: Record, variables: { username } });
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
              <Entry key={game.id} game={game} deed={deedFor(game, id)} isMarked={!game.result} />
            ))}
          </ul>
        )}
      </section>
      <OwnRatings ratings={ratings} empty="It gets one when it finishes a game." />
    </>
  );
}
