import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { guest, playOut } from '../rig/operations.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { wardroom } from '../rig/server.ts';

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

it(
  'installed from npm pack, serves a game, the client and the playground',
  { timeout: 300_000 },
  async () => {
    const tarball = await pack(scratchFolder());
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'package.json'), '{}');
    await npm(cwd, 'install', '--prefer-offline', '--ignore-scripts', '--no-audit', tarball);
    // Compiling SQLite a second time would take minutes, and test nothing of ours.
    cpSync(packageFile(ADDON), join(cwd, ADDON));

    const bin = realpathSync(join(cwd, 'node_modules/.bin/wardroom'));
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
  },
);
