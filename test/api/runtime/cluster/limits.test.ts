import { expect } from 'vitest';
import { httpClient } from '../../../rig/clients.ts';
import { at, it, outcomeOf, anonymousAt, withAndWithoutRedis } from '../../../rig/nodes.ts';
import { botAccount, countTo, guest } from '../../../rig/operations.ts';

const ME = '{ me { id } }';

/** Makes a call on each node in turn. */
async function inTurn(clients, count, call) {
  const outcomes = [];
  for (const n of countTo(count)) outcomes.push(await outcomeOf(call(clients[n % 2], n)));
  return outcomes;
}

withAndWithoutRedis((it) => {
  it("a sign-out or a bot's new token ends the old token's sockets on every node", async ({
    start,
  }) => {
    const [a, b] = await start();
    const [ann, bot] = [await guest(a.url, 'Ann'), await botAccount(a.url, 'Bot')];
    const away = [at(b, ann), at(b, bot)];
    for (const each of away) expect(await each.ask(ME)).toEqual({ id: each.id });
    await ann.ask('mutation { signOut }');
    await bot.owner.createBot({ username: 'Bot' });
    for (const each of away) {
      expect(await outcomeOf(at(b, each, httpClient).ask(ME))).toBe('UNAUTHENTICATED');
      await expect.poll(() => each.closings).toEqual([4401]);
    }
  });
});

it('a sign-out comes by Redis, and waits for no poll', async ({ withRedis }) => {
  const [a, b] = await withRedis();
  // At one poll each, these would outlast the test.
  for (let count = 0; count < 15; count++) {
    const ann = await guest(a.url, 'Ann', httpClient);
    const away = at(b, ann);
    await away.ask(ME);
    await ann.ask('mutation { signOut }');
    await expect.poll(() => away.closings, { interval: 5 }).toEqual([4401]);
  }
});

it('sign-ups, failed sign-ins and wrong codes are counted across nodes', async ({ withRedis }) => {
  const limits = { signUps: 3, nameFailedSignIns: 2, wrongCodes: 2 };
  const clients = (await withRedis({ limits })).map(anonymousAt);
  expect(await inTurn(clients, 4, (each) => each.signInAsGuest({ username: 'Ann' }))).toEqual([
    ...['OK', 'OK', 'OK'],
    'RATE_LIMITED',
  ]);
  const wrong = { username: 'Nobody', password: 'long enough' };
  expect(await inTurn(clients, 3, (each) => each.signIn(wrong))).toEqual([
    ...['UNAUTHENTICATED', 'UNAUTHENTICATED'],
    'RATE_LIMITED',
  ]);
  const guess = (each) => each.ask('{ gameByCode(code: "AAAAAA") { id } }');
  expect(await inTurn(clients, 3, guess)).toEqual(['OK', 'OK', 'RATE_LIMITED']);
});

it.for(['accountTables', 'tables'])(
  'the limit %s holds across nodes, and a game that ends makes room on any',
  async (name, { withRedis }) => {
    const nodes = await withRedis({ limits: { [name]: 3 } });
    const ann = await guest(nodes[0].url, 'Ann');
    const clients = nodes.map((node) => at(node, ann));
    const ids = [];
    const open = async (each) => ids.push((await each.createGame({ mode: 'LUDO' })).game.id);
    expect(await inTurn(clients, 4, open)).toEqual(['OK', 'OK', 'OK', 'RATE_LIMITED']);
    await clients[0].leaveGame({ gameId: ids[0] });
    expect(await outcomeOf(open(clients[0]))).toBe('OK');
    expect(await outcomeOf(open(clients[0]))).toBe('RATE_LIMITED');
  },
);

it("a player's drafts are counted across nodes, each once", async ({ withRedis }) => {
  const nodes = await withRedis({ limits: { asides: 6 } });
  const ann = await guest(nodes[0].url, 'Ann');
  const gameId = (await ann.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] })).game.id;
  const draft = (each) => each.placeShips({ gameId, random: true, ready: false });
  const clients = nodes.map((node) => at(node, ann));
  expect(await inTurn(clients, 7, draft)).toEqual([...Array(6).fill('OK'), 'TOO_LARGE']);
});

it('while Redis is down, each node keeps the limits by itself', async ({ withRedis, redis }) => {
  const [a, b] = await withRedis({ limits: { signUps: 1, accountTables: 1 } });
  await redis.stop();
  const ann = await guest(a.url, 'Ann');
  expect(await outcomeOf(guest(a.url, 'Bob'))).toBe('RATE_LIMITED');
  const open = () => ann.createGame({ mode: 'LUDO' });
  const { game } = await open();
  expect(await outcomeOf(open())).toBe('RATE_LIMITED');
  await at(b, ann).leaveGame({ gameId: game.id });
  await expect.poll(() => outcomeOf(open())).toBe('OK');
});
