import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { httpClient } from '../../../rig/clients.ts';
import {
  at,
  postgresProxy,
  firingAcross,
  gather,
  it,
  nodesOn,
  outcomeOf,
} from '../../../rig/nodes.ts';
import { countTo, GAME_UPDATED, guest, playOut, versionsIn } from '../../../rig/operations.ts';

const lastVersion = (updates) => () => updates.at(-1)?.game.version;

it('two players on different nodes play a game out, and a third node shows it without secrets', async ({
  withRedis,
}) => {
  const [a, b, c] = await withRedis({}, 3);
  const { gameId, first, second } = await firingAcross([a, b]);
  const eve = await guest(c.url, 'Eve');
  const seen = await Promise.all([first, second, eve].map((each) => playOut(each, gameId)));

  const { version, result } = await eve.game(gameId);
  expect(result.reason).toBe('PLAYED_OUT');
  for (const updates of seen) expect(versionsIn(updates)).toEqual(countTo(version));
  const running = seen[2].filter(({ game }) => game.status === 'STARTED');
  const ships = running.flatMap(({ game }) => game.state.boards.flatMap((board) => board.ships));
  expect(new Set(ships.map(({ sunk }) => sunk))).toEqual(new Set([true]));
});

it('a node that was told nothing still answers from the latest position', async ({
  withoutRedis,
}) => {
  const { gameId, first, second, home, away } = await firingAcross(await withoutRedis());
  const [firstAway, secondHome] = [at(away, first), at(home, second)];

  const { game } = await first.fire({ gameId, target: 'J10' });
  expect((await second.game(gameId)).version).toBe(game.version);
  const reply = await secondHome.fire({ gameId, target: 'J10' });
  // This node's copy would refuse the shot.
  const next = { gameId, target: 'J9', expectedVersion: reply.game.version };
  expect(await outcomeOf(firstAway.fire(next))).toBe('OK');
  // And this one's would allow it.
  expect(await outcomeOf(first.fire({ gameId, target: 'J8' }))).toBe('NOT_YOUR_TURN');
  await second.fire({ gameId, target: 'J9' });
  expect(await outcomeOf(first.fire({ gameId, target: 'J8' }))).toBe('OK');

  await secondHome.leaveGame({ gameId });
  // A call that changes nothing has no commit to show that it is behind.
  expect((await firstAway.joinGame({ gameId })).game.result.reason).toBe('RESIGNED');
});

it('a call that is sent to two nodes at once acts once', async ({ withoutRedis }) => {
  const { gameId, game, first, away } = await firingAcross(await withoutRedis());
  const both = [first, at(away, first)];
  const shot = { gameId, target: 'A1', requestId: 'shot' };
  const [one, other] = await Promise.all(both.map((each) => each.fire(shot)));
  expect(other.events).toEqual(one.events);
  expect((await first.game(gameId)).version).toBe(game.version + 1);
  expect(await outcomeOf(both[1].fire({ ...shot, target: 'A2' }))).toBe('REQUEST_ID_REUSED');

  const table = { mode: 'LUDO', requestId: 'table' };
  const opened = await Promise.all(both.map((each) => each.createGame(table)));
  expect(opened[1].game.id).toBe(opened[0].game.id);
});

it('of many who race for three seats three get one, and two who ask for a rematch meet', async ({
  withoutRedis,
}) => {
  const nodes = await withoutRedis({}, 3);
  const [host, ...others] = await Promise.all(
    countTo(10).map((n) => guest(nodes[n % 3].url, `Guest ${n}`)),
  );
  const { id, code } = (await host.createGame({ mode: 'LUDO' })).game;
  const outcomes = await Promise.all(others.map((each) => outcomeOf(each.joinGame({ code }))));
  expect(outcomes.filter((each) => each === 'OK')).toHaveLength(3);
  expect(outcomes).not.toContain('UNAVAILABLE');
  expect((await host.game(id)).players).toHaveLength(4);

  const { gameId, first, second } = await firingAcross(nodes);
  await first.leaveGame({ gameId });
  const rematches = await Promise.all([first, second].map((each) => each.rematch({ gameId })));
  expect(await first.game(rematches[0].game.id)).toMatchObject({
    id: rematches[1].game.id,
    status: 'STARTED',
  });
});

