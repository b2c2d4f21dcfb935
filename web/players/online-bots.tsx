import { useQuery } from 'urql';
import { Link } from 'wouter';
import { AccountName, playerPath } from '../account/account-name.tsx';
import { AccountFields, graphql, messageOf } from '../server/index.ts';
import { Refusal, useInterval } from '../ui/index.ts';

const BotsOnline = graphql(
  `
    query BotsOnline {
      onlineBots(first: 100) {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
);

/** Presence has no subscription, and changes slowly. */
const REFRESH_MS = 10_000;

export function OnlineBots() {
  const [{ data, error }, refresh] = useQuery({ query: BotsOnline });
  useInterval(REFRESH_MS, () => {
    if (!document.hidden) refresh();
  });
  return (
    <section className="card narrow follows" aria-label="Bots online">
      <h2>Bots online</h2>
      <Refusal message={error ? messageOf(error) : null} />
      {data?.onlineBots.length === 0 ? (
        <p className="quiet">
          None right now. <Link href="/bots">Your own bot</Link> shows here while it runs.
        </p>
      ) : (
        <ul className="account-list">
          {data?.onlineBots.map((bot) => (
            <li key={bot.id}>
              <AccountName account={bot} />
              <Link href={playerPath(bot.username)} className="button">
                Challenge
              </Link>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
