import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { gameFolder } from '../rig/game-files.ts';
import { guest, playOut } from '../rig/operations.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { program, wardroom } from '../rig/server.ts';

const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd });

const ADDON = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

/** Packs a copy that has never been built, since packing builds and other tests are using dist. */
async function pack(folder) {
  const source = join(folder, 'source');
  mkdirSync(source);
  for (const name of readdirSync(packageFile())) {
    if (/^(node_modules|dist|\.git|\.ci|test)$|\.db/.test(name)) continue;
    cpSync(packageFile(name), join(source, name), { recursive: true });
  }
  symlinkSync(packageFile('node_modules'), join(source, 'node_modules'));
  await npm(source, 'pack', '--pack-destination', folder);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

/** A project that has the packed package installed, and its `wardroom`. */
let cwd, bin;

beforeAll(async () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wardroom-')));
  const tarball = await pack(folder);
  cwd = gameFolder({ 'package.json': '{ "type": "module" }' }, join(folder, 'project'))();
  await npm(cwd, 'install', '--prefer-offline', '--ignore-scripts', '--no-audit', tarball);
  // Compiling SQLite a second time would take minutes, and test nothing of ours.
  cpSync(packageFile(ADDON), join(cwd, ADDON));
  bin = realpathSync(join(cwd, 'node_modules/.bin/wardroom'));
  return () => rmSync(folder, { recursive: true, force: true });
}, 300_000);

const copyExamples = (to) =>
  cpSync(join(cwd, 'node_modules/wardroom-server/docs/examples/games'), to, { recursive: true });

it('installed from npm pack, serves a game, the client and the playground', async () => {
  const url = await wardroom(['serve', '--port', '0', '--bot-delay', '0'], { bin, cwd }).url();
  const ann = await guest(url, 'Ann');
  const { game } = await ann.createGame({ mode: 'BATTLESHIP', houseBots: ['HARD'] });
  expect((await playOut(ann, game.id)).at(-1).game.result.reason).toBe('PLAYED_OUT');

  const page = async (path) =>
    (await fetch(url + path, { headers: { accept: 'text/html' } })).text();
  const [script] = /\/assets\/[^"]+\.js/.exec(await page('/'));
  expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');
  expect((await page('/graphql')).includes('Welcome to Wardroom')).toBe(true);
  expect(await page('/examples/bot.py')).toContain('def choose_target');

  const arena = ['arena', '--mode', 'ludo', '--games', '1', '--json', 'easy', 'hard'];
  expect(JSON.parse((await wardroom(arena, { bin, cwd }).exit).stdout).games).toBe(1);
});

it('resolves the paths that release 0.1.0 had', () => {
  const { resolve } = createRequire(join(cwd, 'index.js'));
  const paths = ['package.json', 'package', 'schema.graphql', 'README.md', 'docs/examples/bot.py'];
  paths.push('dist/wardroom.js', 'dist/wardroom', 'db/migrations/meta/_journal.json');
  for (const path of paths) {
    expect(resolve(`wardroom-server/${path}`)).toContain(join('wardroom-server', path));
  }
});

it('plays a plug-in in a bare folder, with a house bot on a thread', async () => {
  const bare = scratchFolder();
  copyExamples(bare);
  const game = ['--game', './connect-four.ts', '--mode', 'connect-four'];
  const arena = ['arena', ...game, '--games', '1', '--seed', '1', '--json', 'medium', 'easy'];
  const { stdout, stderr } = await wardroom(arena, { bin, cwd: bare }).exit;
  expect(stdout, stderr).toContain('"wins"');
  expect(JSON.parse(stdout).players.map(({ wins }) => wins)).toEqual([1, 0]);
});

it('has types for the examples, the checks and the server, which also run', async () => {
  copyExamples(join(cwd, 'games'));
  writeFileSync(
    join(cwd, 'main.ts'),
    `import { startServer } from 'wardroom-server';
    import { CheckFailure, checkGame } from 'wardroom-server/check';
    import connectFour from './games/connect-four.js';
    import liarsDice from './games/liars-dice.js';

    const games = [new URL('./games/liars-dice.ts', import.meta.url)];
    const { url, close } = await startServer({ games, port: 0, database: ':memory:' });
    const { status } = await fetch(url + '/readyz');
    await close();
    console.log(status, checkGame(liarsDice, { games: 1 }).title);
    try {
      checkGame({ ...connectFour, toAct: () => [] });
    } catch (error) {
      if (error instanceof CheckFailure) console.log(error.problems[0]?.kind);
    }

    // @ts-expect-error There is no such limit.
    export const unknownLimit = () => startServer({ limits: { nothing: 1 } });
    // @ts-expect-error Its state has no such field.
    export const unknownField = () => connectFour.result({ rows: [] });`,
  );
  const node = (...args) => program(process.execPath, args, { cwd }).exit;
  const tsc = packageFile('node_modules/typescript/bin/tsc');
  const compiled = await node(tsc, '--strict', '--module', 'nodenext', 'main.ts');
  expect(compiled).toMatchObject({ code: 0, stdout: '' });
  expect(await node('main.js')).toMatchObject({ code: 0, stdout: '200 Liar’s Dice\nBAD_RETURN\n' });
});
