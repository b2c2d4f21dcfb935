import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, onTestFinished } from 'vitest';
import { httpClient, socketClient } from './clients.ts';
import { FLEET } from './fleets.ts';
import { guest, player } from './operations.ts';
import { serve } from './server.ts';
import { it as withServers } from './with-servers.ts';

/** Nodes in the test's own process. Those that are given no `redis` get no messages. */
export const nodesOn = (options, count = 2) =>
  Promise.all(Array.from({ length: count }, () => serve(options)));

/** Tests are given `withRedis`, which starts nodes with Redis, or `withoutRedis`, which starts them without. */
export const it = withServers.extend({
  withRedis: ({ database, redis }, use) =>
    use((options, count) => nodesOn({ database, redis: redis.url, ...options }, count)),
  withoutRedis: ({ database }, use) =>
    use((options, count) => nodesOn({ database, ...options }, count)),
});

/** Runs a suite both ways. It is given an `it` whose tests start their nodes with `start`. */
export function withAndWithoutRedis(suite) {
  describe('with Redis', () => suite(it.extend({ start: ({ withRedis }, use) => use(withRedis) })));
  describe('without Redis', () =>
    suite(it.extend({ start: ({ withoutRedis }, use) => use(withoutRedis) })));
}

/** The same account at another node. */
export const at = ({ url }, { token, id }, connect = socketClient) => ({
  ...player(connect(url, token)),
  id,
});

/** Ann on one node and Bob on the other have placed FLEET. `home` and `away` are `first`'s nodes. */
export async function firingAcross([a, b], terms) {
  const [ann, bob] = [await guest(a.url, 'Ann'), await guest(b.url, 'Bob')];
  const { id: gameId, code } = (await ann.createGame({ mode: 'BATTLESHIP', ...terms })).game;
  await bob.joinGame({ code });
  await ann.placeShips({ gameId, ships: FLEET });
  const { game } = await bob.placeShips({ gameId, ships: FLEET });
  return game.playerTurn.seat === 1
    ? { gameId, game, first: ann, second: bob, home: a, away: b }
    : { gameId, game, first: bob, second: ann, home: b, away: a };
}

/** Reads a subscription in the background. The list has `ended`, which waits for its end. */
export function gather(results) {
  const items = [];
  const read = async () => {
    for await (const { data, errors } of results) items.push(errors ?? Object.values(data)[0]);
  };
  const ended = read();
  ended.catch(() => {});
  return Object.defineProperty(items, 'ended', { value: ended });
}

export const outcomeOf = (call) =>
  call.then(
    () => 'OK',
    (error) => error.code ?? Promise.reject(error),
  );

export const anonymousAt = ({ url }) => player(httpClient(url));

/** A TCP proxy to the test's PostgreSQL that can disconnect between a statement and its answer. */
export async function postgresProxy(database) {
  const target = new URL(database);
  let fatalText = null;
  const proxy = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    let isDoomed = false;
    near.on('data', (bytes) => {
      if (fatalText !== null && bytes.includes(fatalText)) [isDoomed, fatalText] = [true, null];
      far.write(bytes);
    });
    // ReadyForQuery, which follows the commit.
    const isDone = (bytes) => bytes.includes('Z\0\0\0\x05I');
    far.on('data', (bytes) => (isDoomed ? isDone(bytes) && near.destroy() : near.write(bytes)));
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  return {
    url: Object.assign(new URL(database), { port: proxy.address().port }).href,
    loseAnswerTo: (text) => (fatalText = text),
  };
}
