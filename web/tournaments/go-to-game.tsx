import { useLocation } from 'wouter';
import { inbox } from '../inbox/inbox.ts';
import { modeOf } from '../modes/registry.ts';
import { Observable, Persisted, useObservable } from '../state.ts';
import { useTimeout } from '../ui/index.ts';
import { isProjectorPath } from './paths.ts';

/** The next game of a pairing starts at once, so this is all the time there is to read a result. */
const RESULT_MS = 2500;

const REMEMBERED_GAMES = 10;

/** The games that this tab has been at, so that someone who walks away is not pulled back. */
const visited = new Persisted<readonly string[]>('wardroom.visited', [], { perTab: true });

const isHidden = new Observable(document.hidden);
document.addEventListener('visibilitychange', () => {
  isHidden.set(document.hidden);
});

/** Takes an entrant to each of their games, once, from any page in view but a projector's. */
export function GoToTournamentGame() {
  const [path, navigate] = useLocation();
  const seen = useObservable(visited);
  const isShown = !useObservable(isHidden);
  const game = useObservable(inbox).running.find(
    ({ id, tournamentRound, me }) => isShown && tournamentRound && me && !seen.includes(id),
  );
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
