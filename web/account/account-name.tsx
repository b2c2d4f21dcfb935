import type { Account } from '../server/index.ts';
import { Name } from '../ui/index.ts';
import './account-name.css';

export function AccountName({ account }: { account: Account }) {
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
