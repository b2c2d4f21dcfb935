import { describe, expect, it } from 'vitest';
import { httpClient } from '../../rig/clients.ts';
import { guest, startedGame } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';
import { ARSENAL_FLEET, DUTCH_FLEET } from '../../rig/variants.ts';

const read = async (client, gameId, type, fields) =>
  (await client.ask(`{ game(id: "${gameId}") { state { ... on ${type} { ${fields} } } } }`)).state;

const lastEvent = async (client, gameId, type, fields) =>
  (
    await client.ask(
      `{ game(id: "${gameId}") { events { __typename ... on ${type} { ${fields} } } } }`,
    )
  ).events.findLast(({ __typename }) => __typename === type);

const VARIANT_FIELDS = `level minesPerPlayer arsenal { coins } shipClasses { price }
  myBoard { mines torpedoes arsenal { points } ships { hitPoints ammo flag } }`;

it("answers the variants' fields in Battleship with nothing, and takes their defaults", async () => {
  const { ann, gameId } = await startedGame((await serve()).url);
  await ann.placeShips({ gameId, random: true, mines: [] });
  expect(await read(ann, gameId, 'BattleshipState', VARIANT_FIELDS)).toEqual({
    level: 1,
    minesPerPlayer: 0,
    arsenal: null,
    shipClasses: Array(5).fill({ price: null }),
    myBoard: {
      mines: [],
      torpedoes: 0,
      arsenal: null,
      ships: Array(5).fill({ hitPoints: null, ammo: null, flag: null }),
    },
  });
  await expect(ann.fire({ gameId, target: 'A1', weapon: 'MISSILE' })).rejects.toThrow(
    'Firing starts',
  );
});

it('plays Zeeslag, with names as people type them', async () => {
  const terms = { mode: 'ZEESLAG', zeeslag: { mines: 1, startingTorpedoes: 1 } };
  const { ann, bob, gameId } = await startedGame((await serve()).url, undefined, terms);
  const typed = DUTCH_FLEET.map(({ name, cells }) => ({
    name: ` ${name.toUpperCase().replace(' ', '  ')}`,
    cells,
  }));
  await bob.placeShips({ gameId, ships: typed, mines: ['i 8'] });
  await ann.placeShips({ gameId, ships: DUTCH_FLEET, mines: ['b3'] });
  expect(
    await read(bob, gameId, 'BattleshipState', 'boards { mineReports { target effect damaged } }'),
  ).toEqual({
    boards: [
      { mineReports: [{ target: 'B3', effect: 'EXPLODED', damaged: 'A3' }] },
      { mineReports: [{ target: 'I8', effect: 'DEFUSED', damaged: null }] },
    ],
  });
  const call = { gameId, through: 'J3', direction: 'DOWN', requestId: 'torpedo' };
  expect((await ann.fireTorpedo(call)).events).toEqual((await ann.fireTorpedo(call)).events);
  expect(
    await lastEvent(
      bob,
      gameId,
      'ShotFired',
      'weapon direction outcome damage cells { coordinate }',
    ),
  ).toMatchObject({
    weapon: 'TORPEDO',
    direction: 'DOWN',
    outcome: 'HIT',
    damage: null,
    cells: [{ coordinate: 'B3' }, { coordinate: 'C3' }],
  });
});

it('plays Arsenal, with colors as people type them', async () => {
  const { ann, bob, gameId } = await startedGame((await serve()).url, undefined, {
    mode: 'ARSENAL',
  });
  for (const each of [ann, bob]) await each.placeShips({ gameId, ships: ARSENAL_FLEET });
  await ann.fire({ gameId, target: 'E4', ship: 3 });
  expect(await lastEvent(bob, gameId, 'ShotFired', 'weapon theme damage')).toMatchObject({
    weapon: 'MISSILE',
    theme: 'DAY',
    damage: 1900,
  });
  const flags = [];
  for (const color of ['#FF8800', ' f80 ', 'Dark Red', null]) {
    await ann.setFlag({ gameId, ship: 1, color });
    flags.push(
      (await read(bob, gameId, 'BattleshipState', 'enemyBoard { ships { flag } }')).enemyBoard
        .ships[0].flag,
    );
  }
  expect(flags).toEqual(['#ff8800', '#ff8800', 'darkred', null]);
  for (const each of [ann, bob]) await each.resetGame({ gameId });
  expect(await read(ann, gameId, 'BattleshipState', 'level phase')).toEqual({
    level: 2,
    phase: 'PLACING',
  });
});

