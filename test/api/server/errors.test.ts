import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { battleshipRules as battleship } from '../../../api/games/battleship/rules/rules.ts';
import { transports } from '../../rig/clients.ts';
import { countTo, firingGame, mutations, READ_GAME } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

describe.each(transports)('over %s', (_, connect) => {
  it('a fault goes to the log, and the client learns only that there was one', async () => {
    const { url, logged } = await serve();
    const { first, gameId } = await firingGame(url, connect);
    vi.stubEnv('NODE_ENV', 'development');
    onTestFinished(() => vi.unstubAllEnvs());
    vi.spyOn(battleship, 'decide').mockImplementationOnce(() => {
      throw new Error('the Carrier is at A1');
    });
    const { errors } = await first.send(mutations.fire, { input: { gameId, target: 'A1' } });
    expect(errors).toEqual([
      {
        message: 'Something went wrong in the server; its log has the details.',
        locations: [{ line: 1, column: mutations.fire.indexOf('fire(') + 1 }],
        path: ['fire'],
        extensions: { code: 'INTERNAL' },
      },
    ]);
    expect(logged.join()).toContain('the Carrier is at A1');
    await expect.poll(async () => (await first.game(gameId)).status).toBe('ABORTED');
  });

  it('a failed commit is UNAVAILABLE', async () => {
    const { url, database } = await serve();
    const { first, gameId } = await firingGame(url, connect);
    const other = new Database(database).exec('begin immediate');
    await expect(first.fire({ gameId, target: 'A1' })).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: 'The database is not available; try again in a moment.',
    });
    other.close();
    expect((await first.fire({ gameId, target: 'A1' })).game.version).toBe(6);
  });

  it('an operation answers the same before and after it is compiled', async () => {
    const { first, second, gameId } = await firingGame((await serve()).url, connect);
    await first.fire({ gameId, target: 'A1' });
    for (const [query, variables] of [
      [READ_GAME, { id: gameId }],
      [mutations.fire, { input: { gameId, target: 'K1' } }],
      [`${mutations.fire} `, { input: { gameId, target: 'where', extra: 1 } }],
      [
        `mutation ($n: String) { placeShips(input: { gameId: "${gameId}", requestId: $n, ships: { name: "x", cells: "a1" } }) { __typename } }`,
      ],
      [mutations.createGame, { input: { mode: 'BATTLESHIP', houseBots: 'EASY', turnSeconds: 0 } }],
      [`${mutations.createGame} `, { input: { mode: 'BATTLESHIP', turnSeconds: '5' } }],
      [`${mutations.createGame}  `, { input: { mode: 'BATTLESHIP', isPrivate: 1, seat: 1.5 } }],
      [`${mutations.createGame}   `, { input: { mode: 'BATTLESHIP', turnSeconds: 2 ** 31 } }],
      [`${mutations.createGame}    `, { input: { mode: 'toString' } }],
      [`${mutations.joinGame}`, { input: [] }],
      [`${mutations.joinGame} `, { input: { gameId: 7 } }],
      [
        `query ($no: Boolean!) { game(id: "${gameId}") { ...F @include(if: $no) id ... @skip(if: $no) { status me { seat } } } } fragment F on Game { me { color } id }`,
        { no: false },
      ],
      [
        `{ __proto__: game(id: "${gameId}") { constructor: id } a: account(username: "'\\"\`") { id } }`,
      ],
      [`{ game(id: "${gameId}") { id state(atVersion: 99) { __typename } } me { id } }`],
    ]) {
      const answers = [];
      for (const run of countTo(25)) answers[run] = await second.send(query, variables);
      expect.soft(answers[25], query).toEqual(answers[1]);
    }
  });

  it('a refusal stops the mutations after it, however often the operation has run', async () => {
    const { first, gameId } = await firingGame((await serve()).url, connect);
    const both = `mutation ($gameId: ID!) {
      fire(input: { gameId: $gameId, target: "K1" }) { __typename }
      leaveGame(input: { gameId: $gameId }) { __typename }
    }`;
    for (let run = 0; run < 25; run++) await first.send(both, { gameId });
    expect((await first.game(gameId)).status).toBe('STARTED');
  });
});
