// The built-in games, in the shapes that tests look them up in.
import { GameTypes } from '../../api/engine/game-type.ts';
import { builtInGames } from '../../api/games/index.ts';

export const types = new GameTypes(builtInGames);

const byMode = (part) => Object.fromEntries(builtInGames.map((game) => [game.mode, game[part]]));

/** Each one's rules, by mode. */
export const modes = byMode('rules');
export const bots = byMode('bot');

export const settingsFor = (asked, host) => types.settingsFor(asked, host);
