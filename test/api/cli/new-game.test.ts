import { join } from 'node:path';
import { expect, it } from 'vitest';
import { namesFrom } from '../../../api/cli/new-game.ts';
import { starterGame } from '../../../api/cli/starter-game.ts';
import { checkGame } from '../../../api/plugins/check/index.ts';
import { gameFile } from '../../rig/game-files.ts';

it.each([
  ['my-game', 'my-game', 'My Game', 'my-game.ts'],
  ['  My Game ', 'my-game', 'My Game', 'my-game.ts'],
  ['myGame', 'my-game', 'My Game', 'my-game.ts'],
  ['games/my_game.JS', 'my-game', 'My Game', join('games', 'my-game.js')],
  ["Ann's Café!", 'anns-cafe', "Ann's Café!", 'anns-cafe.ts'],
  ['2048', 'game-2048', '2048', 'game-2048.ts'],
  ['"a" \\ `${b}`', 'a-b', '"a" \\ `${b}`', 'a-b.ts'],
])('makes a working game of the name %j', (typed, name, title, file) => {
  expect(namesFrom(typed)).toEqual({ name, title, file });
  expect(checkGame(gameFile(starterGame(name, title), file), { games: 2 }).title).toBe(title);
});
