import { describe, expect, it } from 'vitest';
import { httpClient, socketClient } from '../../../rig/clients.ts';
import { botAccount, countTo, guest, player } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';

const TURNS =
  'subscription { myTurns { game { id state { ... on BattleshipState { legalTargets } } } } }';
const FIRE = 'mutation ($input: FireInput!) { fire(input: $input) { shot { outcome } } }';

const outcomeOf = (call) =>
  call.then(
    () => 'ok',
    ({ code, limit, retryAfter }) => (retryAfter > 0 ? `${code} ${limit}` : code),
  );

const from = (url, address, token) =>
  player(httpClient(url, token, { 'x-forwarded-for': address }));

const signUp = (client) => outcomeOf(client.signInAsGuest({ username: 'Guest' }));

describe('with the usual limits', () => {
  const usual = () => serve({ rateLimits: true });

  it('600 sign-ups in a row from one address are limited', async () => {
    const client = player(socketClient((await usual()).url));
    const outcomes = [];
    while (outcomes.length < 600) outcomes.push(await signUp(client));
    expect(outcomes).toEqual([...Array(200).fill('ok'), ...Array(400).fill('RATE_LIMITED 200')]);
  });

  it('a class of 40 behind one address signs up, mistypes codes, and plays', async () => {
    const { url } = await usual();
    const pupils = await Promise.all(countTo(40).map((n) => guest(url, `Pupil ${n}`)));
    const lesson = async (pupil) => {
      for (const code of ['AAAAAA', 'CCCCCC', 'DDDDDD']) {
        expect(await outcomeOf(pupil.joinGame({ code }))).toBe('NOT_FOUND');
      }
      const round = await pupil.createGame({ mode: 'TERRITORY', territory: { bots: 0 } });
      const { game } = await pupil.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] });
      await pupil.placeShips({ gameId: game.id, random: true });
      return [round.game.status, (await pupil.leaveGame({ gameId: game.id })).game.status];
    };
    expect(await Promise.all(pupils.map(lesson))).toEqual(Array(40).fill(['STARTED', 'ENDED']));
  });

  it('a bot plays 100 games at once on one socket, as fast as it can', async () => {
    const bot = await botAccount((await usual()).url, 'Busy');
    const open = () =>
      bot.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'], turnSeconds: 300 });
    const tables = await Promise.all(countTo(100).map(open));
    const moves = [];
    for await (const { data } of bot.watch(TURNS)) {
      const { id: gameId, state } = data.myTurns.game;
      const [target] = state.legalTargets;
      const move = target
        ? bot.ask(FIRE, { input: { gameId, target } })
        : bot.placeShips({ gameId, random: true });
      if (moves.push(outcomeOf(move)) === 1500) break;
    }
    expect([tables.length, new Set(await Promise.all(moves))]).toEqual([100, new Set(['ok'])]);
  });
});

it.each([
  ['tables', 'BATTLESHIP', 'RATE_LIMITED 2'],
  ['rounds', 'TERRITORY', 'RATE_LIMITED 2'],
  ['accountTables', 'BATTLESHIP', 'ok'],
  ['accountRounds', 'TERRITORY', 'ok'],
])('counts %s until they end', async (name, mode, forNeighbor) => {
  const { url } = await serve({ limits: { [name]: 2 } });
  const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
  const { game } = await ann.createGame({ mode });
  const open = (client) => outcomeOf(client.createGame({ mode }));
  expect(await Promise.all([open(ann), open(ann)])).toEqual(['ok', 'RATE_LIMITED 2']);
  expect(await open(bob)).toBe(forNeighbor);
  await ann.leaveGame({ gameId: game.id });
  await expect.poll(() => open(ann)).toBe('ok');
});

it.each(['wrongCodes', 'accountWrongCodes'])('past %s refuses a right code too', async (name) => {
  const { url } = await serve({ limits: { [name]: 2 } });
  const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
  const { code } = (await ann.createGame({ mode: 'LUDO' })).game;
  const look = (typed) => outcomeOf(bob.ask(`{ gameByCode(code: "${typed}") { id } }`));
  const join = (typed) => outcomeOf(bob.joinGame({ code: typed }));
  expect([await look(code), await look('AAAAAA'), await join('CCCCCC')]).toEqual([
    'ok',
    'ok',
    'NOT_FOUND',
  ]);
  expect([await look(code), await join(code)]).toEqual(['RATE_LIMITED 2', 'RATE_LIMITED 2']);
});

it("stops one address's guesses at a password, and lets its owner in from another", async () => {
  const { url } = await serve({ trustProxy: ['loopback'], limits: { nameFailedSignIns: 2 } });
  const right = { username: 'Ann', password: 'correct horse' };
  const [ann, other] = [from(url, '192.0.2.1'), from(url, '192.0.2.2')];
  await ann.register(right);
  const guesses = countTo(3).map((n) =>
    outcomeOf(other.signIn({ ...right, password: `guess ${n}` })),
  );
  expect((await Promise.all(guesses)).sort()).toEqual([
    'RATE_LIMITED 2',
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
  ]);
  expect(await outcomeOf(ann.signIn(right))).toBe('ok');
});

it.each([
  ['no proxy is trusted', [], '192.0.2.1', '192.0.2.2', false],
  ['another proxy is trusted', ['10.0.0.1'], '192.0.2.1', '192.0.2.2', false],
  ['the proxy names two clients', ['loopback'], '192.0.2.1', '192.0.2.2', true],
  ['a client adds an address', ['loopback'], '192.0.2.1', '192.0.2.2, 192.0.2.1', false],
  [
    'two proxies pass on',
    ['loopback', '10.0.0.0/8'],
    '192.0.2.1, 10.0.0.1',
    '192.0.2.2, 10.0.0.1',
    true,
  ],
  ['both are in one IPv6 network', ['loopback'], '2001:db8::1', '2001:db8::2', false],
  ['the header holds no address', ['loopback'], 'one', 'two', false],
])('when %s, tells callers apart or not', async (_, trustProxy, first, second, areApart) => {
  const { url } = await serve({ trustProxy, limits: { signUps: 1 } });
  await signUp(from(url, first));
  expect(await signUp(from(url, second))).toBe(areApart ? 'ok' : 'RATE_LIMITED 1');
});
