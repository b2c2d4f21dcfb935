import Database from 'better-sqlite3';
import { compileQuery } from 'graphql-jit';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { socketClient, transports } from '../../rig/clients.ts';
import { FLEET, withShip } from '../../rig/fleets.ts';
import {
  countTo,
  firingGame,
  GAME_UPDATED,
  guest,
  mutations,
  player,
  startedGame,
} from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

vi.mock('graphql-jit', { spy: true });
afterAll(() => vi.doUnmock('graphql-jit'));

const mode = 'BATTLESHIP';
const password = 'long enough';

/** Tables in each phase, and people with every part in them. */
async function scene(url, connect) {
  const [eve, host] = [await guest(url, 'Eve', connect), await guest(url, 'Host', connect)];
  const firing = await firingGame(url, connect);
  await firing.first.fire({ gameId: firing.gameId, target: 'A1' });
  await firing.second.fire({ gameId: firing.gameId, target: 'A1' });
  const nobody = player(connect(url));
  await nobody.register({ username: 'Ada', password });
  return {
    eve,
    host,
    nobody,
    impostor: player(connect(url, 'f'.repeat(64))),
    waiting: (await host.createGame({ mode })).game.id,
    placing: await startedGame(url, connect),
    firing,
    ...(await variantScene(url, connect)),
  };
}

/** In each, Ann is to act. */
async function variantScene(url, connect) {
  const started = (terms) => startedGame(url, connect, terms);
  const ludo = { mode: 'LUDO', ludo: { seats: 2 } };
  const tables = {
    mining: await started({ mode: 'ZEESLAG' }),
    zeeslag: await started({ mode: 'ZEESLAG', zeeslag: { mines: 0 } }),
    buying: await started({ mode: 'ARSENAL' }),
    arsenal: await started({ mode: 'ARSENAL', turnSeconds: 900 }),
    rolling: await started({ ...ludo, turnSeconds: 900 }),
    moving: await started({ ...ludo, turnSeconds: 900 }),
  };
  for (const { ann, bob, gameId } of [tables.zeeslag, tables.arsenal]) {
    for (const each of [ann, bob]) await each.placeShips({ gameId, random: true });
  }
  const { ann, bob, gameId } = tables.moving;
  for (const [each, piece] of [
    [ann, 'B1'],
    [bob, 'R1'],
  ]) {
    await each.rollDice({ gameId });
    await each.move({ gameId, piece });
  }
  await ann.rollDice({ gameId });
  return tables;
}

const at = (table, mutation, input) => (present) =>
  present[table].ann[mutation]({ gameId: present[table].gameId, ...input });

const place =
  (ships) =>
  ({ placing: { ann, gameId } }) =>
    ann.placeShips({ gameId, ships });
const shoot =
  (input) =>
  ({ firing: { first, gameId } }) =>
    first.fire({ gameId, ...input });
const create =
  (terms) =>
  ({ eve }) =>
    eve.createGame({ mode, ...terms });
const read =
  (fields) =>
  ({ eve, waiting }) =>
    eve.ask(`{ game(id: "${waiting}") { ${fields} } }`);
const subscribe =
  (variables) =>
  async ({ eve }) => {
    const { value } = await eve.watch(GAME_UPDATED, variables).next();
    throw { ...value.errors[0].extensions, message: value.errors[0].message };
  };

