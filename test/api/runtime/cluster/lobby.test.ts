import { expect } from 'vitest';
import { FLEET } from '../../../rig/fleets.ts';
import { at, gather, it, anonymousAt, withAndWithoutRedis } from '../../../rig/nodes.ts';
import { botAccount, countTo, guest, MY_TURNS } from '../../../rig/operations.ts';

const LOBBY = `subscription ($mode: GameMode) { lobbyUpdated(mode: $mode) { id status version } }`;

/** A socket's operations begin in the order that they were sent. */
const caughtUp = (client) => client.ask('{ now }');

withAndWithoutRedis((it) => {
  it("the lobby shows each change to another node's public tables, once", async ({ start }) => {
    const [a, b] = await start();
    const [ann, bob] = [await guest(a.url, 'Ann'), await guest(b.url, 'Bob')];
    const [all, ludo] = [{}, { mode: 'LUDO' }].map((terms) => gather(bob.watch(LOBBY, terms)));
    await caughtUp(bob);
    await ann.createGame({ mode: 'LUDO', isPrivate: true });
    const { id: gameId } = (await ann.createGame({ mode: 'BATTLESHIP', watchOnly: true })).game;
    const steps = [
      () => ann.joinGame({ gameId }),
      () => bob.joinGame({ gameId }),
      () => ann.leaveGame({ gameId }),
      () => ann.createGame({ mode: 'LUDO' }),
    ];
    for (const [index, step] of steps.entries()) {
      await expect.poll(() => all.length).toBe(index + 1);
      await step();
    }
    await expect.poll(() => ludo.length).toBe(1);
    await caughtUp(bob);
    expect(all.map(({ status }) => status).join()).toBe(
      'NOT_ACTIVE,INITIALIZED,STARTED,ENDED,INITIALIZED',
    );
    expect(ludo).toEqual(all.slice(-1));
  });

  it('myTurns has each turn once, of games that are played on another node', async ({ start }) => {
    const [a, b] = await start();
    const [ann, bob] = [await guest(a.url, 'Ann'), await guest(a.url, 'Bob')];
    const turns = gather(at(b, ann).watch(MY_TURNS));
    const expected = () => turns.map(({ expects }) => expects);
    const { id: gameId, code } = (await ann.createGame({ mode: 'BATTLESHIP' })).game;
    await bob.joinGame({ code });
    await expect.poll(expected).toEqual(['PLACE_SHIPS']);

    await ann.placeShips({ gameId, ships: FLEET });
    const { game } = await bob.placeShips({ gameId, ships: FLEET });
    if (game.playerTurn.seat === 2) await bob.fire({ gameId, target: 'J9' });
    await expect.poll(expected).toEqual(['PLACE_SHIPS', 'FIRE']);
    await ann.fire({ gameId, target: 'J10' });
    const { version } = (await bob.fire({ gameId, target: 'J10' })).game;
    await expect.poll(() => turns.at(-1).game.version).toBe(version);
    expect(expected()).toEqual(['PLACE_SHIPS', 'FIRE', 'FIRE']);
  });
});

it('tables and turns come by Redis, and wait for no poll', async ({ withRedis }) => {
  const [a, b] = await withRedis();
  const ann = await guest(a.url, 'Ann');
  const away = at(b, ann);
  const [tables, turns] = [away.watch(LOBBY), away.watch(MY_TURNS)];
  await caughtUp(away);
  // At one poll each, these would outlast the test.
  for (let count = 0; count < 70; count++) {
    const { id } = (await ann.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] })).game;
    expect((await tables.next()).value.data.lobbyUpdated.id).toBe(id);
    expect((await turns.next()).value.data.myTurns.game.id).toBe(id);
  }
});

it('quick play pairs off all who come at once to three nodes', async ({ withoutRedis }) => {
  const nodes = await withoutRedis({}, 3);
  const guests = await Promise.all(countTo(24).map((n) => guest(nodes[n % 3].url, `Guest ${n}`)));
  const seated = await Promise.all(guests.map((each) => each.quickPlay({ mode: 'BATTLESHIP' })));
  const ids = [...new Set(seated.map(({ game }) => game.id))];
  const games = await Promise.all(ids.map((id) => guests[0].game(id)));
  expect(games.map(({ status }) => status)).toEqual(Array(12).fill('STARTED'));
});

it('ratings count every game, when many end at once on different nodes', async ({
  withoutRedis,
}) => {
  const nodes = await withoutRedis();
  const ann = await botAccount(nodes[0].url, 'Ann');
  const bob = await botAccount(nodes[1].url, 'Bob');
  const ids = [];
  for (let count = 0; count < 8; count++) {
    const { code } = (await ann.createGame({ mode: 'BATTLESHIP' })).game;
    const { id: gameId } = (await bob.joinGame({ code })).game;
    await bob.placeShips({ gameId, random: true });
    ids.push(gameId);
  }
  const bobs = nodes.map((node) => at(node, bob));
  await Promise.all(ids.map((gameId, index) => bobs[index % 2].leaveGame({ gameId })));
  for (const node of nodes) {
    expect(await anonymousAt(node).ask('{ leaderboard(mode: BATTLESHIP) { games wins } }')).toEqual(
      [
        { games: 8, wins: 8 },
        { games: 8, wins: 0 },
      ],
    );
  }
});