it('plays Ludo, and answers a retried roll and move with the first', async () => {
  const { ann, gameId } = await startedGame((await serve()).url, undefined, {
    mode: 'LUDO',
    ludo: { seats: 2 },
  });
  const rolled = await ann.rollDice({ gameId, requestId: 'roll' });
  expect(rolled.game.state).toMatchObject({ dice: rolled.roll.value, legalMoves: { length: 4 } });
  const call = { gameId, from: { x: 9, y: 2 }, requestId: 'move' };
  const { move } = await ann.move(call);
  expect(move).toEqual({ piece: 'B3', toStep: 1, route: [{ x: 10, y: 5 }] });
  expect((await ann.rollDice({ gameId, requestId: 'roll' })).roll).toEqual(rolled.roll);
  expect((await ann.move(call)).move).toEqual(move);
  const { track } = await read(ann, gameId, 'LudoState', 'track(seat: 4) { x y }');
  expect([track.length, track.at(-1)]).toEqual([39, { x: 6, y: 5 }]);
});

describe('unlocks', () => {
  const UNLOCKS = '{ me { unlocks nextUnlocks { winsToGo unlocks } } }';

  async function rivals() {
    const { url } = await serve();
    const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
    async function annWins(terms) {
      const { id: gameId } = (await bob.createGame({ mode: 'ARSENAL', ...terms })).game;
      await ann.joinGame({ gameId });
      await bob.leaveGame({ gameId });
      return gameId;
    }
    return { url, ann, bob, annWins };
  }

  const tableOf = async (client, { game }) =>
    (await read(client, game.id, 'BattleshipState', 'arsenal { unlocks }')).arsenal.unlocks;

  it('come with one, three and five wins in Arsenal', async () => {
    const { ann, bob, annWins } = await rivals();
    const seen = [];
    for (let wins = 0; wins <= 5; wins++, await annWins()) {
      const { unlocks, nextUnlocks } = await ann.ask(UNLOCKS);
      seen.push(`${unlocks} | ${nextUnlocks?.winsToGo} for ${nextUnlocks?.unlocks}`);
    }
    expect(seen).toEqual([
      ' | 1 for ATOMIC',
      'ATOMIC | 2 for MAP_12,L_SHIP',
      'ATOMIC | 1 for MAP_12,L_SHIP',
      'ATOMIC,MAP_12,L_SHIP | 2 for MAP_15,T_SHIP',
      'ATOMIC,MAP_12,L_SHIP | 1 for MAP_15,T_SHIP',
      'ATOMIC,MAP_12,L_SHIP,MAP_15,T_SHIP | undefined for undefined',
    ]);
    expect((await ann.createGame({ mode: 'ARSENAL', arsenal: { size: 15 } })).game.state.size).toBe(
      15,
    );
    expect((await bob.ask(UNLOCKS)).unlocks).toEqual([]);
  });

  it('do not come from a sandbox or another mode', async () => {
    const { ann, annWins } = await rivals();
    await annWins({ arsenal: { sandbox: true } });
    await annWins({ mode: 'ZEESLAG' });
    expect((await ann.ask(UNLOCKS)).unlocks).toEqual([]);
  });

  it("are the host's for both players, and a rematch adds its host's to the last game's", async () => {
    const { ann, bob, annWins } = await rivals();
    const first = await annWins();
    expect(await tableOf(ann, await bob.createGame({ mode: 'ARSENAL' }))).toEqual([]);
    const second = await ann.rematch({ gameId: first });
    expect(await tableOf(bob, await bob.rematch({ gameId: first }))).toEqual(['ATOMIC']);
    await bob.leaveGame({ gameId: second.game.id });
    expect(await tableOf(bob, await bob.rematch({ gameId: second.game.id }))).toEqual(['ATOMIC']);
  });

  it("are all a bot's", async () => {
    const { url } = await rivals();
    const bot = await httpClient(url).ask('{ account(username: "HardBot") { unlocks } }');
    expect(bot.unlocks).toHaveLength(5);
  });
});
