import type { ResultOf } from 'gql.tada';
import { graphql } from '../server/graphql.ts';
import { Name } from '../ui/name.tsx';
import './account-name.css';

export const Named = graphql(`
  fragment Named on Account {
    id
    username
    kind
  }
`);

/** A name in a ranking, where a program is marked as one. */
export function AccountName({ account }: { account: ResultOf<typeof Named> }) {
  const isHouse = account.kind === 'HOUSE_BOT';
  return (
    <span className="one-line account-name">
      <Name>{account.username}</Name>
      {(isHouse || account.kind === 'BOT') && (
        <>
          {' '}
          <small className="kind">{isHouse && <span>house </span>}bot</small>
        </>
      )}
    </span>
  );
}
