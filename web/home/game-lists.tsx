import type { ResultOf } from 'gql.tada';
import { type ReactNode, useEffect, useRef } from 'react';
import { useQuery, useSubscription } from 'urql';
import { Link } from 'wouter';
import { counted } from '../frame/words.ts';
import { isOffline } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { useWatched } from '../server/watched.ts';
import { isMyTurn } from '../table/game.ts';
import { modes } from '../table/modes.ts';

const Listed = graphql(`
  fragment Listed on GameConnection {
    edges {
      node {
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
        playerTurn {
          seat
        }
      }
    }
  }
`);

const Lists = graphql(
  `
    query Lists {
      me {
        running: games(status: STARTED) {
          ...Listed
        }
        waiting: games(status: INITIALIZED) {
          ...Listed
        }
      }
      open: games(status: INITIALIZED, first: 10) {
        ...Listed
      }
      live: games(status: STARTED, first: 10) {
        ...Listed
      }
    }
  `,
  [Listed],
);

const LobbyUpdated = graphql(`
  subscription LobbyUpdated {
    lobbyUpdated {
      id
      version
    }
  }
`);

type Game = ResultOf<typeof Listed>['edges'][number]['node'];

const REFRESH_MS = 500;

const gamesOf = (page: ResultOf<typeof Listed> | undefined) =>
  page?.edges.map(({ node }) => node) ?? [];

const hasRoom = (game: Game) => game.openSeats.length > 0;

export function GameLists({ children }: { children: ReactNode }) {
  const [{ data }, refresh] = useQuery({ query: Lists });
  const offline = useWatched(isOffline);
  const [{ data: news }] = useSubscription({ query: LobbyUpdated });
  const pending = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    // However busy the lobby is, the lists are asked for at most once in each period.
    pending.current ??= setTimeout(() => {
      pending.current = undefined;
      refresh();
    }, REFRESH_MS);
  }, [news, offline, refresh]);

  if (!data) return null;
  const mine = [...gamesOf(data.me?.running), ...gamesOf(data.me?.waiting)].filter(
    (game) => !game.me?.hasLeft,
  );
  const open = [...gamesOf(data.open), ...gamesOf(data.live)].filter(hasRoom);
  const live = gamesOf(data.live).filter((game) => game.me?.hasLeft !== false && !hasRoom(game));
  return (
    <div className="lists">
      {mine.length > 0 && <List title="Your games" games={mine} />}
      <List title="Open tables" games={open} empty="There is none to join right now." />
      <List title="Watch" games={live} empty="No other games are being played." />
      {children}
    </div>
  );
}

function List({ title, games, empty }: { title: string; games: Game[]; empty?: string }) {
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      {games.length === 0 && <p className="quiet">{empty}</p>}
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <Entry game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Entry({ game }: { game: Game }) {
  const isDue = isMyTurn(game);
  const deed = game.me?.hasLeft === false ? 'Resume' : hasRoom(game) ? 'Join' : 'Watch';
  return (
    <Link href={`/games/${game.id}`} className="entry">
      <span>
        <small className="quiet">
          {modes[game.mode].title}
          {game.isSandbox && ', sandbox'}
        </small>
        {modes[game.mode].isDropIn ? <Crowd game={game} /> : <Names game={game} />}
      </span>
      <span className={isDue ? 'deed due' : 'deed'}>{isDue ? 'Your turn' : deed}</span>
    </Link>
  );
}

const Names = ({ game }: { game: Game }) => (
  <>
    {game.players.map(({ seat, username }, index) => (
      <span key={seat}>
        {index > 0 && <span className="quiet">{game.status === 'STARTED' ? ' vs ' : ', '}</span>}
        <bdi>{username}</bdi>
      </span>
    ))}
    {game.status !== 'STARTED' && (
      <span className="quiet"> {game.players.length > 1 ? 'are' : 'is'} waiting</span>
    )}
  </>
);

/** A round can have dozens of players, so only the first is named. */
function Crowd({ game }: { game: Game }) {
  const present = game.players.filter(({ hasLeft }) => !hasLeft);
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
