import { expect, it as plainIt } from 'vitest';
import { limitsWith } from '../../../../api/limits/limits.ts';
import { onBothInstallations } from '../../../rig/installations.ts';
import { at, gather, outcomeOf } from '../../../rig/nodes.ts';
import { ARENA_TICKED, countTo, guest, playOut } from '../../../rig/operations.ts';

async function inTurn(count, call) {
  const outcomes = [];
  for (const number of countTo(count)) outcomes.push(await outcomeOf(call(number)));
  return outcomes;
}

const THREE_OF_FIVE = ['OK', 'OK', 'OK', 'RATE_LIMITED', 'RATE_LIMITED'];

onBothInstallations((it) => {
  /** Ann, at each of the two nodes. */
  async function annOn(install, limits) {
    const { nodes, sql } = await install({ limits });
    const ann = await guest(nodes[0].url, 'Ann');
    const rows = async (table) => Number((await sql(`select count(*) as n from ${table}`))[0].n);
    return { nodes, ann, anns: [ann, at(nodes[1], ann)], rows };
  }

  it.for(['rejoins', 'accountRejoins'])(
    '%s bounds the rows of calls that change nothing, and spares retries',
    async (name, { install }) => {
      const { ann, anns, rows } = await annOn(install, { [name]: 3 });
      const { id: gameId } = (await ann.createGame({ mode: 'LUDO' })).game;
      const again = (number) =>
        number % 2 === 0
          ? anns[0].joinGame({ gameId, requestId: `${number}` })
          : anns[1].quickPlay({ mode: 'LUDO', requestId: `${number}` });
      expect([await inTurn(5, again), await rows('requests')]).toEqual([THREE_OF_FIVE, 3]);
      expect(await inTurn(2, again)).toEqual(['OK', 'OK']);
      expect(await outcomeOf(ann.joinGame({ gameId }))).toBe('OK');
    },
  );

  it('they are bounded in a finished game and its rematch too', async ({ install }) => {
    const { ann, rows } = await annOn(install, { accountRejoins: 3 });
    const { id: gameId } = (await ann.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] })).game;
    await ann.leaveGame({ gameId });
    await ann.rematch({ gameId });
    const again = (n) => ann[n % 2 ? 'joinGame' : 'rematch']({ gameId, requestId: `${n}` });
    expect([await inTurn(5, again), await rows('requests')]).toEqual([THREE_OF_FIVE, 3]);
  });

  it('asking for level 2 again counts as a flag does', async ({ install }) => {
    const { nodes, ann } = await annOn(install, { asides: 3 });
    const bob = await guest(nodes[1].url, 'Bob');
    const { id: gameId } = (await ann.createGame({ mode: 'ARSENAL' })).game;
    await bob.joinGame({ gameId });
    for (const each of [ann, bob]) await each.placeShips({ gameId, random: true });
    const outcomes = await inTurn(4, (n) => ann.resetGame({ gameId, requestId: `${n}` }));
    expect(outcomes).toEqual(['OK', 'OK', 'OK', 'TOO_LARGE']);
  });

  it.for(['openings', 'unplayed', 'accountUnplayed'])(
    '%s bounds the tables that are opened and left',
    async (name, { install }) => {
      const { anns, rows } = await annOn(install, { [name]: 3 });
      const openAndLeave = async (number) => {
        const { game } = await anns[number % 2].createGame({ mode: 'LUDO' });
        await anns[0].leaveGame({ gameId: game.id });
      };
      expect([await inTurn(5, openAndLeave), await rows('game_status')]).toEqual([
        THREE_OF_FIVE,
        3,
      ]);
    },
  );

  it('neither a game that was played out nor a retry counts as abandoned', async ({ install }) => {
    const { ann } = await annOn(install, { accountUnplayed: 2 });
    for (const requestId of ['a', 'b', 'c']) {
      const terms = { mode: 'ARSENAL', houseBots: ['HARD', 'HARD'], watchOnly: true, requestId };
      const { game } = await ann.createGame(terms);
      expect((await ann.createGame(terms)).game.id).toBe(game.id);
      await playOut(ann, game.id);
    }
  });

  it('a game that reaches the limit on events is abandoned', async ({ install }) => {
    const { ann } = await annOn(install, { gameEvents: 20 });
    const terms = { mode: 'BATTLESHIP', houseBots: ['EASY', 'EASY'], watchOnly: true };
    const updates = await playOut(ann, (await ann.createGame(terms)).game.id);
    expect(updates.at(-1).game).toMatchObject({ version: 21, result: { reason: 'ABANDONED' } });
  });

  it.for([
    ['a round that is still watched', { mode: 'TERRITORY' }, 'leave one of your own'],
    [
      'a round that one only watches',
      { mode: 'TERRITORY', watchOnly: true },
      'leave one of your own',
    ],
    ['a table', { mode: 'LUDO' }, 'finish or leave one of them'],
  ])(
    'leaving %s, as the refusal advises, makes room at once',
    async ([, terms, advice], { install }) => {
      const { anns } = await annOn(install, { accountRounds: 1, accountTables: 1 });
      const { id: gameId } = (await anns[0].createGame(terms)).game;
      if (terms.mode === 'TERRITORY') gather(anns[0].watch(ARENA_TICKED, { gameId }));
      await expect(anns[0].createGame(terms)).rejects.toThrow(advice);
      await anns[1].leaveGame({ gameId });
      expect(await outcomeOf(anns[0].createGame(terms))).toBe('OK');
    },
  );
});

plainIt('a limit that is raised takes along those that would stand in its way', () => {
  expect(
    limitsWith({ sockets: 1500, addressMessages: 100, accountTables: 400 }, true),
  ).toMatchObject({
    connections: 30_000,
    addressConnections: 3000,
    addressOperations: 15_000,
    addressMessages: 100,
    accountUnplayed: 1000,
  });
  expect(limitsWith({ sockets: 5 }, true)).toEqual({ ...limitsWith({}, true), sockets: 5 });
});
