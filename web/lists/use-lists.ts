import { useCallback, useEffect, useRef } from 'react';
import { useClient, useQuery } from 'urql';
import { withGameFields } from '../modes/game-fields.ts';
import { modeOf } from '../modes/registry.ts';
import { StateBrief } from '../play/game.ts';
import { promptOf } from '../play/prompt.ts';
import { lastSeatedAt } from '../play/use-game.ts';
import { graphql, isOffline } from '../server/index.ts';
import { ListedGame } from './game-item.tsx';

const GamePage = graphql(
  `
    fragment GamePage on GameConnection {
      edges {
        node {
          ...ListedGame
        }
      }
    }
  `,
  [ListedGame],
);

const Lists = graphql(
  `
    query Lists {
      me {
        running: games(status: STARTED) {
          edges {
            node {
              ...ListedGame
              playerTurn {
                seat
              }
              state {
                ...StateBrief
              }
            }
          }
        }
        waiting: games(status: INITIALIZED) {
          ...GamePage
        }
      }
      open: games(status: INITIALIZED, first: 10) {
        ...GamePage
      }
      live: games(status: STARTED, first: 10) {
        ...GamePage
      }
    }
  `,
  [GamePage, ListedGame, StateBrief],
);

const LobbyUpdated = graphql(`
  subscription LobbyUpdated {
    lobbyUpdated {
      id
    }
  }
`);

const OwnGameUpdated = graphql(`
  subscription OwnGameUpdated($gameId: ID!) {
    gameUpdated(gameId: $gameId) {
      __typename
    }
  }
`);

const REFRESH_MS = 500;

const gamesOf = <Game>(page: { edges: { node: Game }[] } | undefined) =>
  page?.edges.map(({ node }) => node) ?? [];

const hasRoom = (game: ListedGame) => game.openSeats.length > 0;

/** However busy the server is, `refresh` is called at most once in each period. */
function useThrottled(refresh: () => void) {
  const pending = useRef<ReturnType<typeof setTimeout>>(undefined);
  return useCallback(() => {
    pending.current ??= setTimeout(() => {
      pending.current = undefined;
      refresh();
    }, REFRESH_MS);
  }, [refresh]);
}

/** `lobbyUpdated` omits private games and turns, so the viewer's games are subscribed to too. */
function useChanges(gameIds: readonly string[], onChange: () => void): void {
  const client = useClient();
  const followed = gameIds.toSorted().join(' ');
  useEffect(() => {
    const subscriptions = [
      client.subscription(LobbyUpdated, {}).subscribe(onChange),
      ...(followed.match(/\S+/g) ?? []).map((gameId) =>
        client.subscription(OwnGameUpdated, { gameId }).subscribe(onChange),
      ),
    ];
    const stops = [isOffline.listen(onChange), lastSeatedAt.listen(onChange)];
    addEventListener('focus', onChange);
    onChange();
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
      for (const stop of stops) stop();
      removeEventListener('focus', onChange);
    };
  }, [client, followed, onChange]);
}

export type Lists = NonNullable<ReturnType<typeof useLists>>;

export function useLists() {
  const [{ data }, refresh] = useQuery({ query: withGameFields(Lists) });
  const running = gamesOf(data?.me?.running);
  const due = running.filter(promptOf);
  const mine = [...new Set([...due, ...running, ...gamesOf(data?.me?.waiting)])].filter(
    (game) => !game.me?.hasLeft,
  );
  const followed = mine.filter((game) => !modeOf(game).isDropIn).map(({ id }) => id);
  useChanges(followed, useThrottled(refresh));
  if (!data) return null;

  const others = [...gamesOf(data.open), ...gamesOf(data.live)].filter(
    ({ id }) => !mine.some((own) => own.id === id),
  );
  return {
    mine,
    dueIds: due.map(({ id }) => id),
    open: others.filter(hasRoom),
    live: others.filter((game) => game.status === 'STARTED' && !hasRoom(game)),
  };
}
