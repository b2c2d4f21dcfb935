import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { handleProtocols } from 'graphql-ws';
import { describe, expect, it, onTestFinished } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { packageFile } from '../../api/package-file.ts';
import { httpClient } from '../rig/clients.ts';
import { botAccount } from '../rig/operations.ts';
import { schema } from '../rig/schema.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { program, serve, serveProcess, wardroom } from '../rig/server.ts';
import { commandOf, hasGql, NO_GQL, python, runStarter } from '../rig/starters.ts';

const fileOf = (name) => packageFile('docs', 'examples', name);
const commandFor = (name) => commandOf(fileOf(name));
const start = (name, ...more) => runStarter(fileOf(name), ...more);

const endings = async (bot) => {
  const { games } = await bot.ask('{ me { games { edges { node { result { reason } } } } } }');
  return games.edges.map(({ node }) => node.result?.reason);
};

describe.each([
  ['bot.py', ['easy']],
  ['bot.ts', ['easy']],
  ['all-games.ts', ['battleship', 'easy']],
])('%s', (name, challenge) => {
  const canRun = hasGql || !name.endsWith('.py');

  it('challenges a house bot, and finishes the game though the server stops twice', async ({
    skip,
  }) => {
    skip(!canRun, NO_GQL);
    const server = await serveProcess({ botDelay: 40 });
    const bot = await botAccount(server.url, 'Kraken', httpClient);
    const { output } = start(name, server.url, bot.token, ...challenge);
    await expect.poll(() => output.stdout).toContain(`Playing ${server.url}/games/`);
    const id = /games\/(\w+)/.exec(output.stdout)[1];
    for (const signal of ['SIGKILL', 'SIGTERM']) {
      const { version } = await bot.game(id);
      await expect.poll(async () => (await bot.game(id)).version).toBeGreaterThan(version + 4);
      await server.stop(signal);
      await server.start();
    }
    await expect.poll(() => endings(bot)).toEqual(['PLAYED_OUT']);
    expect((await bot.ask('{ me { ratings { games } } }')).ratings).toEqual([{ games: 1 }]);
  });

  it('stops when its token is replaced, and says so briefly', async ({ skip }) => {
    skip(!canRun, NO_GQL);
    const { url } = await serve({ botDelay: 60_000 });
    const bot = await botAccount(url, 'Kraken', httpClient);
    const { output, exit } = start(name, url, bot.token, ...challenge);
    await expect.poll(() => output.stdout).toContain('Playing');
    await bot.owner.createBot({ username: 'Kraken' });
    const { code, stderr } = await exit;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/Signed out|was revoked/)]);
    expect(stderr.split('\n').length).toBeLessThan(50);
  });

  it('stops at a wrong token, and says so', async ({ skip }) => {
    skip(!canRun, NO_GQL);
    const { code, stderr } = await start(name, `${(await serve()).url}/graphql`, 'nonsense').exit;
    expect([code, stderr]).toEqual([1, expect.stringContaining('This token is wrong')]);
  });
});

it.for([
  [
    'bot.py',
    /( {4}return legal_targets)/,
    '    print("Thinking", flush=True)\n    while True: pass\n$1',
  ],
  ['bot.ts', /( {2}return legalTargets)/, 'console.log("Thinking"); for (;;);\n$1'],
  ['all-games.ts', /( {2}const target = best)/, 'console.log("Thinking"); for (;;);\n$1'],
])(
  '%s answers pings while its strategy thinks',
  async ([name, where, endlessThought], { skip }) => {
    skip(!hasGql && name.endsWith('.py'), NO_GQL);
    const folder = scratchFolder();
    symlinkSync(packageFile('node_modules'), join(folder, 'node_modules'));
    const source = readFileSync(packageFile('docs', 'examples', name), 'utf8');
    writeFileSync(join(folder, name), source.replace(where, endlessThought));
    const server = new WebSocketServer({ port: 0, host: '127.0.0.1', handleProtocols });
    onTestFinished(() => server.close());
    await once(server, 'listening');

    // Between the bot and the real server, so that the test can ping at once.
    const { url } = await serve();
    server.on('connection', async (near) => {
      const far = new WebSocket(url, near.protocol).on('error', () => {});
      const opened = once(far, 'open');
      near.on('message', (text) => opened.then(() => far.send(`${text}`)));
      far.on('message', (text) => near.send(`${text}`));
    });
    const bot = await botAccount(url, 'Kraken', httpClient);
    await bot.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] });
    const [file, ...args] = commandFor(name).with(-1, join(folder, name));
    const env = {
      WARDROOM_URL: `http://127.0.0.1:${server.address().port}`,
      WARDROOM_TOKEN: bot.token,
    };
    const { output } = program(file, args, { env, detached: true });
    await expect.poll(() => output.stdout).toContain('Thinking');
    const [socket] = server.clients;
    socket.ping('still there?');
    expect(`${(await once(socket, 'pong'))[0]}`).toBe('still there?');
  },
);

it('all-games.ts plays all five at once, with no move refused', async () => {
  const { url } = await serve();
  const bot = await botAccount(url, 'Kraken');
  const houseBots = ['EASY'];
  for (const mode of ['BATTLESHIP', 'ZEESLAG', 'ARSENAL'])
    await bot.createGame({ mode, houseBots });
  await bot.createGame({ mode: 'LUDO', ludo: { seats: 2 }, houseBots });
  const { output } = start('all-games.ts', url, bot.token);
  await expect.poll(() => output.stdout).toContain('Playing');
  const { game } = await bot.createGame({
    mode: 'TERRITORY',
    territory: { bots: 0, roundSeconds: 8 },
  });

  const ended = expect.stringMatching(/PLAYED_OUT|OUT_OF/);
  await expect.poll(() => endings(bot), { timeout: 40_000 }).toEqual(Array(5).fill(ended));
  // A last steer can cross the end of its round.
  expect(output.stderr.replaceAll(/^steer: WRONG_PHASE: .*\n/gm, '')).toBe('');
  const { state } = await bot.ask(
    `{ game(id: "${game.id}") { state { ... on TerritoryState { standings { bestShare } } } } }`,
  );
  expect(state.standings[0].bestShare * 100 ** 2).toBeGreaterThan(9);
});

it('the two short ones meet in the arena', async ({ skip }) => {
  skip(!hasGql, NO_GQL);
  const players = ['bot.py', 'bot.ts'].map((name) => `"${commandFor(name).join('" "')}"`);
  const flags = ['--mode', 'battleship', '--games', '2', '--json'];
  const { stdout, stderr } = await wardroom(['arena', ...flags, ...players]).exit;
  const [one, other] = JSON.parse(stdout).players;
  expect([one.wins + other.wins, stderr]).toEqual([2, '']);
});

it("Python's gql reads the whole schema by introspection", async ({ skip }) => {
  skip(!hasGql, NO_GQL);
  const script = `
import sys
from gql import Client, GraphQLRequest
from gql.transport.websockets import WebsocketsTransport
client = Client(transport=WebsocketsTransport(sys.argv[1]), fetch_schema_from_transport=True)
client.execute(GraphQLRequest("{ now }"))
print(*client.schema.type_map)`;
  const url = (await serve()).url.replace('http', 'ws');
  const { stdout } = await program(python, ['-c', script, url]).exit;
  expect(stdout.trim().split(' ').sort()).toEqual(Object.keys(schema.getTypeMap()).sort());
});
