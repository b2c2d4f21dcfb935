import { modeOf } from '../modes/registry.ts';
import { type Game, isMyTurn } from './game.ts';

/** What the game waits for the viewer to do; null if it is not waiting for them. */
export function promptOf(game: Pick<Game, 'mode' | 'status' | 'me' | 'playerTurn' | 'state'>) {
  if (game.status !== 'STARTED' || !game.me) return null;
  return isMyTurn(game) ? 'Your turn.' : (modeOf(game).prompt?.(game.state, game.me.seat) ?? null);
}
