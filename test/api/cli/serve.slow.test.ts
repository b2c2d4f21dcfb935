import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { socketClient } from '../../rig/clients.ts';
import { countTo, guest, mutations } from '../../rig/operations.ts';
import { scratchDatabase, scratchFolder } from '../../rig/scratch.ts';
import { serveProcess, wardroom } from '../../rig/server.ts';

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
  ])('for a database %s', async (_, make) => {
    const database = make(join(scratchFolder(), 'it'));
    await expectLine(
      ['--port', '0', '--database', database],
      `Cannot use the database ${database}`,
    );
  });

  /** Readers mark their place in the -shm file, which holds no data. */
  const filesBeside = (database) =>
    readdirSync(dirname(database))
      .filter((name) => !name.endsWith('-shm'))
      .map((name) => [name, readFileSync(join(dirname(database), name)).toString('base64')]);

  async function expectUntouched(database, reason) {
    const before = filesBeside(database);
    await expectLine(['--port', '0', '--database', database], reason);
    expect(filesBeside(database)).toEqual(before);
  }

  it('for a database that another server uses, which goes on', async () => {
    const { url, database } = await serveProcess();
    const ann = await guest(url, 'Ann');
    const { game } = await ann.createGame({ mode: 'BATTLESHIP' });
    await expectUntouched(database, 'another server is using it');
    expect((await ann.game(game.id)).deadline).toBe(game.deadline);
  });

  it.each([
    ['one byte', (file) => writeFileSync(file, '\n')],
    ['text', (file) => writeFileSync(file, 'Dear diary'.repeat(500))],
    ["another program's tables", (file) => new Database(file).exec('create table t (a)').close()],
  ])('for a file of %s, and leaves it as it was', async (_, make) => {
    const database = scratchDatabase();
    make(database);
    await expectUntouched(database, 'it is no Wardroom database');
  });

  it.each(['SIGTERM', 'SIGKILL'])("for a newer release's database after %s", async (signal) => {
    const { database, stop } = await serveProcess();
    new Database(database)
      .exec("insert into __drizzle_migrations (hash, created_at) values ('new', 9e12)")
      .close();
    await stop(signal);
    await expectUntouched(database, 'a newer release has written it');
  });

  it.each([
    [['--max-depth', '0'], {}, 'a whole number from 1'],
    [['--trust-proxy', '1'], {}, 'Give addresses'],
    [['--port', 'http'], {}, 'a whole number from 0 to 65535'],
    [[], { WARDROOM_BOT_DELAY: '-5' }, 'WARDROOM_BOT_DELAY'],
    [[], { WARDROOM_HOST: '' }, 'cannot be empty'],
    [[], { WARDROOM_NO_RATE_LIMITS: 'maybe' }, 'must be 1 or 0'],
  ])('for %j and %j', async (args, env, sentence) => {
    await expectLine(args, sentence, { env, cwd: scratchFolder() });
  });
});
