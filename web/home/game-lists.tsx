import type { ResultOf } from 'gql.tada';
import { useEffect, useRef } from 'react';
import { useQuery, useSubscription } from 'urql';
import { Link } from 'wouter';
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

export function GameLists() {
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
  const open = gamesOf(data.open).filter((game) => game.openSeats.length > 0);
  const live = gamesOf(data.live).filter((game) => !game.me || game.me.hasLeft);
  return (
    <div className="lists">
      {mine.length > 0 && <List title="Your games" games={mine} />}
      <List title="Open tables" games={open} empty="Nobody is waiting right now." />
      <List title="Watch" games={live} empty="No other games are being played." />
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
  const deed = game.me?.hasLeft === false ? 'Resume' : game.status === 'STARTED' ? 'Watch' : 'Join';
  return (
    <Link href={`/games/${game.id}`} className="entry">
      <span>
        <small className="quiet">
          {modes[game.mode].title}
          {game.isSandbox && ', sandbox'}
        </small>
        {game.players.map(({ seat, username }, index) => (
          <span key={seat}>
            {index > 0 && (
              <span className="quiet">{game.status === 'STARTED' ? ' vs ' : ', '}</span>
            )}
            <bdi>{username}</bdi>
          </span>
        ))}
        {game.status !== 'STARTED' && (
          <span className="quiet"> {game.players.length > 1 ? 'are' : 'is'} waiting</span>
        )}
      </span>
      <span className={isDue ? 'deed due' : 'deed'}>{isDue ? 'Your turn' : deed}</span>
    </Link>
  );
}
