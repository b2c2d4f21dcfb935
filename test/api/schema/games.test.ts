import { describe, expect, it } from 'vitest';
import { httpClient, socketClient, transports } from '../../rig/clients.ts';
import { FLEET } from '../../rig/fleets.ts';
import {
  countTo,
  firingGame,
  guest,
  player,
  playOut,
  startedGame,
  versionsIn,
} from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

const mode = 'BATTLESHIP';

describe.each(transports)('over %s', (_, connect) => {
  it('two people play a whole game, and a spectator follows it', async () => {
    const { url } = await serve();
    const { ann, bob, gameId } = await startedGame(url, connect);
    const viewers = [ann, bob, player(connect(url))];
    const seen = await Promise.all(viewers.map((viewer) => playOut(viewer, gameId)));

    const { version, result, events, state } = await ann.game(gameId);
    expect(result.reason).toBe('PLAYED_OUT');
    expect(state.boards[2 - result.winner.seat].shipsAfloat).toBe(0);
    for (const updates of seen) {
      expect(versionsIn(updates)).toEqual(countTo(version));
      expect(updates.flatMap((update) => update.events)).toEqual(events);
    }
    const spectated = seen[2].slice(0, -1).flatMap(({ game }) => game.state.boards);
    expect(spectated.flatMap(({ rows }) => rows).join('')).not.toContain('S');
  });

  it('reads cells and ship names as people type them', async () => {
    const { ann, gameId } = await startedGame((await serve()).url, connect);
    const carrier = { name: ' CARRIER ', cells: ['a1', ' A2 ', 'a 3', 'A-4', '05a'] };
    const { game } = await ann.placeShips({ gameId, ships: [carrier, ...FLEET.slice(1)] });
    expect(game.state.boards[0].ships).toMatchObject(FLEET);
  });

  it('gives a seat to one of those who race for it', async () => {
    const { url } = await serve();
    const [host, ...crowd] = await Promise.all(
      countTo(9).map((n) => guest(url, `No. ${n}`, connect)),
    );
    const { id: gameId } = (await host.createGame({ mode })).game;
    const tries = await Promise.allSettled(crowd.map((each) => each.joinGame({ gameId })));
    expect(tries.map(({ reason }) => reason?.code ?? 'won').sort()).toEqual([
      ...Array(7).fill('GAME_FULL'),
      'won',
    ]);
  });

  it('gives a turn to one of the shots that race for it', async () => {
    const { first, gameId } = await firingGame((await serve()).url, connect);
    const tries = await Promise.allSettled(
      countTo(8).map((n) => first.fire({ gameId, target: `J${n}` })),
    );
    expect(tries.map(({ reason }) => reason?.code ?? 'won').sort()).toEqual([
      ...Array(7).fill('NOT_YOUR_TURN'),
      'won',
    ]);
    expect((await first.game(gameId)).version).toBe(6);
  });

  it('takes a retry as one however its cell is typed', async () => {
    const { first, gameId } = await firingGame((await serve()).url, connect);
    const once = await first.fire({ gameId, target: 'a1', requestId: 'r' });
    expect(once.shot).toEqual({ version: 6, target: 'A1', outcome: 'HIT' });
    expect(await first.fire({ gameId, target: '1A', requestId: 'r' })).toEqual(once);
  });
});

it('one socket plays a house bot of each level at once', async () => {
  const ann = await guest((await serve()).url, 'Ann');
  const games = ['EASY', 'MEDIUM', 'HARD'].map(async (level) => {
    const { game } = await ann.createGame({ mode, houseBots: [level] });
    return (await playOut(ann, game.id)).at(-1).game.result.reason;
  });
  expect(await Promise.all(games)).toEqual(Array(3).fill('PLAYED_OUT'));
});

it('replays every version as the viewer saw it then', async () => {
  const { ann, bob, gameId } = await startedGame((await serve()).url, socketClient);
  const [updates] = await Promise.all([playOut(ann, gameId), playOut(bob, gameId)]);
  const REPLAY = `query ($gameId: ID!, $version: Int) {
    game(id: $gameId) {
      state(atVersion: $version) { ... on BattleshipState { phase legalTargets boards { rows } } }
    }
  }`;
  for (const { game } of updates) {
    const { state } = await ann.ask(REPLAY, { gameId, version: game.version });
    expect(game.state).toMatchObject(state);
  }
});

