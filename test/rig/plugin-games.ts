// Plug-ins for tests of the runtime: the examples, Sealed Bids, and those that a test writes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameTypes } from '../../api/engine/game-type.ts';
import { chooseMove } from '../../api/engine/plugin/bot.ts';
import { builtInGames } from '../../api/games/index.ts';
import { packageFile } from '../../api/package-file.ts';
import { loadPlugin } from '../../api/plugins/load.ts';
import { moduleOf } from '../../api/plugins/module.ts';
import { scratchFolder } from './scratch.ts';

export const CONNECT_FOUR = packageFile('docs', 'examples', 'games', 'connect-four.ts');
export const LIARS_DICE = packageFile('docs', 'examples', 'games', 'liars-dice.ts');
export const SEALED_BIDS = packageFile('test', 'rig', 'sealed-bids.js');

const loaded = new Map();

/** Compiles each file once. */
export const pluginIn = (file) => loaded.get(file) ?? loaded.set(file, loadPlugin(file)).get(file);

/** Stands in for the pool of threads, whose timing no seed decides. */
export const SAME_THREAD = { choose: async ({ game }, task) => chooseMove(game, task), stop() {} };

export const gamesWith = (files, pool = SAME_THREAD) => [
  ...builtInGames,
  ...files.map((file) => moduleOf(pluginIn(file), pool)),
];

export const typesWith = (files) => new GameTypes(gamesWith(files));

const COUNT = {
  name: `'count'`,
  title: `'Count'`,
  players: '2',
  setup: '() => ({ count: 0 })',
  result: '(state) => (state.count >= 4 ? { draw: true } : null)',
};

/**
 * Writes a game, mode COUNT, that is drawn after four moves named `add`. Each of `changes` is the
 * code of a key, or of that move's `input`, `legal` or `play`. Every key has a line of its own.
 */
export function countGame(changes = {}) {
  const {
    input = 'undefined',
    legal = '() => [{}, {}]',
    play = '(state) => { state.count++; }',
    ...keys
  } = { ...COUNT, ...changes };
  const lines = [
    `import { defineGame, refuse, z } from 'wardroom-server/game';`,
    'export default defineGame({',
    ...Object.entries(keys).map(([key, code]) => `${key}: ${code},`),
    'moves: { add: {',
    ...Object.entries({ input, legal, play }).map(([key, code]) => `${key}: ${code},`),
    '} } });',
  ];
  const file = join(scratchFolder(), 'count.js');
  writeFileSync(file, lines.join('\n'));
  const placeOf = (key) => `${file}:${lines.findIndex((line) => line.startsWith(`${key}:`)) + 1}`;
  return { file, placeOf };
}
