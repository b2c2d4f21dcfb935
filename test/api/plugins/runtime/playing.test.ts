import { createHmac } from 'node:crypto';
import { expect } from 'vitest';
import { gather } from '../../../rig/nodes.ts';
import { countTo } from '../../../rig/operations.ts';
import { CONNECT_FOUR, countGame, LIARS_DICE, SEALED_BIDS } from '../../../rig/plugin-games.ts';
import { StillTime } from '../../../rig/runtime.ts';
import {
  byPlay,
  clientAt,
  codeOf,
  FOLLOW,
  onBothForms,
  onSqlite,
  playersAt,
  playSeat,
  seated,
} from './clients.ts';

const drop = (client, gameId, column, more) =>
  client.call('connectFourDrop', { gameId, column, ...more });

const typed =
  (prefix) =>
  (client, gameId, { move, input }) =>
    client.call(prefix + move[0].toUpperCase() + move.slice(1), { gameId, ...input });

const leaderboard = (client, mode) =>
  client.ask(`{ leaderboard(mode: ${mode}) { account { username } games wins rating } }`);

/** The draws of docs/api.md, without the server's code, for up to 256 choices. */
function drawsOf(seed, label) {
  const block = (text) => [...createHmac('sha256', Buffer.from(seed, 'hex')).update(text).digest()];
  const bytes = [...block(label), ...block(`${label}/1`)];
  return (choices) => {
    while (bytes[0] >= 256 - (256 % choices)) bytes.shift();
    return bytes.shift() % choices;
  };
}

