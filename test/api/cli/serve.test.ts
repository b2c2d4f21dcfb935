import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { guest } from '../../rig/operations.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { serveProcess, wardroom } from '../../rig/server.ts';

it('listens on loopback, prints where, and keeps wardroom.db in the working folder', async () => {
  const cwd = scratchFolder();
  const server = wardroom(['serve', '--port', '0'], { cwd });
  const url = await server.url();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(url)).status).toBe(200);
  const { code, stdout, stderr } = await server.stop('SIGINT');
  expect([code, stdout]).toEqual([0, `Web client  ${url}\nPlayground  ${url}/graphql\n`]);
  expect(stderr.trim().split('\n').map(JSON.parse)).toMatchObject([
    { level: 'info', msg: 'Listening', url },
    { level: 'info', msg: 'Stopping', signal: 'SIGINT' },
  ]);
  expect(existsSync(join(cwd, 'wardroom.db'))).toBe(true);
});

it('explains each flag and its variable in --help', async () => {
  const { stdout } = await wardroom(['serve', '--help']).exit;
  for (const flag of ['port', 'host', 'database', 'bot-delay', 'no-rate-limits']) {
    expect(stdout).toContain(`--${flag}`);
    expect(stdout).toContain(`WARDROOM_${flag.toUpperCase().replaceAll('-', '_')}`);
  }
});

it('on SIGTERM finishes what is under way, and closes sockets so that clients come back', async () => {
  const server = await serveProcess();
  const ann = await guest(server.url, 'Ann');
  await ann.createGame({ mode: 'BATTLESHIP', watchOnly: true, houseBots: ['EASY', 'EASY'] });
  // The hash of a password takes long enough to be caught half done.
  const credentials = { username: 'Ann', password: 'correct horse' };
  const registering = ann.register(credentials);
  await ann.ask('{ now }');
  const { code, stderr } = await server.stop('SIGTERM');
  expect([code, ann.closings]).toEqual([0, [1001]]);
  expect(stderr).not.toContain('"error"');
  expect((await registering).account.kind).toBe('REGISTERED');
});
