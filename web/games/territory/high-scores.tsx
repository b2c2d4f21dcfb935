import { useQuery } from 'urql';
import { AccountName } from '../../account/account-name.tsx';
import { AccountFields, graphql } from '../../server/index.ts';
import { formatShare } from './format.ts';

const Best = graphql(
  `
    query HighScores {
      me {
        ...AccountFields
        highScore {
          share
        }
      }
      highScores(first: 10) {
        share
        account {
          ...AccountFields
        }
      }
    }
  `,
  [AccountFields],
);

const BestOf = graphql(`
  query BestOf($username: String!, $isOwn: Boolean!) {
    me @include(if: $isOwn) {
      highScore {
        share
        at
      }
    }
    account(username: $username) @skip(if: $isOwn) {
      highScore {
        share
        at
      }
    }
  }
`);

export function HighScores() {
  const [{ data }] = useQuery({ query: Best });
  const { me, highScores } = data ?? {};
  const isListed = highScores?.some(({ account }) => account.id === me?.id);
  return (
    <section className="card" aria-label="High scores">
      <h2>High scores</h2>
      <p className="quiet">
        {highScores?.length === 0 ? 'None yet. They are for' : 'For'} the most land held in one
        life, in a round at least as hard as the usual one.
      </p>
      <ol className="high-scores">
        {highScores?.map(({ account, share }, index) => (
          <li key={account.id} aria-current={account.id === me?.id}>
            <span>{index + 1}</span>
            <AccountName account={account} />
            <span>{formatShare(share)}</span>
          </li>
        ))}
      </ol>
      {me?.highScore && !isListed && (
        <p>
          Your best is <strong>{formatShare(me.highScore.share)}</strong>.
        </p>
      )}
    </section>
  );
}

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function BestScore({ username }: { username?: string }) {
  const variables = { username: username ?? '', isOwn: username === undefined };
  const [{ data }] = useQuery({ query: BestOf, variables });
  const best = (data?.me ?? data?.account)?.highScore;
  if (!best) return null;
  return (
    <section className="card" aria-label="Best score">
      <h2>Best in Territory</h2>
      <p>
        <strong>{formatShare(best.share)}</strong>{' '}
        <span className="quiet">
          of the arena in one life, on {dates.format(new Date(best.at))}.
        </span>
      </p>
    </section>
  );
}
