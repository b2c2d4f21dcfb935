import { useQuery } from 'urql';
import { AccountName } from '../../account/account-name.tsx';
import { graphql } from '../../server/index.ts';
import { formatShare } from './format.ts';

const Best = graphql(`
  query HighScores {
    me {
      id
    }
    highScores(first: 10) {
      share
      account {
        id
        username
        kind
      }
    }
  }
`);

export function HighScores() {
  const [{ data }] = useQuery({ query: Best });
  return (
    <section className="card" aria-label="High scores">
      <h2>High scores</h2>
      <p className="quiet">
        {data?.highScores.length === 0 ? 'None yet. They are for' : 'For'} the most land held in one
        life, in a 100×100 arena.
      </p>
      <ol className="high-scores">
        {data?.highScores.map(({ account, share }, index) => (
          <li key={account.id} aria-current={account.id === data.me?.id}>
            <span>{index + 1}</span>
            <AccountName account={account} />
            <span>{formatShare(share)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