onBothForms((it) => {
  it('plays both examples to the end, by play and by their own mutations', async ({ start }) => {
    const site = await start([CONNECT_FOUR, LIARS_DICE]);
    const [ann, bob, cy] = await playersAt(site, ['Ann', 'Bob', 'Cyd']);
    const dice = { mode: 'LIARS_DICE', seats: 4, settings: { dice: 1 }, houseBots: ['MEDIUM'] };
    for (const [players, terms, send] of [
      [[ann, bob], { mode: 'CONNECT_FOUR' }, byPlay],
      [[ann, bob], { mode: 'CONNECT_FOUR' }, typed('connectFour')],
      [[ann, bob, cy], dice, byPlay],
      [[ann, bob, cy], dice, typed('liarsDice')],
    ]) {
      const id = await seated(players, terms);
      const watched = gather(clientAt(site.url()).watch(FOLLOW, { id }));
      const [game] = await Promise.all(players.map((each) => playSeat(each, id, send)));
      await watched.ended;
      expect(game).toMatchObject({ result: { reason: 'PLAYED_OUT' }, isRated: !terms.settings });
      const versions = watched.flatMap(({ events }) => events.map(({ version }) => version));
      expect(versions).toEqual(countTo(game.version));
    }
    expect(site.errors()).toEqual([]);
  });

  it('has quick play, retries, a rating, a replay and a rematch', async ({ start }) => {
    const [ann, bob] = await playersAt(await start([CONNECT_FOUR]));
    const { id } = (await ann.call('quickPlay', { mode: 'CONNECT_FOUR' })).game;
    const { game } = await bob.call('quickPlay', { mode: 'CONNECT_FOUR' });
    expect(game).toMatchObject({ id, status: 'STARTED', legalMoves: [] });

    const once = () => drop(ann, id, 0, { requestId: 'first' });
    const [first, again] = await Promise.all([once(), once()]);
    expect(again.events).toEqual(first.events);
    expect(first.events).toMatchObject([{ seat: 1, name: 'drop', input: { column: 0 } }]);
    expect(await codeOf(drop(ann, id, 1, { requestId: 'first' }))).toBe('REQUEST_ID_REUSED');
    expect(await codeOf(drop(ann, id, 1))).toBe('NOT_YOUR_TURN');
    expect(await codeOf(drop(bob, id, 7))).toBe('BAD_INPUT');
    expect(await codeOf(drop(bob, id, 1, { expectedVersion: 1 }))).toBe('STALE_VERSION');
    for (const turn of countTo(6)) await drop([ann, bob][turn % 2], id, turn % 2);

    const over = await bob.look(id, `text result { winner { seat } } view(atVersion: 5)`);
    expect(over.result.winner.seat).toBe(1);
    expect(over.text.split('\n').slice(2, 4)).toEqual(['1 . . . . . .', '1 2 . . . . .']);
    expect(over.view.columns).toEqual([[1], [2], [], [], [], [], []]);
    expect(await leaderboard(bob, 'CONNECT_FOUR')).toMatchObject([
      { account: { username: 'Ann' }, games: 1, wins: 1 },
      { account: { username: 'Bob' }, games: 1, wins: 0 },
    ]);
    await bob.call('rematch', { gameId: id });
    const { game: next } = await ann.call('rematch', { gameId: id });
    expect([next.status, next.view.columns.flat()]).toEqual(['STARTED', []]);
  });

  it('starts by the host, by a house bot, and at once for one player', async ({ start }) => {
    const site = await start([SEALED_BIDS, countGame({ players: '1' }).file]);
    const [ann, bob] = await playersAt(site);
    const gameId = await seated([ann], { mode: 'SEALED_BIDS' });
    expect(await ann.look(gameId)).toMatchObject({ view: {}, legalMoves: [] });
    expect(await codeOf(ann.call('startGame', { gameId }))).toBe('WRONG_PHASE');
    await bob.call('joinGame', { gameId, seat: 3 });
    expect((await ann.call('startGame', { gameId })).game.state.toAct).toEqual([1, 3]);

    const other = await seated([ann], { mode: 'SEALED_BIDS', seats: 2 });
    await ann.call('addHouseBot', { gameId: other, level: 'MEDIUM' });
    expect((await playSeat(ann, other)).result.scores).toHaveLength(2);

    const { game } = await ann.call('quickPlay', { mode: 'COUNT' });
    expect(await playSeat(ann, game.id)).toMatchObject({ status: 'ENDED', isRated: false });
  });

  it('rates a draw, scores below 0, and one of three who leaves', async ({ start }) => {
    const scores = '{ scores: { 1: -2.5, 2: -1e12, 3: -0.5 } }';
    const three = { players: '3', result: `({ count }) => (count ? ${scores} : null)` };
    const changes = [{}, { ...three, name: `'below'` }, { players: '3', name: `'left'` }];
    const site = await start(changes.map((each) => countGame(each).file));
    const players = await playersAt(site, ['Ann', 'Bob', 'Cyd']);
    const [ann, bob] = players;
    const ratings = async (mode) =>
      Object.fromEntries((await leaderboard(bob, mode)).map((row) => [row.account.username, row]));

    const drawn = await seated([ann, bob], { mode: 'COUNT' });
    const [{ result }] = await Promise.all([playSeat(ann, drawn), playSeat(bob, drawn)]);
    expect(result).toEqual({ reason: 'PLAYED_OUT', isDraw: true, winner: null, scores: [] });
    const even = await ratings('COUNT');
    expect(even.Ann).toMatchObject({ games: 1, wins: 0, rating: even.Bob.rating });

    const { game } = await byPlay(ann, await seated(players, { mode: 'BELOW' }), { move: 'add' });
    expect(game.result.scores.map(({ score }) => score)).toEqual([-2.5, -1e12, -0.5]);
    expect(Object.keys(await ratings('BELOW'))).toEqual(['Cyd', 'Ann', 'Bob']);

    const gameId = await seated(players, { mode: 'LEFT' });
    for (const each of players) await byPlay(each, gameId, { move: 'add' });
    await bob.call('leaveGame', { gameId });
    const { Ann, Bob, Cyd } = await ratings('LEFT');
    expect(Ann).toMatchObject({ wins: 0, rating: Cyd.rating });
    expect(Bob.rating).toBeLessThan(Ann.rating);
  });

  it('sends each simultaneous turn to myTurns once', async ({ start }) => {
    const players = await playersAt(await start([SEALED_BIDS]), ['Ann', 'Bob', 'Cyd']);
    const TURNS = 'subscription { myTurns { expects game { view } } }';
    const heard = players.map((each) => gather(each.watch(TURNS)));
    const id = await seated(players, { mode: 'SEALED_BIDS', seats: 3 });
    const rounds = () => heard.map((turns) => turns.map(({ game }) => game.view.round));
    for (const round of [0, 1, 2]) {
      await expect.poll(rounds).toEqual(players.map(() => countTo(round, 0)));
      for (const each of players) await byPlay(each, id, { move: 'fold' });
    }
    expect(rounds()).toEqual(players.map(() => [0, 1, 2]));
    expect(heard[0][0].expects).toBe('PLAY');
  });

  it('draws its chance from the seed, as the manual says', async ({ start }) => {
    const [ann, bob] = await playersAt(await start([SEALED_BIDS]));
    const id = await seated([ann, bob], { mode: 'SEALED_BIDS', seats: 2 });
    const [{ fairness }] = await Promise.all([playSeat(ann, id), playSeat(bob, id)]);
    const draw = drawsOf(fairness.seed, 'setup');
    const shuffled = (left = countTo(9)) =>
      countTo(9).map(() => left.splice(draw(left.length), 1)[0]);
    for (const [index, client] of [ann, bob].entries()) {
      const { view } = await client.look(id, 'view(atVersion: 3)');
      expect(view.players[index].hand).toEqual(shuffled().slice(0, 3));
    }
    const prizes = [draw, ...[2, 4, 6].map((move) => drawsOf(fairness.seed, `move:${move}`))];
    for (const [round, next] of prizes.entries()) {
      const { view } = await ann.look(id, `view(atVersion: ${3 + 2 * round})`);
      expect(view.prize).toBe(next(10) - 4);
    }
  });

  it('keeps any text, the order of keys, and replays after the rules are edited', async ({
    start,
  }) => {
    const ODD = String.raw`'\0 \x01 \x010041 \ud800 \udc00 \\u0000 😀'`;
    const odd = '\0 \x01 \x010041 \ud800 \udc00 \\u0000 😀';
    const keys = {
      setup: `() => ({ count: 0, zz: ${ODD}, a: 1e-7 })`,
      input: 'z.object({ text: z.string() })',
      legal: `() => [{ text: ${ODD} }]`,
    };
    const play = '(state, { text }) => { state[text] = text + state.count++; }';
    const site = await start([countGame({ ...keys, play }).file]);
    const [ann, bob] = await playersAt(site);
    const id = await seated([ann, bob], { mode: 'COUNT' });
    for (const each of [ann, bob]) await byPlay(each, id, { move: 'add', input: { text: odd } });
    const REPLAY = 'view first: view(atVersion: 4) events { ... on MovePlayed { input } }';
    const before = await ann.look(id, REPLAY);
    expect(before.first).toEqual({ count: 1, zz: odd, a: 1e-7, [odd]: `${odd}0` });
    await site.close();

    const edited = countGame({ setup: '() => ({})', play: '(state) => { state.count += 10; }' });
    const again = clientAt((await start([edited.file])).url(), ann.token);
    expect(JSON.stringify(await again.look(id, REPLAY))).toBe(JSON.stringify(before));
    expect((await byPlay(again, id, { move: 'add' })).game.view.count).toBe(12);
  });

  it('ends a simultaneous turn on time, against the one who did not move', async ({ start }) => {
    const [ann, bob] = await playersAt(
      await start([
        countGame({
          turnSeconds: '2',
          toAct: '({ count }) => [[2], [1, 2], [2]][count]',
        }).file,
      ]),
    );
    const id = await seated([ann, bob], { mode: 'COUNT' });
    await byPlay(bob, id, { move: 'add' });
    expect(await playSeat(ann, id)).toMatchObject({
      result: { reason: 'TIMED_OUT', winner: { seat: 1 } },
    });
    expect(await leaderboard(ann, 'COUNT')).toMatchObject([{ wins: 1 }, { games: 1, wins: 0 }]);
  });
});

onSqlite('counts in the metrics, and is held to the limits', async ({ start }) => {
  const limits = { accountTables: 1, gameEvents: 5 };
  const options = { publicMetrics: true, rateLimits: true, limits, time: new StillTime() };
  const site = await start([CONNECT_FOUR], options);
  const [ann, bob] = await playersAt(site);
  const id = await seated([ann, bob], { mode: 'CONNECT_FOUR' });
  expect(await codeOf(seated([ann], { mode: 'CONNECT_FOUR' }))).toBe('RATE_LIMITED');
  await drop(ann, id, 0);
  const metrics = await (await fetch(`${site.url()}/metrics`)).text();
  expect(metrics).toContain('wardroom_games{mode="CONNECT_FOUR"} 1');
  expect(metrics).toContain('wardroom_actions_total{mode="CONNECT_FOUR"} 3');
  await drop(bob, id, 0);
  await codeOf(drop(ann, id, 0));
  await expect
    .poll(async () => (await ann.look(id)).result?.reason, { timeout: 2000 })
    .toBe('ABANDONED');
});
