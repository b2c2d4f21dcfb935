import { useQuery } from 'urql';
import { GamesOfAccount } from '../players/games.tsx';
import { OwnRatings, RatingFields } from '../ratings/rating-table.tsx';
import { graphql } from '../server/index.ts';
import { usePolling } from '../ui/index.ts';

const BotRatings = graphql(
  `
    query BotRatings($username: String!) {
      account(username: $username) {
        ratings {
          ...RatingFields
        }
      }
    }
  `,
  [RatingFields],
);

/** It polls, since an owner gets no notices of a bot's games. */
export function Progress({ username }: { username: string }) {
  const [{ data }, refresh] = useQuery({ query: BotRatings, variables: { username } });
  usePolling(refresh);
  if (!data?.account) return null;
  return (
    <>
      <section className="card" aria-label="Its games">
        <h2>Its games</h2>
        <ul>
          <GamesOfAccount
            username={username}
            first={6}
            empty="None yet. Run it, and its first game shows here."
            isLive
          />
        </ul>
      </section>
      <OwnRatings
        ratings={data.account.ratings}
        empty="It gets one when it finishes a rated game."
      />
    </>
  );
}
