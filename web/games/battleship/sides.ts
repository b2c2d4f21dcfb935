import type { Game } from './fragments.ts';

/** The state, with the viewer's waters and the enemy's. A spectator has neither. */
export function sidesOf(game: Game) {
  const { state } = game;
  const mine = state.boards.find(({ seat }) => seat === game.me?.seat);
  const theirs = mine && state.boards.find((waters) => waters !== mine);
  /** The viewer's waters, for as long as their ships can be moved. */
  const unready = state.phase === 'PLACING' && !mine?.ready ? mine : undefined;
  return { state, mine, theirs, unready };
}
