import type { ResultOf } from 'gql.tada';
import { Name } from '../frame/name.tsx';
import { graphql } from '../server/graphql.ts';

export const Named = graphql(`
  fragment Named on Account {
    id
    username
    kind
  }
`);

const BADGES: Partial<Record<string, string>> = { BOT: 'bot', HOUSE_BOT: 'house bot' };

/** A name in a ranking, where a program is marked as one. */
export function AccountName({ account }: { account: ResultOf<typeof Named> }) {
  const badge = BADGES[account.kind];
  return (
    <span className="one-line account-name">
      <Name>{account.username}</Name>
      {badge && (
        <>
          {' '}
          <small className="kind">{badge}</small>
        </>
      )}
    </span>
  );
}
