import type { ResultOf } from 'gql.tada';
import { Link } from 'wouter';
import { Kind } from '../account/account-name.tsx';
import { modeOf } from '../modes/registry.ts';
import { isWaiting } from '../play/game.ts';
import { graphql } from '../server/index.ts';
import { plural } from '../ui/index.ts';

export const ListedGame = graphql(`
  fragment ListedGame on Game {
    id
    mode
    isSandbox
    status
    players {
      seat
      username
      hasLeft
      account {
        kind
      }
    }
  }
`);

export type ListedGame = ResultOf<typeof ListedGame>;

interface Props {
  game: ListedGame;
  href?: string;
  note?: string;
  winner?: number;
  label: string;
  isMarked?: boolean;
}

export function GameItem({
  game,
  href = `/games/${game.id}`,
  note,
  winner,
  label,
  isMarked,
}: Props) {
  const { title, isDropIn } = modeOf(game);
  return (
    <li>
      <Link href={href} className="entry">
        <span>
          <small className="quiet">
            {[title, game.isSandbox && 'sandbox', note].filter(Boolean).join(', ')}
          </small>
          {isDropIn ? <RoundPlayers game={game} /> : <Names game={game} winner={winner} />}
        </span>
        <span className={isMarked ? 'deed due' : 'deed'}>{label}</span>
      </Link>
    </li>
  );
}

/** Anyone can take a guest's name, so it is marked. */
const PlayerName = ({
  player: { username, account },
}: {
  player: ListedGame['players'][number];
}) => (
  <>
    <bdi>{username}</bdi>
    {account.kind === 'GUEST' && <Kind account={{ username, kind: account.kind }} />}
  </>
);

function Names({ game, winner }: Pick<Props, 'game' | 'winner'>) {
  const { players } = game;
  return (
    <>
      {players.map((player, index) => (
        <span key={player.seat}>
          {index > 0 && <span className="quiet">{isWaiting(game) ? ', ' : ' vs '}</span>}
          <PlayerName player={player} />
          {player.seat === winner && <strong> (won)</strong>}
        </span>
      ))}
      {isWaiting(game) && (
        <span className="quiet"> {players.length > 1 ? 'are' : 'is'} waiting</span>
      )}
    </>
  );
}

/** A round can have dozens of players, so only the first is named. */
function RoundPlayers({ game }: { game: ListedGame }) {
  const present = game.players.filter(({ hasLeft }) => !hasLeft || game.status !== 'STARTED');
  const [first, ...others] = present.filter(({ account }) => account.kind !== 'HOUSE_BOT');
  const bots = present.length - others.length - (first ? 1 : 0);
  const rest = [others.length && plural(others.length, 'other'), bots && plural(bots, 'bot')]
    .filter(Boolean)
    .join(' and ');
  if (!first) return rest || 'Nobody yet';
  return (
    <>
      <PlayerName player={first} />
      {rest && <span className="quiet"> with {rest}</span>}
    </>
  );
}
