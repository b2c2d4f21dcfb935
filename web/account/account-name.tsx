import { Link } from 'wouter';
import type { Account } from '../server/index.ts';
import { Name } from '../ui/index.ts';
import './account-name.css';

/** What the server calls every deleted account. */
const DELETED = '[deleted]';

/** A browser would read `.` and `..` as folders. The server ignores the space that prevents it. */
export const playerPath = (username: string) =>
  `/players/${encodeURIComponent(/^\.\.?$/.test(username) ? `${username} ` : username)}`;

type Named = Pick<Account, 'username' | 'kind'>;

/** The mark after the name of a guest or a bot. */
export function Kind({ account: { username, kind } }: { account: Named }) {
  if (kind === 'REGISTERED' || username === DELETED) return null;
  return (
    <>
      {' '}
      <small className="kind">
        {kind === 'HOUSE_BOT' && <span>house </span>}
        {kind === 'GUEST' ? 'guest' : 'bot'}
      </small>
    </>
  );
}

interface Props {
  account: Named;
  /** No link, as inside another link or on the account's own page. */
  isPlain?: boolean;
}

/** Links to the account's page. Guests share names, and so have none. */
export function AccountName({ account, isPlain = false }: Props) {
  const { username, kind } = account;
  const hasLink = !isPlain && kind !== 'GUEST' && username !== DELETED;
  return (
    <span className="one-line account-name">
      {hasLink ? (
        <Link href={playerPath(username)} className="name">
          <bdi>{username}</bdi>
        </Link>
      ) : (
        <Name>{username}</Name>
      )}
      <Kind account={account} />
    </span>
  );
}