it('a subscriber misses nothing while Redis is down, frozen or back', async ({
  withRedis,
  redis,
}) => {
  const { gameId, first, second, home } = await firingAcross(await withRedis());
  const updates = gather(second.watch(GAME_UPDATED, { gameId, afterVersion: 0 }));
  const players = [first, at(home, second)];
  const targets = ['J10', 'J9', 'J8', 'J7'];
  let version;
  for (const mishap of [redis.stop, redis.start, redis.freeze, redis.thaw]) {
    await mishap();
    const target = targets.pop();
    for (const each of players) ({ version } = (await each.fire({ gameId, target })).game);
    await expect.poll(lastVersion(updates)).toBe(version);
  }
  expect(versionsIn(updates)).toEqual(countTo(version));
  expect((await fetch(`${home.url}/readyz`)).status).toBe(200);
});

it('a node hears only of the games that it has viewers for', async ({ withRedis, redis }) => {
  const { gameId, first, second } = await firingAcross(await withRedis());
  const spy = new Redis(redis.url).on('error', () => {});
  onTestFinished(() => spy.disconnect());
  const listeners = async () => (await spy.pubsub('NUMSUB', `wardroom:0:game:${gameId}`))[1];
  await first.fire({ gameId, target: 'J10' });
  await second.game(gameId);
  expect(await listeners()).toBe(0);

  const feeds = [second, second].map((each) => each.watch(GAME_UPDATED, { gameId }));
  await Promise.all(feeds.map((feed) => feed.next()));
  await expect.poll(listeners).toBe(1);
  await Promise.all(feeds.map((feed) => feed.return()));
  await expect.poll(listeners).toBe(0);
});

it('a private table is seen from the joining to the leaving, whenever a node learns of them', async ({
  withoutRedis,
}) => {
  const [a, b] = await withoutRedis();
  const [ann, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => guest(a.url, name)));
  const { id: gameId, code } = (await ann.createGame({ mode: 'LUDO', isPrivate: true })).game;
  const bobAway = at(b, bob);
  expect(await bobAway.game(gameId)).toBeNull();
  await cy.joinGame({ code });
  const joined = await bob.joinGame({ code });
  const updates = gather(bobAway.watch(GAME_UPDATED, { gameId }));
  await expect.poll(lastVersion(updates)).toBe(joined.game.version);

  const left = await bob.leaveGame({ gameId });
  await ann.addHouseBot({ gameId, level: 'EASY' });
  await updates.ended;
  expect(lastVersion(updates)()).toBe(left.game.version);
});

it('a commit whose answer was lost is found by its requestId, and reaches subscribers', async ({
  database,
}) => {
  const proxy = await postgresProxy(database);
  const nodes = await nodesOn({ database: proxy.url });
  const { gameId, game, first, second, home, away } = await firingAcross(nodes);
  const updates = gather(at(home, second).watch(GAME_UPDATED, { gameId, afterVersion: 0 }));
  await expect.poll(lastVersion(updates)).toBe(game.version);

  const shot = { gameId, target: 'A1', requestId: 'the lost shot' };
  proxy.loseAnswerTo(shot.requestId);
  expect(await outcomeOf(first.fire(shot))).toBe('UNAVAILABLE');
  const [stored] = (await second.game(gameId)).events.slice(game.version);
  expect(stored).toMatchObject({ target: 'A1' });
  for (const node of [home, away]) {
    expect((await at(node, first, httpClient).fire(shot)).events).toEqual([stored]);
  }
  await expect.poll(() => versionsIn(updates)).toEqual(countTo(game.version + 1));
});
