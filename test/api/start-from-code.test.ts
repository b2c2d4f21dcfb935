import { expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../api/index.ts';
import { httpClient } from '../rig/clients.ts';
import { gameFile, NIM } from '../rig/game-files.ts';

const QUIET = { port: 0, database: ':memory:', logLevel: 'silent' };

it('serves plug-ins beside the built-in games on loopback, until it is closed', async () => {
  const { url, close } = await startServer({ ...QUIET, games: [gameFile(NIM)], host: undefined });
  onTestFinished(close);
  expect(url).toMatch(/^http:\/\/127.0.0.1:/);
  expect(await httpClient(url).ask('{ modes { mode } }')).toEqual(
    expect.arrayContaining([{ mode: 'LUDO' }, { mode: 'NIM' }]),
  );
  await close();
  await expect(fetch(url)).rejects.toThrow();
});

it.each([
  [{ host: '' }, /^options.host: /],
  [{ game: 'nim.ts' }, /^options: .*"game"/],
  [{ games: [{ name: 'nim' }] }, /^options.games.0: Give a file or a package/],
  [{ limits: { nothing: 1 } }, /^options.limits/],
  [{ games: ['./gone.ts'] }, /^.\/gone.ts: There is no such file/],
])('refuses %j', async (options, message) => {
  await expect(startServer({ ...QUIET, ...options })).rejects.toThrow(message);
});