it('pages through events, 100 at a time unless told', async () => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  const { game } = await ann.createGame({ mode, watchOnly: true, houseBots: ['EASY', 'EASY'] });
  await playOut(ann, game.id);
  const { usual, some, none } = await ann.ask(`{ game(id: "${game.id}") {
    usual: events { version }
    some: events(afterVersion: 10, first: 3) { version }
    none: events(afterVersion: 9999) { version }
  } }`);
  expect([usual, some, none].map((events) => versionsIn([{ events }]))).toEqual([
    countTo(100),
    [11, 12, 13],
    [],
  ]);
});

it('loses a game on the real clock', async () => {
  const { second, gameId } = await firingGame((await serve()).url, socketClient, {
    turnSeconds: 1,
  });
  const { me, status, result } = (await playOut(second, gameId)).at(-1).game;
  expect([status, result]).toEqual(['ABORTED', { reason: 'TIMED_OUT', winner: me }]);
});

describe('lists', () => {
  const PAGE = 'edges { cursor node { id } } pageInfo { hasNextPage hasPreviousPage endCursor }';
  const ids = ({ edges }) => edges.map(({ node }) => node.id);

  it('page through public games, newest first, while more are opened', async () => {
    const ann = await guest((await serve()).url, 'Ann');
    const open = async (terms) => (await ann.createGame({ mode, ...terms })).game.id;
    const [a, , b, c] = [await open(), await open({ isPrivate: true }), await open(), await open()];
    const started = await open({ houseBots: ['EASY'] });
    const lobby = (after) =>
      ann.ask(
        `query ($after: String) { games(mode: BATTLESHIP, status: INITIALIZED, first: 2, after: $after) { ${PAGE} } }`,
        { after },
      );

    const first = await lobby();
    const d = await open();
    const second = await lobby(first.pageInfo.endCursor);
    expect([ids(first), first.pageInfo.hasNextPage]).toEqual([[c, b], true]);
    expect([ids(second), second.pageInfo.hasNextPage]).toEqual([[a], false]);
    expect(ids(await ann.ask(`{ games { ${PAGE} } }`))).toEqual([d, started, c, b, a]);
  });

  it("show an account's private games only to those with a part in them", async () => {
    const { url } = await serve();
    const { ann, bob, gameId: shared } = await startedGame(url, httpClient, { isPrivate: true });
    await ann.register({ username: 'Ada', password: 'difference engine' });
    const own = (await ann.createGame({ mode, isPrivate: true, watchOnly: true })).game.id;
    const open = (await ann.createGame({ mode })).game.id;
    const seenBy = async (viewer) =>
      ids((await viewer.ask(`{ account(username: "Ada") { games { ${PAGE} } } }`)).games);
    expect(await Promise.all([ann, bob, httpClient(url)].map(seenBy))).toEqual([
      [open, own, shared],
      [open, shared],
      [open],
    ]);
  });

  it('are kept fresh by lobbyUpdated', async () => {
    const ann = await guest((await serve()).url, 'Ann');
    const lobby = ann.watch(
      'subscription { lobbyUpdated(mode: BATTLESHIP) { id host { username } } }',
    );
    await ann.ask('{ now }');
    const { id } = (await ann.quickPlay({ mode })).game;
    expect((await lobby.next()).value.data.lobbyUpdated).toEqual({ id, host: { username: 'Ann' } });
  });
});

it('names the losers: the other player, but nobody at a table that never started', async () => {
  const { ann, bob, gameId } = await startedGame((await serve()).url);
  const waiting = (await ann.createGame({ mode })).game.id;
  await bob.leaveGame({ gameId });
  await ann.leaveGame({ gameId: waiting });
  const losersOf = async (id) =>
    (await ann.ask(`{ game(id: "${id}") { result { losers { username } } } }`)).result.losers;
  expect([await losersOf(gameId), await losersOf(waiting)]).toEqual([[{ username: 'Bob' }], []]);
});

it('tells the time for a turn, where there are turns', async () => {
  const ann = await guest((await serve()).url, 'Ann');
  const query = `mutation ($input: CreateGameInput!) { createGame(input: $input) { game { turnSeconds } } }`;
  const told = async (input) => (await ann.ask(query, { input })).game.turnSeconds;
  for (const mode of ['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO']) {
    expect(await told({ mode, turnSeconds: 77 })).toBe(77);
  }
  expect(await told({ mode: 'TERRITORY' })).toBe(null);
});
