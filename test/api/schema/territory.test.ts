import { expect, it } from 'vitest';
import { Picture } from '../../rig/arena.ts';
import { httpClient, transports } from '../../rig/clients.ts';
import { HurriedTime } from '../../rig/hurried-time.ts';
import { ARENA_TICKED, FRAME, guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

const mode = 'TERRITORY';

const READ_ROUND = `query ($id: ID!) {
  game(id: $id) {
    status result { reason winner { seat } }
    state { ... on TerritoryState {
      size tickMs respawnTicks hasPowerUps standings { seat area bestShare } keyframe { ${FRAME} }
    } }
    events {
      ... on RunnerEliminated { seat cause bySeat tick share }
      ... on LandCounted { counts { seat area } }
    }
  }
  highScores(first: 100) { account { username kind } share at }
}`;

it.each(transports)('a round is steered and watched to its end over %s', async (_, connect) => {
  const time = new HurriedTime();
  const { url } = await serve({}, { time });
  const ann = await guest(url, 'Ann', connect);
  const territory = { speed: 5, roundSeconds: 5 };
  const gameId = (await ann.createGame({ mode, territory })).game.id;

  const picture = new Picture(100);
  let last, turn;
  for await (const { data } of ann.watch(ARENA_TICKED, { gameId })) {
    picture.add((last = data.arenaTicked));
    const me = last.runners.find(({ seat }) => seat === 1);
    if (last.number === turn?.tick) {
      expect(me.direction).toBe(turn.direction);
      time.hurry();
    }
    if (turn) continue;
    const direction = ['UP', 'DOWN'].includes(me.direction) ? 'LEFT' : 'UP';
    turn = { direction, ...(await ann.steer({ gameId, direction })) };
  }

  const { game, highScores } = (await ann.send(READ_ROUND, { id: gameId })).data;
  const { keyframe, standings, ...terms } = game.state;
  expect(terms).toEqual({ size: 100, tickMs: 64, respawnTicks: 79, hasPowerUps: false });
  expect(Picture.text(new Picture(100).add(keyframe))).toBe(Picture.text(picture));
  const [first, second] = last.runners;
  const winner = first.area === second?.area ? null : { seat: first.seat };
  expect(game.result).toEqual({ reason: 'PLAYED_OUT', winner });
  expect(game.events.at(-2).counts).toEqual(last.runners.map(({ seat, area }) => ({ seat, area })));
  const shares = standings.map(({ bestShare }) => bestShare);
  expect(Object.fromEntries(highScores.map((each) => [each.account.username, each.share]))).toEqual(
    {
      Ann: shares[0],
      MediumBot: Math.max(...shares.slice(1)),
    },
  );
});

it.each([
  ['size', 24, '25 to 500'],
  ['size', 501, '25 to 500'],
  ['bots', -1, '0 to 25'],
  ['bots', 26, '0 to 25'],
  ['speed', 0, '1 to 5'],
  ['speed', 6, '1 to 5'],
  ['roundSeconds', 4, '5 to 3600'],
  ['roundSeconds', 3601, '5 to 3600'],
])('refuses %s: %i with the range', async (name, value, range) => {
  const ann = await guest((await serve()).url, 'Ann');
  await expect(ann.createGame({ mode, territory: { [name]: value } })).rejects.toMatchObject({
    code: 'BAD_INPUT',
    message: `${name} must be from ${range}, not ${value}.`,
  });
});

it('refuses what does not belong in a round, or from this caller', async () => {
  const { url } = await serve();
  const [ann, bob, eve] = await Promise.all(['Ann', 'Bob', 'Eve'].map((name) => guest(url, name)));
  const create = async (terms) => (await ann.createGame({ mode, ...terms })).game.id;
  const [gameId, hidden] = [await create(), await create({ isPrivate: true })];
  const ludo = await create({ mode: 'LUDO', ludo: { seats: 2 }, houseBots: ['EASY'] });
  await bob.joinGame({ gameId });
  await bob.leaveGame({ gameId });
  const steer = (who, id) => who.steer({ gameId: id, direction: 'UP' });
  const watch = (who, id) => who.ask(ARENA_TICKED, { gameId: id });

  for (const [call, code, words] of [
    [() => steer(eve, gameId), 'FORBIDDEN', 'spectators can only watch'],
    [() => steer(bob, gameId), 'FORBIDDEN', 'join it again'],
    [() => steer(eve, hidden), 'NOT_FOUND', 'no game'],
    [() => watch(eve, hidden), 'NOT_FOUND', 'no game'],
    [() => steer(ann, ludo), 'WRONG_MODE', 'a game of Ludo'],
    [() => watch(ann, ludo), 'WRONG_MODE', 'subscribe to gameUpdated'],
    [() => ann.rollDice({ gameId }), 'WRONG_MODE', 'a game of Territory'],
    [() => ann.startGame({ gameId }), 'WRONG_PHASE', 'already started'],
    [() => create({ turnSeconds: 30 }), 'BAD_INPUT', 'roundSeconds'],
    [() => create({ mode: 'LUDO', territory: {} }), 'BAD_INPUT', 'no Territory settings'],
    [() => create({ territory: { bots: 25 }, houseBots: ['EASY'] }), 'GAME_FULL', '25 house bots'],
    [
      () => ann.ask(`{ game(id: "${gameId}") { state(atVersion: 1) { __typename } } }`),
      'WRONG_MODE',
      'no past positions',
    ],
    [() => ann.ask('{ highScores(first: 101) { share } }'), 'TOO_LARGE', 'limit is 100 items'],
    [
      () => httpClient(url).ask(`mutation { steer(input: {gameId: "x", direction: UP}) { tick } }`),
      'UNAUTHENTICATED',
      'needs a token',
    ],
  ]) {
    await expect(call()).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  }
});
