import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { socketClient } from '../../rig/clients.ts';
import { countTo, firingGame, guest, startedGame } from '../../rig/operations.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';
import { everythingIn } from './access/everything.ts';
import { schema } from './access/schema.ts';
import { openStage } from './access/stage.ts';

const UPDATED = `subscription ($list: GameList!, $mode: GameMode, $first: Int) {
  gamesUpdated(list: $list, mode: $mode, first: $first) { id players { username } }
}`;

/** `reads` counts the store's reads of lists. */
async function stillServer() {
  const time = new StillTime();
  const { url, services } = await serve({}, { time });
  time.settle = () => services.runtime.idle().then(nextTurn);
  const reads = vi.spyOn(services.runtime.lists.core.store, 'list');
  return { url, time, reads, lists: services.runtime.lists };
}

function follow(url, variables, client = socketClient(url)) {
  const feed = client.watch(UPDATED, variables);
  const next = async () => (await feed.next()).value.data.gamesUpdated;
  return {
    next,
    nextIds: async () => (await next()).map(({ id }) => id),
    stop: () => feed.return(),
  };
}

const open = async (host, terms) =>
  (await host.createGame({ mode: 'BATTLESHIP', ...terms })).game.id;

describe('gamesUpdated', () => {
  it('moves a table from the joinable ones to the running ones, and drops it at its end', async () => {
    const { url, time } = await stillServer();
    const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
    const [joinable, running] = ['JOINABLE', 'RUNNING'].map((list) => follow(url, { list }));
    expect([await joinable.next(), await running.next()]).toEqual([[], []]);

    const gameId = await open(ann);
    await time.pass(1000);
    expect(await joinable.next()).toEqual([{ id: gameId, players: [{ username: 'Ann' }] }]);
    await bob.joinGame({ gameId });
    await time.pass(1000);
    expect([await joinable.nextIds(), await running.nextIds()]).toEqual([[], [gameId]]);
    await bob.leaveGame({ gameId });
    await time.pass(1000);
    expect(await running.next()).toEqual([]);
  });

  it('sends nothing for a move', async () => {
    const { url, time } = await stillServer();
    const { first, gameId } = await firingGame(url);
    const running = follow(url, { list: 'RUNNING' });
    await running.next();
    await first.fire({ gameId, target: 'A1' });
    await time.pass(2000);
    await first.leaveGame({ gameId });
    await time.pass(1000);
    expect(await running.next()).toEqual([]);
  });

  it('finds an open table behind newer ones that a stranger cannot join', async () => {
    const { url } = await stillServer();
    const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
    await bob.register({ username: 'Bob', password: 'long enough' });
    const wanted = await open(ann);
    for (const terms of [{ invite: ['Bob'] }, { isPrivate: true }, { mode: 'LUDO' }]) {
      for (let count = 0; count < 3; count++) await open(ann, terms);
    }
    const list = follow(url, { list: 'JOINABLE', mode: 'BATTLESHIP', first: 2 });
    expect(await list.nextIds()).toEqual([wanted]);
  });

  it("puts people's games before newer ones against house bots", async () => {
    const { url } = await stillServer();
    const { ann, gameId } = await startedGame(url);
    const newer = [];
    while (newer.length < 3) newer.unshift(await open(ann, { houseBots: ['EASY'] }));
    const list = follow(url, { list: 'RUNNING', first: 2 });
    expect(await list.nextIds()).toEqual([gameId, newer[0]]);
  });

  it('offers a running round of Territory both to join and to watch', async () => {
    const { url } = await stillServer();
    const round = await open(await guest(url, 'Ann'), { mode: 'TERRITORY' });
    for (const list of ['JOINABLE', 'RUNNING']) {
      expect(await follow(url, { list, mode: 'TERRITORY' }).nextIds()).toEqual([round]);
    }
  });

  it('reads a list once for all who follow it, and not at all when they have gone', async () => {
    const { url, time, reads } = await stillServer();
    const client = socketClient(url);
    const crowd = countTo(10).map(() => follow(url, { list: 'JOINABLE', mode: 'LUDO' }, client));
    for (const each of crowd) await each.next();
    await time.pass(3000);
    expect(reads).toHaveBeenCalledTimes(4);

    for (const each of crowd) await each.stop();
    await client.ask('{ now }');
    await time.pass(3000);
    expect(reads).toHaveBeenCalledTimes(4);
  });
});

it('answers all who waited for a list with one read, but nobody with one older than their question', async () => {
  const { url, time, reads, lists } = await stillServer();
  const ann = await guest(url, 'Ann');
  const ask = async (askedAt) => (await lists.games({ limit: 5 }, null, askedAt)).length;
  const early = time.uptime();
  await time.pass(1);
  expect([await ask(early), await ask(early), reads.mock.calls.length]).toEqual([0, 0, 1]);
  await open(ann);
  expect(await ask(time.uptime())).toBe(1);
});

it('reads boards for a list only if its selection shows them, also from a fragment', async () => {
  const { url, reads } = await stillServer();
  const client = socketClient(url);
  await client.ask('{ games { edges { node { id players { seat } } } } }');
  await client.ask('{ games { edges { node { ...Text } } } } fragment Text on Game { text }');
  expect(reads.mock.calls.map(([{ withoutBoards }]) => withoutBoards)).toEqual([true, false]);
});

it('gives each field of a game in a list as it does for that game alone', async () => {
  const { ann, tablesFor } = await openStage();
  const { running, roundOver, inherited, timedOut, ...stillScenes } = tablesFor(false);
  const ids = [];
  for (const openTable of [
    inherited,
    timedOut,
    roundOver,
    running,
    ...Object.values(stillScenes),
  ]) {
    ids.push((await openTable()).gameId);
  }
  for (const { name, type } of Object.values(schema.getType('Game').getFields())) {
    const field = `id ${name} ${everythingIn(type, undefined, true)}`;
    const { edges } = await ann.ask(`{ games(first: 100) { edges { node { ${field} } } } }`);
    const alone = ids.map((id) => ann.ask(`{ game(id: "${id}") { ${field} } }`));
    const listed = ids.map((id) => edges.find(({ node }) => node.id === id).node);
    expect(listed, name).toEqual(await Promise.all(alone));
  }
});
