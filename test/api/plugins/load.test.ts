import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { checkGame } from '../../../api/plugins/check/index.ts';
import { loadGames } from '../../../api/plugins/games.ts';
import { loadPlugin } from '../../../api/plugins/load.ts';
import { StartFailure } from '../../../api/server/start-failure.ts';
import { gameFile, gameFolder, NIM, nimWith, withKeys } from '../../rig/game-files.ts';

const COMMON_JS = nimWith({
  "import { defineGame, refuse, z } from 'wardroom-server/game';":
    "const { defineGame, refuse, z } = require('wardroom-server/game');",
  'export default': 'module.exports =',
});

const heapOf = (named) => loadPlugin(named).game.setup({}).heap;

function workIn(folder) {
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => cwd.mockRestore());
}

/** Why the first `count` of these files cannot be served together. */
function failure(files, count = 1) {
  workIn(gameFolder(files)());
  try {
    loadGames(Object.keys(files).slice(0, count));
  } catch (error) {
    if (error instanceof StartFailure) return error.message;
    throw error;
  }
}

describe('a game in a bare folder', () => {
  it.each([
    ['nim.ts', NIM],
    ['nim.mts', NIM],
    ['nim.js', NIM],
    ['nim.mjs', NIM],
    ['nim.cjs', COMMON_JS],
    ['old/nim.js', COMMON_JS],
    ['my games (2)/née #1, 50%.ts', NIM],
  ])('loads from %s', (name, text) => {
    expect(heapOf(gameFile(text, name))).toBe(21);
  });

  it('can be named without its extension, by its folder, or by a URL', () => {
    const at = gameFolder({
      'nim.ts': NIM,
      'plain/index.ts': NIM,
      'packaged/package.json': '{ "name": "a-game", "exports": "./src/game.ts" }',
      'packaged/src/game.ts': NIM,
    });
    workIn(at());
    const names = ['nim', './nim', 'plain', './packaged/', pathToFileURL(at('nim.ts'))];
    expect(names.map(heapOf)).toEqual([21, 21, 21, 21, 21]);
  });

  it('is the same version however an editor has saved it', () => {
    const saved = [NIM, `\ufeff${NIM}`, NIM.replaceAll('\n', '\r\n'), NIM.replaceAll('\n', '\r')];
    const versionOf = (text) => loadPlugin(gameFile(text)).version;
    expect(new Set(saved.map(versionOf)).size).toBe(1);
    expect(versionOf(nimWith({ 21: '22' }))).not.toBe(versionOf(NIM));
  });

  it('is another version with another screen', () => {
    const game = nimWith(withKeys("screen: './screen.js',"));
    const versionWith = (screen) =>
      loadPlugin(gameFolder({ 'nim.ts': game, 'screen.js': screen })('nim.ts')).version;
    expect(versionWith('export default 1;')).not.toBe(versionWith('export default 2;'));
  });

  it.each([
    ['./size.ts', 'size.ts', 'export default 5 as number;'],
    ['./size.js', 'size.ts', 'export default 5 as number;'],
    ['./size', 'size.ts', 'export default 5;'],
    ['./lib/size.mjs', 'lib/size.mjs', 'export default 5;'],
    ['./size.cjs', 'size.cjs', 'module.exports = { size: 5 };'],
    ['./size.json', 'size.json', '{ "size": 5 }'],
  ])('imports %s from %s, and reads it anew each time', (specifier, name, text) => {
    const changes = { '\n\n': `\nimport it from '${specifier}';\n`, 21: 'it.size ?? it' };
    const at = gameFolder({ 'nim.ts': nimWith(changes), [name]: text });
    const before = loadPlugin(at('nim.ts'));
    writeFileSync(at(name), text.replace('5', '6'));
    const after = loadPlugin(at('nim.ts'));
    expect([before, after].map(({ game }) => game.setup({}).heap)).toEqual([5, 6]);
    expect([...after.sources.keys()]).toEqual([at('nim.ts'), at(name)]);
    expect(after.version).not.toBe(before.version);
  });

  it('may use `this` in its methods', () => {
    const text = nimWith({
      'if (count > state.heap)': 'if (!this.legal(state).some((each) => each.count === count))',
      ...withKeys('text() { return this.title + this.moves.take.legal({ heap: 1 }).length; },'),
    });
    expect(checkGame(gameFile(text), { games: 1 }).games).toBe(1);
  });
});

