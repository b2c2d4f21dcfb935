import { describe, expect, it } from 'vitest';
import { httpClient, socketClient, transports } from '../../rig/clients.ts';
import { botAccount, GAME_UPDATED, guest, MY_TURNS, player } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

const ME = '{ me { id username kind owner { id } bots { username } unlocks } }';

describe('createBot', () => {
  it("makes an account of the caller's, which has every unlock and outlasts their registering", async () => {
    const { url } = await serve();
    const { owner, ...bot } = await botAccount(url, 'Kraken');
    await owner.register({ username: 'Ada', password: 'long enough' });
    const me = await bot.ask(ME);
    expect(me).toMatchObject({ username: 'Kraken', kind: 'BOT', owner: { id: owner.id } });
    expect(me.unlocks).toHaveLength(5);
    expect(await owner.ask(ME)).toMatchObject({ owner: null, bots: [{ username: 'Kraken' }] });
    expect(await owner.ask('{ account(username: "kRAKEN") { id } }')).toEqual({ id: bot.id });
  });

  it('called again, replaces the token and closes the sockets of the old one', async () => {
    const { url } = await serve();
    const bot = await botAccount(url, 'Kraken');
    await bot.ask(ME);
    const { token, account } = await bot.owner.createBot({ username: ' kraken ' });
    expect(account).toEqual({ id: bot.id, username: 'Kraken', kind: 'BOT' });
    await expect.poll(() => bot.closings).toEqual([4401]);
    await expect(httpClient(url, bot.token).ask(ME)).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    expect((await httpClient(url, token).ask(ME)).id).toBe(bot.id);
  });

  it("called again, ends the old token's subscriptions, and not the owner's", async () => {
    const { url } = await serve();
    const bot = await botAccount(url, 'Kraken');
    const { id: gameId } = (await bot.createGame({ mode: 'BATTLESHIP' })).game;
    const clients = [socketClient(url, bot.token), httpClient(url, bot.token), bot.owner];
    const feeds = clients.map((client) => client.watch(GAME_UPDATED, { gameId }));
    await Promise.all(feeds.map((feed) => feed.next()));

    await bot.owner.createBot({ username: 'Kraken' });
    await bot.owner.joinGame({ gameId });
    await expect(feeds[0].next()).rejects.toMatchObject({ code: 4401 });
    expect((await feeds[1].next()).done).toBe(true);
    expect((await feeds[2].next()).value.data.gameUpdated.game.status).toBe('STARTED');
  });

  it('called twice at once, makes one bot with one token', async () => {
    const { url } = await serve();
    const ann = await guest(url, 'Ann');
    const made = await Promise.all([1, 2].map(() => ann.createBot({ username: 'Kraken' })));
    const tries = await Promise.all(made.map(({ token }) => httpClient(url, token).send(ME)));
    expect(tries.map(({ data }) => data.me?.id)).toEqual([undefined, made[0].account.id]);
  });

  it("refuses nobody, a bot, a bad name and another's name, and keeps the name from others", async () => {
    const { url } = await serve();
    const [bot, ann] = [await botAccount(url, 'Kraken'), await guest(url, 'Ann')];
    const nobody = player(httpClient(url));
    const credentials = { username: 'kraken', password: 'long enough' };
    const calls = [
      nobody.createBot({ username: 'Other' }),
      bot.createBot({ username: 'Other' }),
      ann.createBot({ username: '\u001b[2J' }),
      ann.createBot({ username: 'KRAKEN' }),
      ann.createBot({ username: 'hardbot' }),
      nobody.signInAsGuest({ username: 'Kraken' }),
      nobody.register(credentials),
      nobody.signIn(credentials),
    ];
    expect((await Promise.allSettled(calls)).map(({ reason }) => reason?.code)).toEqual([
      'UNAUTHENTICATED',
      'FORBIDDEN',
      'BAD_INPUT',
      ...Array(4).fill('NAME_TAKEN'),
      'UNAUTHENTICATED',
    ]);
    expect((await bot.ask(ME)).id).toBe(bot.id);
  });
});

describe('myTurns', () => {
  it.each(transports)('needs a token, and has the deadline, over %s', async (_, connect) => {
    const { url } = await serve();
    const { value } = await connect(url).watch(MY_TURNS).next();
    expect(value.errors[0].extensions.code).toBe('UNAUTHENTICATED');

    const bot = await botAccount(url, 'Kraken', connect);
    const { game } = await bot.createGame({ mode: 'LUDO', houseBots: ['EASY', 'EASY', 'EASY'] });
    const turns = bot.watch(MY_TURNS);
    expect((await turns.next()).value.data.myTurns).toMatchObject({
      expects: 'ROLL_DICE',
      deadline: game.deadline,
      game: { id: game.id, me: { seat: 1 } },
    });
    await turns.return();
  });
});

it('lists a leaderboard best first, with people and bots together, to anyone', async () => {
  const { url } = await serve();
  const [bot, ada] = [await botAccount(url, 'Kraken'), await guest(url, 'Ada')];
  await ada.register({ username: 'Ada', password: 'long enough' });
  for (const [host, loser] of [
    [ada, bot],
    [bot, bot],
  ]) {
    const houseBots = host === loser ? ['EASY'] : [];
    const { id: gameId } = (await host.createGame({ mode: 'BATTLESHIP', houseBots })).game;
    expect((await loser.joinGame({ gameId })).game.isRated).toBe(true);
    await loser.placeShips({ gameId, random: true });
    await loser.leaveGame({ gameId });
  }
  const board = (first) =>
    httpClient(url).ask(
      `{ leaderboard(mode: BATTLESHIP, first: ${first}) { account { kind } mode games wins } }`,
    );
  expect(await board(null)).toEqual(
    [
      ['REGISTERED', 1, 1],
      ['HOUSE_BOT', 1, 1],
      ['BOT', 2, 0],
    ].map(([kind, games, wins]) => ({ account: { kind }, mode: 'BATTLESHIP', games, wins })),
  );
  expect(await board(1)).toHaveLength(1);
  await expect(board(101)).rejects.toMatchObject({ code: 'TOO_LARGE' });
});
