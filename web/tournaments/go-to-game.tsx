import { useEffect, useState } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { onNotice } from '../inbox/notices.ts';
import { modeOf } from '../modes/registry.ts';
import { graphql, token } from '../server/index.ts';
import { Persisted, useObservable } from '../state.ts';
import { useTimeout } from '../ui/index.ts';
import { isProjectorPath } from './paths.ts';

const RunningGames = graphql(`
  query RunningTournamentGames {
    me {
      games(status: STARTED) {
        edges {
          node {
            id
            mode
            tournamentRound
            me {
              hasLeft
            }
          }
        }
      }
    }
  }
`);

/** The next game of a pairing starts at once, so this is all the time there is to read a result. */
const RESULT_MS = 2500;

const REMEMBERED_GAMES = 10;

/** The games that this tab has been at, so that someone who walks away is not pulled back. */
const visited = new Persisted<readonly string[]>('wardroom.visited', [], { perTab: true });

/** The tournament games that the viewer is playing. A hidden tab learns of them when it shows. */
function useTournamentGames() {
  const client = useClient();
  const isSignedIn = useObservable(token) !== null;
  const [games, setGames] = useState<readonly { id: string; mode: string }[]>([]);

  useEffect(() => {
    if (!isSignedIn) return;
    let asking: { unsubscribe(): void } | undefined;
    function ask() {
      asking?.unsubscribe();
      if (document.hidden) return;
      asking = client.query(RunningGames, {}).subscribe(({ data }) => {
        const running = data?.me?.games.edges.map(({ node }) => node) ?? [];
        setGames(running.filter((each) => each.tournamentRound && each.me?.hasLeft === false));
      });
    }
    const stopListening = onNotice((notice) => {
      if (!notice || notice.game.tournamentRound) ask();
    });
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      asking?.unsubscribe();
      stopListening();
      document.removeEventListener('visibilitychange', ask);
      setGames([]);
    };
  }, [client, isSignedIn]);

  return games;
}

/** Takes an entrant to each of their games, once, from any page but a projector's. */
export function GoToTournamentGame() {
  const [path, navigate] = useLocation();
  const seen = useObservable(visited);
  const game = useTournamentGames().find(({ id }) => !seen.includes(id));
  const target = `/games/${game?.id ?? ''}`;
  const isAfterGame = path === `/games/${seen.at(-1) ?? ''}`;

  function go() {
    if (!game) return;
    visited.set([...seen, game.id].slice(-REMEMBERED_GAMES));
    if (path !== target) navigate(target, { replace: isAfterGame });
  }
  // A game in real time does not wait for its players.
  const delay = game && isAfterGame && !modeOf(game).isDropIn ? RESULT_MS : 0;
  useTimeout(game && !isProjectorPath(path) ? delay : null, go, target);
  return null;
}
