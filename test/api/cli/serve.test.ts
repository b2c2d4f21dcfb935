import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { socketClient } from '../../rig/clients.ts';
import { countTo, guest, mutations } from '../../rig/operations.ts';
import { scratchDatabase, scratchFolder } from '../../rig/scratch.ts';
import { serveProcess, wardroom } from '../../rig/server.ts';

it('listens on loopback, prints where, and keeps wardroom.db in the working folder', async () => {
  const cwd = scratchFolder();
  const server = wardroom(['serve', '--port', '0'], { cwd });
  const url = await server.url();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(url)).status).toBe(200);
  expect(await server.stop('SIGINT')).toEqual({
    code: 0,
    stdout: `Web client  ${url}\nPlayground  ${url}/graphql\n`,
    stderr: '',
  });
  expect(existsSync(join(cwd, 'wardroom.db'))).toBe(true);
});

it('explains each flag and its variable in --help', async () => {
  const { stdout } = await wardroom(['serve', '--help']).exit;
  for (const flag of ['port', 'host', 'database', 'bot-delay', 'no-rate-limits']) {
    expect(stdout).toContain(`--${flag}`);
    expect(stdout).toContain(`WARDROOM_${flag.toUpperCase().replaceAll('-', '_')}`);
  }
});

it('takes its settings from variables, and a flag over a variable', async () => {
  const database = scratchDatabase();
  const env = { WARDROOM_PORT: '1', WARDROOM_HOST: '127.0.0.2', WARDROOM_DATABASE: database };
  const url = await wardroom(['serve', '--port', '0'], { env }).url();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.2:\d{4,}$/);
  expect(existsSync(database)).toBe(true);
});

it.each([
  [[], {}, 50],
  [['--no-rate-limits'], {}, 0],
  [[], { WARDROOM_NO_RATE_LIMITS: 'true' }, 0],
  [[], { WARDROOM_NO_RATE_LIMITS: '0' }, 50],
])('with %j and %j, refuses %i of 250 sign-ups', async (flags, env, refused) => {
  const server = wardroom(['serve', '--port', '0', ...flags], { env, cwd: scratchFolder() });
  const client = socketClient(await server.url());
  const signUp = () => client.send(mutations.signInAsGuest, { input: { username: 'Guest' } });
  const answers = await Promise.all(countTo(250).map(signUp));
  expect(answers.filter(({ errors }) => errors)).toHaveLength(refused);
});

it('on SIGTERM closes sockets so that clients come back, and exits', async () => {
  const server = await serveProcess();
  const ann = await guest(server.url, 'Ann');
  await ann.createGame({ mode: 'BATTLESHIP', watchOnly: true, houseBots: ['EASY', 'EASY'] });
  expect(await server.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  expect(ann.closings).toEqual([1001]);
});

describe('stops with one clear line', () => {
  async function expectLine(args, sentence, options) {
    const { code, stdout, stderr } = await wardroom(['serve', ...args], options).exit;
    expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringContaining(sentence)],
    });
  }

  it('for a port in use, before it touches the database', async () => {
    const { port } = new URL((await serveProcess()).url);
    const database = scratchDatabase();
    await expectLine(['--port', port, '--database', database], `Port ${port} is in use`);
    expect(existsSync(database)).toBe(false);
  });

  it.each([
    ['in a missing folder', (path) => join(path, 'wardroom.db')],
    ['that is a folder', (path) => (mkdirSync(path), path)],
    ['that is some other file', (path) => (writeFileSync(path, 'Dear diary'.repeat(50)), path)],
  ])('for a database %s', async (_, make) => {
    const database = make(join(scratchFolder(), 'it'));
    await expectLine(
      ['--port', '0', '--database', database],
      `Cannot use the database ${database}`,
    );
  });

  it.each([
    [['--port', 'http'], {}, 'a whole number from 0 to 65535'],
    [[], { WARDROOM_BOT_DELAY: '-5' }, 'WARDROOM_BOT_DELAY'],
    [[], { WARDROOM_HOST: '' }, 'cannot be empty'],
    [[], { WARDROOM_NO_RATE_LIMITS: 'maybe' }, 'must be 1 or 0'],
  ])('for %j and %j', async (args, env, sentence) => {
    await expectLine(args, sentence, { env, cwd: scratchFolder() });
  });
});