// prettier-ignore
const cases = [
  ['ILLEGAL_PLACEMENT', 'F1, G2, H3 is not a straight line', place(withShip('Cruiser', 'F1 G2 H3'))],
  ['ILLEGAL_PLACEMENT', 'F1, F2, G2 is not a straight line', place(withShip('Cruiser', 'F1 F2 G2'))],
  ['ILLEGAL_PLACEMENT', 'F10, G1 is not a straight line', place(withShip('Destroyer', 'F10 G1'))],
  ['ILLEGAL_PLACEMENT', 'has a gap', place(withShip('Destroyer', 'F1 F3'))],
  ['ILLEGAL_PLACEMENT', 'overlaps Carrier at A5', place(withShip('Destroyer', 'A5 A6'))],
  ['ILLEGAL_PLACEMENT', 'takes 3 cells, not 2', place(withShip('Cruiser', 'F1 F2'))],
  ['ILLEGAL_PLACEMENT', 'missing its Carrier', place(FLEET.slice(1))],
  ['ILLEGAL_PLACEMENT', 'one Destroyer too many', place([...FLEET, { name: 'Destroyer', cells: ['J1', 'J2'] }])],
  ['ILLEGAL_PLACEMENT', 'leaves the board at K1', place(withShip('Destroyer', 'J1 K1'))],
  ['BAD_INPUT', 'K1 is off the board', shoot({ target: 'K1' })],
  ['BAD_INPUT', 'A11 is off the board', shoot({ target: 'a11' })],
  ['BAD_INPUT', '"there" is not a cell', shoot({ target: 'there' })],
  ['BAD_INPUT', 'is not a cell', shoot({ target: 7 })],
  ['ALREADY_FIRED', 'already fired at A1', shoot({ target: 'A1' })],
  ['STALE_VERSION', 'at version 7, not 6', shoot({ target: 'A2', expectedVersion: 6 })],
  ['BAD_INPUT', 'requestId has 1 to 128 characters', shoot({ target: 'A2', requestId: '' })],
  ['NOT_FOUND', 'no game "nope"', shoot({ gameId: 'nope', target: 'A2' })],
  ['NOT_FOUND', 'no game "nope"', subscribe({ gameId: 'nope' })],
  ['NOT_YOUR_TURN', 'not your turn', ({ firing: { second, gameId } }) => second.fire({ gameId, target: 'A2' })],
  ['WRONG_PHASE', 'place your ships', ({ placing: { ann, gameId } }) => ann.fire({ gameId, target: 'A1' })],
  ['WRONG_PHASE', 'has not started', ({ host, waiting }) => host.fire({ gameId: waiting, target: 'A1' })],
  ['WRONG_PHASE', 'can no longer be moved', ({ firing: { ann, gameId } }) => ann.placeShips({ gameId, random: true })],
  ['WRONG_PHASE', 'needs 2 players', ({ host, waiting }) => host.startGame({ gameId: waiting })],
  ['WRONG_PHASE', 'already started', ({ placing: { ann, gameId } }) => ann.startGame({ gameId })],
  ['FORBIDDEN', 'no seat in this game', ({ eve, firing: { gameId } }) => eve.fire({ gameId, target: 'A2' })],
  ['FORBIDDEN', 'no seat in this game', ({ eve, firing: { gameId } }) => eve.leaveGame({ gameId })],
  ['FORBIDDEN', 'Only the host', ({ eve, waiting }) => eve.addHouseBot({ gameId: waiting, level: 'EASY' })],
  ['FORBIDDEN', 'Only the host', ({ eve, waiting }) => eve.startGame({ gameId: waiting })],
  ['GAME_FULL', 'All 2 seats are taken', ({ eve, placing: { code } }) => eve.joinGame({ code })],
  ['GAME_FULL', 'fewer house bots', create({ houseBots: ['EASY', 'EASY'] })],
  ['SEAT_TAKEN', 'Seat 1 is taken; choose seat 2', ({ eve, waiting }) => eve.joinGame({ gameId: waiting, seat: 1 })],
  ['BAD_INPUT', 'seat must be from 1 to 2, not 3', create({ seat: 3 })],
  ['BAD_INPUT', 'leave `seat` out', create({ seat: 1, watchOnly: true })],
  ['BAD_INPUT', 'turnSeconds must be from 1 to 86400, not 0', create({ turnSeconds: 0 })],
  ['BAD_INPUT', 'either `gameId` or `code`', ({ eve }) => eve.joinGame({})],
  ['NOT_FOUND', 'No table has the code "333333"', ({ eve }) => eve.joinGame({ code: '333333' })],
  ['NOT_FOUND', 'a code is 6 of', ({ eve }) => eve.joinGame({ code: 'O0O0' })],
  ['NAME_TAKEN', '"ADA" is taken', ({ nobody }) => nobody.register({ username: 'ADA', password })],
  ['NAME_TAKEN', '"ada" is taken', ({ nobody }) => nobody.signInAsGuest({ username: 'ada' })],
  ['NAME_TAKEN', '"easybot" is taken', ({ nobody }) => nobody.signInAsGuest({ username: 'easybot' })],
  ['BAD_INPUT', 'one visible character', ({ nobody }) => nobody.signInAsGuest({ username: ' ' })],
  ['BAD_INPUT', '8 to 256 characters', ({ nobody }) => nobody.register({ username: 'Bea', password: 'short' })],
  ['UNAUTHENTICATED', 'name and password', ({ nobody }) => nobody.signIn({ username: 'Ada', password: 'wrong one' })],
  ['UNAUTHENTICATED', 'name and password', ({ nobody }) => nobody.signIn({ username: 'EasyBot', password })],
  ['UNAUTHENTICATED', 'needs a token', ({ nobody }) => nobody.createGame({ mode })],
  ['UNAUTHENTICATED', 'needs a token', ({ nobody }) => nobody.ask('mutation { signOut }')],
  ['UNAUTHENTICATED', 'token is wrong', ({ impostor, waiting }) => impostor.joinGame({ gameId: waiting })],
  ['UNAUTHENTICATED', 'token is wrong', ({ impostor, waiting }) => impostor.game(waiting)],
  ['BAD_INPUT', 'atVersion must be from 0 to 1, not 2', read('state(atVersion: 2) { __typename }')],
  ['TOO_LARGE', 'limit is 1,000 items', read('events(first: 1001) { version }')],
  ['BAD_INPUT', 'first must be from 0', read('events(first: -1) { version }')],
  ['BAD_INPUT', 'is no cursor', ({ eve }) => eve.ask('{ games(after: "x") { edges { cursor } } }')],
  ['BAD_INPUT', 'Syntax Error', read('id {')],
  ['BAD_INPUT', 'Did you mean "status"', read('staus')],
  ['BAD_INPUT', 'do not skip it', ({ eve }) => eve.ask('subscription { lobbyUpdated @skip(if: true) { id } }')],
  ['BAD_INPUT', 'Set operationName', ({ eve }) => eve.ask('query A { now } query B { now }')],
  ['BAD_INPUT', 'must not be null', ({ eve }) => eve.ask('query ($id: ID = "x") { game(id: $id) { id } }', { id: null })],
  ['BAD_INPUT', 'Battleship takes no Ludo settings', create({ ludo: {} })],
  ['BAD_INPUT', 'Ludo takes no Zeeslag settings', create({ mode: 'LUDO', ludo: {}, zeeslag: { mines: 1 } })],
  ['BAD_INPUT', 'seats must be from 2 to 4, not 5', create({ mode: 'LUDO', ludo: { seats: 5 } })],
  ['BAD_INPUT', 'seat must be from 1 to 4, not 5', create({ mode: 'LUDO', seat: 5 })],
  ['GAME_FULL', '3 players do not fit in 2', create({ mode: 'LUDO', ludo: { seats: 2 }, houseBots: ['EASY', 'HARD'] })],
  ['BAD_INPUT', 'mines must be from 0 to 5, not 6', create({ mode: 'ZEESLAG', zeeslag: { mines: 6 } })],
  ['BAD_INPUT', 'startingTorpedoes must be from 0 to 5', create({ mode: 'ZEESLAG', zeeslag: { startingTorpedoes: -1 } })],
  ['BAD_INPUT', 'torpedoesPerLoss must be from 0 to 3', create({ mode: 'ZEESLAG', zeeslag: { torpedoesPerLoss: 4 } })],
  ['BAD_INPUT', 'size must be 10, 12 or 15, not 11', create({ mode: 'ARSENAL', arsenal: { size: 11, sandbox: true } })],
  ['LOCKED', '12×12 map takes a host with 3', create({ mode: 'ARSENAL', arsenal: { size: 12 } })],
  ['WRONG_MODE', 'Battleship, which has no such move', at('placing', 'rollDice')],
  ['WRONG_MODE', 'Ludo, which has no such move', at('rolling', 'fire', { target: 'A1' })],
  ['WRONG_MODE', 'Arsenal, which has no such move', at('arsenal', 'fireTorpedo', { through: 'A1', direction: 'UP' })],
  ['WRONG_MODE', 'Zeeslag, which has no such move', at('zeeslag', 'resetGame')],
  ['WRONG_MODE', 'Battleship has no use for `mines`', at('placing', 'placeShips', { random: true, mines: ['A1'] })],
  ['WRONG_MODE', 'Zeeslag has no use for `theme`', at('zeeslag', 'fire', { target: 'A1', theme: 'DAY' })],
  ['WRONG_MODE', 'Battleship has no use for `weapon`', shoot({ target: 'A2', weapon: 'ATOMIC' })],
  ['BAD_INPUT', 'send it with fireTorpedo', at('zeeslag', 'fire', { target: 'A1', weapon: 'TORPEDO' })],
  ['WRONG_MODE', 'Arsenal, which has no such move', at('arsenal', 'fire', { target: 'A1', weapon: 'TORPEDO' })],
  ['ILLEGAL_MOVE', 'You have no torpedo', at('zeeslag', 'fireTorpedo', { through: 'A1', direction: 'UP' })],
  ['ILLEGAL_PLACEMENT', 'lays 2 mines at this table, not 1', at('mining', 'placeShips', { random: true, mines: ['A1'] })],
  ['ILLEGAL_PLACEMENT', 'Two mines lie on A1', at('mining', 'placeShips', { random: true, mines: ['A1', '1a'] })],
  ['ILLEGAL_PLACEMENT', 'cost 6 coins', at('buying', 'placeShips', { random: true, buy: ['Big', 'Big'] })],
  ['LOCKED', 'The L ship', at('buying', 'placeShips', { random: true, buy: ['l'] })],
  ['LOCKED', 'The atomic weapon', at('arsenal', 'fire', { target: 'A1', weapon: 'ATOMIC' })],
  ['ILLEGAL_MOVE', 'You have no ship 4', at('arsenal', 'fire', { target: 'A1', ship: 4 })],
  ['BAD_INPUT', '"url(x)" is not a color', at('arsenal', 'setFlag', { ship: 1, color: 'url(x)' })],
  ['BAD_INPUT', '"constructor" is not a color', at('arsenal', 'setFlag', { ship: 1, color: 'constructor' })],
  ['WRONG_PHASE', 'once the firing has begun', at('buying', 'resetGame')],
  ['WRONG_PHASE', 'roll the die first', at('rolling', 'move', { piece: 'B1' })],
  ['WRONG_PHASE', 'You have rolled a', at('moving', 'rollDice')],
  ['NOT_YOUR_TURN', "It is blue's turn", ({ rolling: { bob, gameId } }) => bob.rollDice({ gameId })],
  ['ILLEGAL_MOVE', "R1 is red's", at('moving', 'move', { piece: 'R1' })],
  ['ILLEGAL_MOVE', 'B2 would land on B1', at('moving', 'move', { from: { x: 10, y: 3 } })],
  ['BAD_INPUT', 'No piece is called "B5"', at('moving', 'move', { piece: 'B5' })],
  ['BAD_INPUT', '(0,12) is off the board', at('moving', 'move', { from: { x: 0, y: 12 } })],
  ['BAD_INPUT', 'one of `piece` and `from`', at('moving', 'move')],
  ['BAD_INPUT', 'seat must be from 1 to 4', ({ eve, moving }) => eve.ask(`{ game(id: "${moving.gameId}") { state { ... on LudoState { track(seat: 0) { x } } } } }`)],
  ['TOO_LARGE', 'tokens', read('id '.repeat(5000))],
];

