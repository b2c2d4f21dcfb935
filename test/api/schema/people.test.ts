import { once } from 'node:events';
import { expect, test } from 'vitest';
import { httpClient, rawSocket } from '../../rig/clients.ts';
import { onBothInstallations } from '../../rig/installations.ts';
import { at, gather, outcomeOf } from '../../rig/nodes.ts';
import { botAccount, guest } from '../../rig/operations.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';
import { at as withAccountCalls, PASSWORD, registered } from '../accounts/calls.ts';

const mode = 'BATTLESHIP';
const NOTICES = 'subscription { myNotices { kind game { id invited { username } } } }';
const ONLINE_BOTS = 'query ($first: Int) { onlineBots(first: $first) { username isOnline } }';
const JOINABLE = '{ games(onlyJoinable: true) { edges { cursor } } }';

onBothInstallations((it) => {
  it('carries a challenge, its refusal and a rematch from node to node', async ({ install }) => {
    const [a, b] = (await install()).nodes;
    const [ann, bot] = [await guest(a.url, 'Ann'), await botAccount(b.url, 'Kraken')];
    const challenge = async () =>
      (await ann.createGame({ mode, invite: ['KRAKEN'], isPrivate: true })).game.id;
    const first = await challenge();
    const bots = gather(bot.watch(NOTICES));
    await expect
      .poll(() => bots)
      .toEqual([{ kind: 'INVITED', game: { id: first, invited: [{ username: 'Kraken' }] } }]);
    const waiting = async (viewer) =>
      (await viewer.ask('{ account(username: "Kraken") { invitations { id } } }')).invitations;
    expect(await Promise.all([bot, bot.owner, ann].map(waiting))).toEqual([
      [{ id: first }],
      [{ id: first }],
      [],
    ]);
    await bot.declineInvitation({ gameId: first });

    const gameId = await challenge();
    await expect.poll(() => bots).toHaveLength(3);
    await bot.joinGame({ gameId });
    expect((await at(a, bot.owner).game(gameId)).status).toBe('STARTED');
    expect((await ann.leaveGame({ gameId })).game.isRated).toBe(false);
    await ann.rematch({ gameId });
    await expect
      .poll(() => bots.map(({ kind }) => kind).toSorted())
      .toEqual(['DECLINED', 'ENDED', 'INVITED', 'INVITED', 'INVITED', 'STARTED']);
  });

  it('pairs two who come to different nodes at one instant, over HTTP', async ({ install }) => {
    const { nodes } = await install();
    const pair = await Promise.all(nodes.map(({ url }) => guest(url, 'Guest', httpClient)));
    const seated = await Promise.all(
      pair.map((each) => each.quickPlay({ mode, usualRulesOnly: true })),
    );
    expect(seated[0].game.id).toBe(seated[1].game.id);
  });

  it('takes someone who quits, or signs in to another account, from their table', async ({
    install,
  }) => {
    const [a, b] = (await install()).nodes;
    const [ann, bob] = [
      await guest(a.url, 'Ann', httpClient),
      await guest(a.url, 'Bob', httpClient),
    ];
    await registered(a, 'Ada');
    const tables = [await ann.createGame({ mode }), await bob.createGame({ mode })];
    const statuses = () =>
      Promise.all(tables.map(async ({ game }) => (await at(b, {}).game(game.id)).status));
    await ann.ask('mutation { signOut }');
    await outcomeOf(bob.signIn({ username: 'Ada', password: 'a wrong guess' }));
    expect(await statuses()).toEqual(['ABORTED', 'INITIALIZED']);
    await bob.signIn({ username: 'Ada', password: PASSWORD });
    expect(await statuses()).toEqual(['ABORTED', 'ABORTED']);
  });

  it('keeps the table of someone who signs in again, until it is as someone else', async ({
    install,
  }) => {
    const [a, b] = (await install()).nodes;
    const [ada] = [await registered(a, 'Ada'), await registered(a, 'Bea')];
    const { id } = (await ada.createGame({ mode })).game;
    const statusAfter = (username) =>
      ada
        .signIn({ username, password: PASSWORD })
        .then(async () => (await at(b, {}).game(id)).status);
    expect([await statusAfter('Ada'), await statusAfter('Bea')]).toEqual([
      'INITIALIZED',
      'ABORTED',
    ]);
  });

  it("declines the challenges that wait from someone who is blocked, a bot's too", async ({
    install,
  }) => {
    const [a, b] = (await install()).nodes;
    const [pest, friend] = [await guest(a.url, 'Pest'), await guest(a.url, 'Friend')];
    const ada = await registered(b, 'Ada');
    await ada.createBot({ username: 'Kraken' });
    const challenge = async (host, name) =>
      (await host.createGame({ mode, invite: [name] })).game.id;
    const ids = [
      await challenge(pest, 'Ada'),
      await challenge(pest, 'Kraken'),
      await challenge(friend, 'Ada'),
    ];
    await ada.blockAccount({ id: pest.id });
    const statuses = await Promise.all(ids.map(async (id) => (await pest.game(id)).status));
    expect(statuses).toEqual(['ABORTED', 'ABORTED', 'INITIALIZED']);
    expect(await outcomeOf(challenge(pest, 'Ada'))).toBe('FORBIDDEN');
    await ada.unblockAccount({ id: pest.id });
    expect(await outcomeOf(challenge(pest, 'Ada'))).toBe('OK');
  });

  it('closes the challenge to a deleted account, and asks it for no rematch', async ({
    install,
  }) => {
    const [a, b] = (await install()).nodes;
    const [ann, bot] = [await guest(a.url, 'Ann'), await botAccount(b.url, 'Kraken')];
    const challenge = async () => (await ann.createGame({ mode, invite: ['Kraken'] })).game.id;
    const [gameId, unanswered] = [await challenge(), await challenge()];
    await bot.joinGame({ gameId });
    await withAccountCalls(b, bot.owner.token).deleteAccount({ bot: 'Kraken' });
    expect((await ann.game(unanswered)).result.reason).toBe('ABANDONED');
    expect([await outcomeOf(ann.rematch({ gameId })), await outcomeOf(challenge())]).toEqual([
      'FORBIDDEN',
      'NOT_FOUND',
    ]);
    expect(await at(b, {}).ask(ONLINE_BOTS)).toEqual([]);
  });

  it('keeps the invitation of an account that is renamed', async ({ install }) => {
    const [a, b] = (await install()).nodes;
    const [ann, bot] = [await guest(a.url, 'Ann'), await botAccount(b.url, 'Kraken')];
    const { id: gameId } = (await ann.createGame({ mode, invite: ['Kraken'] })).game;
    await b.services.renames.rename(await b.services.accounts.byId(bot.id), 'Squid');
    expect(await ann.ask(`{ game(id: "${gameId}") { invited { username } } }`)).toEqual({
      invited: [{ username: 'Squid' }],
    });
    expect((await bot.joinGame({ gameId })).game.players[1].username).toBe('Squid');
  });

  it('lists the bots that are online at any node, by name', async ({ install }) => {
    const [a, b] = (await install()).nodes;
    await botAccount(a.url, 'Asleep', httpClient);
    for (const name of ['Zed', 'kraken']) await (await botAccount(b.url, name)).ask('{ now }');
    const listed = async (first) =>
      (await httpClient(a.url).ask(ONLINE_BOTS, { first })).map(({ username }) => username);
    await expect.poll(() => listed()).toEqual(['kraken', 'Zed']);
    expect(await listed(1)).toEqual(['kraken']);
  });
});

test('a closed page is passed over at once, and a program that opens a socket for each call is not', async () => {
  const time = new StillTime();
  const { url } = await serve({}, { time });
  const [ann, bob, eve] = await Promise.all(
    ['Ann', 'Bob', 'Eve'].map((name) => guest(url, name, httpClient)),
  );
  const joinable = async () => (await eve.ask(JOINABLE)).edges.map(({ cursor }) => cursor);
  const open = async (host) => (await host.createGame({ mode })).game.id;
  const [anns, bobs] = [await open(ann), await open(bob)];
  async function socket({ token }, query) {
    const { ws, start } = await rawSocket(url, { payload: { authorization: token } });
    start(query);
    await once(ws, 'message');
    return ws;
  }
  const page = await socket(ann, `subscription { gameUpdated(gameId: "${anns}") { game { id } } }`);
  const program = await socket(bob, '{ now }');
  expect(await joinable()).toEqual([bobs, anns]);
  program.close();
  await once(program, 'close');
  page.close();
  await expect.poll(joinable).toEqual([bobs]);
  await time.pass(20_000);
  expect(await joinable()).toEqual([]);
  await ann.game(anns);
  expect(await joinable()).toEqual([anns]);
});
