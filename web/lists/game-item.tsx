import type { ResultOf } from 'gql.tada';
import { Link } from 'wouter';
import { counted } from '../ui/format.ts';
import { graphql } from '../server/graphql.ts';
import { isWaiting } from '../play/game.ts';
import { modes } from '../modes/registry.ts';

export const Listed = graphql(`
  fragment Listed on Game {
    id
    mode
    isSandbox
    status
    openSeats
    players {
      seat
      username
      hasLeft
      account {
        kind
      }
    }
    me {
      seat
      hasLeft
    }
  }
`);

export type ListedGame = ResultOf<typeof Listed>;

interface Props {
  game: ListedGame;
  href?: string;
  note?: string;
  /** The seat to mark as the winner's. */
  winner?: number | undefined;
  deed: string;
  isMarked?: boolean;
}

/** One game in a list. */
export function Entry({ game, href = `/games/${game.id}`, note, winner, deed, isMarked }: Props) {
  const { title, isDropIn } = modes[game.mode];
  return (
    <li>
      <Link href={href} className="entry">
        <span>
          <small className="quiet">
            {[title, game.isSandbox && 'sandbox', note].filter(Boolean).join(', ')}
          </small>
          {isDropIn ? <Crowd game={game} /> : <Names game={game} winner={winner} />}
        </span>
        <span className={isMarked ? 'deed due' : 'deed'}>{deed}</span>
      </Link>
    </li>
  );
}

function Names({ game, winner }: Pick<Props, 'game' | 'winner'>) {
  const { players } = game;
  return (
    <>
      {players.map(({ seat, username }, index) => (
        <span key={seat}>
          {index > 0 && <span className="quiet">{isWaiting(game) ? ', ' : ' vs '}</span>}
          <bdi>{username}</bdi>
          {seat === winner && <strong> (won)</strong>}
        </span>
      ))}
      {isWaiting(game) && (
        <span className="quiet"> {players.length > 1 ? 'are' : 'is'} waiting</span>
      )}
    </>
  );
}

/** A round can have dozens of players, so only the first is named. */
function Crowd({ game }: { game: ListedGame }) {
  const present = game.players.filter(({ hasLeft }) => !hasLeft || game.status !== 'STARTED');
  const [first, ...others] = present.filter(({ account }) => account.kind !== 'HOUSE_BOT');
  const bots = present.length - others.length - (first ? 1 : 0);
  const company = [
    ...(others.length > 0 ? [counted(others.length, 'other')] : []),
    ...(bots > 0 ? [counted(bots, 'bot')] : []),
  ].join(' and ');
  if (!first) return company || 'Nobody yet';
  return (
    <>
      <bdi>{first.username}</bdi>
      {company && <span className="quiet"> with {company}</span>}
    </>
  );
}
