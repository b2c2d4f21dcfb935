import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { httpClient, socketClient, transports } from '../../rig/clients.ts';
import { GAME_UPDATED, guest, mutations, player, startedGame } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

const ME = '{ me { id username kind } }';
const ADA = { username: 'Ada', password: 'difference engine' };

describe.each(transports)('over %s', (_, connect) => {
  it('knows a guest by their token, and nobody without one', async () => {
    const { url } = await serve();
    const ann = await guest(url, ' Ann ', connect);
    expect(ann.token).toMatch(/^[0-9a-f]{64}$/);
    expect(await ann.ask(ME)).toEqual({ id: ann.id, username: 'Ann', kind: 'GUEST' });
    expect(await connect(url).ask(ME)).toBeNull();
  });

  it('turns a guest into a registered account that keeps its games', async () => {
    const { url } = await serve();
    const { ann, gameId } = await startedGame(url, connect);
    await ann.register(ADA);
    expect(await ann.ask(ME)).toEqual({ id: ann.id, username: 'Ada', kind: 'REGISTERED' });
    const { token } = await player(connect(url)).signIn({ ...ADA, username: ' aDA' });
    expect((await player(connect(url, token)).game(gameId)).me).toEqual({ seat: 1 });
  });

  it('lets someone with a dead token sign in again', async () => {
    const { url } = await serve();
    const { account } = await player(connect(url, 'dead')).signInAsGuest({ username: 'Ann' });
    expect(account.username).toBe('Ann');
  });

  it('answers signOut, then ends the subscriptions of that token and no other', async () => {
    const { url } = await serve();
    const { ann, bob, gameId } = await startedGame(url, connect);
    const [socket, stream] = [socketClient(url, ann.token), httpClient(url, ann.token)];
    const feeds = [socket, stream, bob].map((client) => client.watch(GAME_UPDATED, { gameId }));
    await Promise.all(feeds.map((feed) => feed.next()));

    expect(await ann.ask('mutation { signOut }')).toBe(true);
    await expect(feeds[0].next()).rejects.toMatchObject({ code: 4401 });
    expect((await feeds[1].next()).done).toBe(true);
    await expect(connect(url, ann.token).ask(ME)).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    await bob.placeShips({ gameId, random: true });
    expect((await feeds[2].next()).value.data.gameUpdated.game.version).toBe(4);
  });
});

it('finds registered accounts and house bots by name, and never a guest', async () => {
  const { url } = await serve();
  const nobody = player(httpClient(url));
  await nobody.register(ADA);
  const twins = [await guest(url, 'Ann'), await guest(url, 'Ann')];
  const find = (name) =>
    nobody.ask('query ($name: String!) { account(username: $name) { kind } }', { name });
  expect(await Promise.all(['ADA', 'hardbot', 'Ann', "' or 1=1 --"].map(find))).toEqual([
    { kind: 'REGISTERED' },
    { kind: 'HOUSE_BOT' },
    null,
    null,
  ]);
  expect(twins[0].id).not.toBe(twins[1].id);
});

it('tells whose a token is until it is replaced, and does not show that account as online', async () => {
  const { url } = await serve();
  const owner = await guest(url, 'Owner');
  const query = 'query ($token: String!) { tokenHolder(token: $token) { username isOnline } }';
  const holderOf = (token) => owner.ask(query, { token });
  const { token } = await owner.createBot({ username: 'Kraken' });
  expect(await holderOf(token)).toEqual({ username: 'Kraken', isOnline: false });
  await owner.createBot({ username: 'Kraken' });
  expect([await holderOf(token), await holderOf('')]).toEqual([null, null]);
});

it('gives a name to one of several who register it at once', async () => {
  const nobody = player(httpClient((await serve()).url));
  const tries = ['Ada', 'ADA', 'ada'].map((username) => nobody.register({ ...ADA, username }));
  const outcomes = (await Promise.allSettled(tries)).map((each) => each.reason?.code ?? 'won');
  expect(outcomes.sort()).toEqual(['NAME_TAKEN', 'NAME_TAKEN', 'won']);
});

it('turns a guest into one account only, when several are registered at once', async () => {
  const ann = await guest((await serve()).url, 'Ann');
  const names = ['Ada', 'Bea', 'Cy', 'Di'];
  const sessions = await Promise.all(names.map((username) => ann.register({ ...ADA, username })));
  const ids = sessions.map(({ account }) => account.id);
  expect([new Set(ids).size, ids.includes(ann.id)]).toEqual([4, true]);
  for (const { account } of sessions) {
    expect((await ann.signIn({ ...ADA, username: account.username })).account).toEqual(account);
  }
});

it('makes a second account for a registered caller, and leaves the first as it is', async () => {
  const { url } = await serve();
  const first = await player(httpClient(url)).register(ADA);
  const ada = player(httpClient(url, first.token));
  const second = await ada.register({ ...ADA, username: 'Lovelace' });
  expect(second.account.id).not.toBe(first.account.id);
  expect(await ada.ask(ME)).toEqual(first.account);
});

it('stores neither a token nor a password as it is', async () => {
  const { url, database } = await serve();
  const { token } = await player(httpClient(url)).register(ADA);
  const stored = [database, `${database}-wal`].map((file) => readFileSync(file, 'latin1')).join();
  expect(stored).toContain('scrypt:');
  expect([stored.includes(token), stored.includes(ADA.password)]).toEqual([false, false]);
});

describe('rate limits', () => {
  const signUps = async (url, count) => {
    const client = socketClient(url);
    const input = { username: 'Guest' };
    return Promise.all(
      Array.from({ length: count }, () => client.send(mutations.signInAsGuest, { input })),
    );
  };

  it('let 200 sign up from one address, and tell the next when to come back', async () => {
    const { url } = await serve({ rateLimits: true });
    expect((await signUps(url, 200)).filter(({ errors }) => errors)).toEqual([]);
    await expect(player(httpClient(url)).register(ADA)).rejects.toMatchObject({
      code: 'RATE_LIMITED',
      limit: 200,
      retryAfter: expect.any(Number),
    });
  });

  it('count each aliased field', async () => {
    const { url } = await serve({ limits: { signUps: 5 } });
    const fields = Array.from(
      { length: 6 },
      (_, n) => `g${n}: signInAsGuest(input: $in) { token }`,
    );
    const { errors } = await httpClient(url).send(
      `mutation ($in: SignInAsGuestInput!) { ${fields} }`,
      {
        in: { username: 'Guest' },
      },
    );
    expect(errors).toMatchObject([{ path: ['g5'], extensions: { code: 'RATE_LIMITED' } }]);
  });

  it('allow ten wrong passwords for a name, also when sent at once, and count no right one', async () => {
    const nobody = player(httpClient((await serve({ rateLimits: true })).url));
    await nobody.register(ADA);
    await Promise.all(Array.from({ length: 12 }, () => nobody.signIn(ADA)));
    const guesses = Array.from({ length: 12 }, () => nobody.signIn({ ...ADA, password: 'guess' }));
    const codes = (await Promise.allSettled(guesses)).map(({ reason }) => reason.code);
    expect(codes.sort()).toEqual([
      ...Array(2).fill('RATE_LIMITED'),
      ...Array(10).fill('UNAUTHENTICATED'),
    ]);
  });
});