/** Clients that note in `sent` the first variables that each operation was sent with. */
const noting = (connect, sent) => (url, token) => {
  const client = connect(url, token);
  const { send } = client;
  client.send = (query, variables) => {
    if (!sent.has(query)) sent.set(query, variables);
    return send(query, variables);
  };
  return client;
};

/** Repeats each operation until it is compiled. Signing in is left out, since each try hashes. */
async function warmUp(url, sent) {
  const client = socketClient(url, 'dead');
  for (const [query, variables] of sent) {
    if (query === mutations.signIn || query.length > 5000) continue;
    await Promise.all(countTo(20).map(() => client.send(query, variables)));
  }
}

describe.each(transports)('over %s', (_, connect) => {
  it('bad input gets its code and a sentence, changes nothing, and closes no socket', async () => {
    const { url, database, logged } = await serve();
    const sent = new Map();
    const present = await scene(url, noting(connect, sent));
    const sql = new Database(database, { readonly: true });
    onTestFinished(() => sql.close());
    // It moves with every commit of another connection.
    const commits = () => sql.pragma('data_version', { simple: true });
    const before = commits();

    async function tryAll() {
      for (const [code, sentence, call] of cases) {
        await expect(call(present), sentence).rejects.toMatchObject({
          code,
          message: expect.stringContaining(sentence),
        });
      }
    }
    sent.clear();
    compileQuery.mockClear();
    await tryAll();
    await warmUp(url, sent);
    expect(compileQuery.mock.calls.length).toBeGreaterThan(15);
    await tryAll();

    expect(commits()).toBe(before);
    expect(logged).toEqual([]);
    expect(present.eve.closings ?? []).toEqual([]);
    await shoot({ target: 'A2' })(present);
    expect(commits()).not.toBe(before);
  });
});