describe('an installed package', () => {
  const manifest = (exports) => JSON.stringify({ name: '@ann/nim', type: 'module', exports });

  it('loads by its name, if it has only an import condition', () => {
    const at = gameFolder({
      'node_modules/@ann/nim/package.json': manifest({ '.': { import: './game.js' } }),
      'node_modules/@ann/nim/game.js': NIM,
    });
    workIn(at());
    expect(heapOf('@ann/nim')).toBe(21);
  });

  it('may have other copies of Wardroom and of Zod', () => {
    const own = 'node_modules/@ann/nim';
    const at = gameFolder({
      [`${own}/package.json`]: manifest('./game.js'),
      [`${own}/game.js`]: nimWith({ ', z }': ' }', '\n\n': "\nimport { z } from 'zod';\n" }),
      [`${own}/node_modules/wardroom-server/game.js`]: 'throw new Error("the other copy");',
    });
    cpSync(realpathSync(packageFile('node_modules/zod')), at(`${own}/node_modules/zod`), {
      recursive: true,
      filter: (path) => !/\.(c?ts|js)$|zod.src$/.test(path),
    });
    workIn(at());
    expect(checkGame('@ann/nim', { games: 1 }).games).toBe(1);
    expect(loadPlugin('@ann/nim').sources.size).toBe(1);
  });

  it('loads through a link, as pnpm and npm link install it', () => {
    const at = gameFolder({ 'source/index.js': NIM, 'node_modules/.keep': '' });
    symlinkSync(at('source'), at('node_modules/nim'));
    workIn(at());
    expect(loadPlugin('nim').file).toBe(at('source/index.js'));
  });
});

describe('the start stops, with the file, the line and what to change,', () => {
  it.each([
    [{ 'players: 2,': 'players: 2' }, /^nim.ts:7: Syntax error: .*","/],
    [{ 21: '/(/' }, /^nim.ts:7: Syntax error: Invalid regular expression/],
    [{ '\n\n': '\nconst size = await 21;\n' }, /^nim.ts:2: A game cannot use await outside/],
    [{ '\n\n': '\nnull.size;\n' }, /^nim.ts:2: TypeError: Cannot read/],
    [{ '\n\n': "\nimport './gone.ts';\n" }, /^nim.ts:2: Cannot find .\/gone.ts; check its path/],
    [{ '\n\n': "\nimport 'left-out';\n" }, /^nim.ts:2: Cannot find left-out; install it/],
    [{ '-server/game': '/game' }, /^nim.ts:1: .*from 'wardroom-server\/game'/],
    [{ 'export default': 'export const nim =' }, /^nim.ts:3: It exports no game/],
    [{ "'nim'": "'Nim Two'" }, /^nim.ts:4: `name` must be lower-case/],
    [{ "  title: 'Nim',\n": '' }, /^nim.ts:3: `title` is missing/],
    [{ 'players: 2': 'players: 13' }, /^nim.ts:6: `players` must be a number from 1 to 12/],
    [{ 'players: 2': 'players: { min: 3, max: 2 }' }, /^nim.ts:6: `players` must have a min/],
    [{ 'legal:': 'legl:' }, /^nim.ts:11: `moves.take.legl` is no known key; .* legal/],
    [{ 'take:': "'take-some':" }, /^nim.ts:9: `moves.take-some` must be named with letters/],
    [{ 'z.object(': '(' }, /^nim.ts:10: `moves.take.input` must be z.object/],
    [{ 'count: z': 'gameId: z' }, /^nim.ts:10: `moves.take.input.gameId` needs another name/],
    [
      withKeys('settings: z.object({ size: z.int() }),'),
      /^nim.ts:20: `settings.size` needs a .def/,
    ],
    [withKeys("screen: './gone.js',"), /^nim.ts:20: `screen` names gone.js, which does not exist/],
    [{ "'nim'": "'ludo'" }, /^nim.ts:4: `name` gives the mode LUDO, which a built-in game has/],
    [{ "'nim'": "'create'", 'take:': 'game:' }, /^nim.ts:4: .* already has .*CreateGameInput/],
  ])('for %j', (changes, message) => {
    expect(failure({ 'nim.ts': nimWith(changes) })).toMatch(message);
  });

  it('for a fault in a file that the game imports', () => {
    const game = nimWith({ '\n\n': "\nimport './lib/more.ts';\n" });
    expect(failure({ 'nim.ts': game, 'lib/more.ts': '\nconst = 1;' })).toMatch(
      /^lib.more.ts:2: Sy/,
    );
    const withJson = nimWith({ '\n\n': "\nimport './deck.json';\n" });
    expect(failure({ 'nim.ts': withJson, 'deck.json': '[1,]' })).toMatch(/deck.json: /);
  });

  it('for two games of one name', () => {
    expect(failure({ 'a.ts': NIM, 'b.ts': NIM }, 2)).toMatch(/^b.ts:4: .* NIM, which a.ts has/);
  });

  it('for what is no game file', () => {
    expect(failure({ 'nim.ts': '' })).toMatch(/^nim.ts:1: It exports no game/);
    expect(failure({ 'nim.py': 'pass' })).toMatch(/^nim.py: A game is a TypeScript or/);
    expect(failure({ 'nim.ts': Buffer.from(`\ufeff${NIM}`, 'utf16le') })).toMatch(/as UTF-8/);
    workIn(gameFolder({ 'games/nim.ts': NIM })());
    expect(() => loadGames(['games'])).toThrow(/^games: This folder has no index file/);
    for (const name of ['./gone.ts', 'gone', 'fs', 'games/nim.ts/more']) {
      expect(() => loadGames([name])).toThrow(`${name}: There is no such file`);
    }
  });
});

it('has Connect Four in at most 70 lines', () => {
  const text = readFileSync(packageFile('docs/examples/games/connect-four.ts'), 'utf8');
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(70);
});
