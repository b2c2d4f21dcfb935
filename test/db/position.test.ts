import fc from 'fast-check';
import { expect, it } from 'vitest';
import { legalTargets } from '../../api/games/battleship/view.ts';
import { pick } from '../../api/games/chance.ts';
import { evolve } from '../../api/games/table/evolve.ts';
import { openTable } from '../../api/games/table/game.ts';
import { viewGame } from '../../api/games/table/view.ts';
import { anySeed, diceOf } from '../rig/fleets.ts';
import { hallRig } from '../rig/hall.ts';

it('loads, at any point of a random game, what folding its events gives', async () => {
  let seed;
  const rig = await hallRig({ newSeed: () => seed });
  const { ann, bob, eve } = rig;

  async function check({ game: told }) {
    const loaded = await rig.store.games.load(told.id);
    const events = await rig.store.games.events(told.id, 0, 1000);
    expect(events.reduce(evolve, openTable(loaded.charter))).toEqual(loaded);
    expect(viewGame(loaded, told.me?.accountId ?? eve.id)).toEqual(told);
    await rig.time.pass(7);
  }

  await fc.assert(
    fc.asyncProperty(anySeed, fc.nat(3), fc.nat(260), async (drawn, drafts, shots) => {
      seed = drawn;
      const dice = diceOf(seed);
      const { id: gameId } = await rig.create(ann, { watchOnly: true });
      await check(await rig.lobby.join(eve, { gameId }));
      await check(await rig.play.leave(eve.id, { gameId }));
      await check(await rig.lobby.join(bob, { gameId, seat: pick(dice, [1, 2]) }));
      await check(await rig.lobby.join(ann, { gameId }));
      for (let draft = 0; draft < drafts; draft++) {
        await check(
          await rig.place(pick(dice, [ann, bob]), gameId, { random: true, ready: false }),
        );
      }
      for (const each of [ann, bob]) await check(await rig.place(each, gameId, { random: true }));
      for (let shot = 0; ; shot++) {
        const { playerTurn } = await rig.see(gameId);
        if (!playerTurn) return;
        const mover = { id: playerTurn.accountId };
        if (shot === shots) return check(await rig.play.leave(mover.id, { gameId }));
        const target = pick(dice, legalTargets((await rig.see(gameId, mover)).state));
        const update = await rig.fire(mover, gameId, target);
        if (shot % 9 === 0 || update.game.result) await check(update);
      }
    }),
    { numRuns: 15, examples: [['0'.repeat(64), 2, 260]] },
  );
});

it('can be read in plain SQL', async () => {
  const rig = await hallRig();
  const { gameId, first, second } = await rig.firing();
  for (const [mine, theirs] of [
    ['E1', 'J1'],
    ['E2', 'J2'],
    ['A1', 'J3'],
    ['J10', 'J4'],
  ]) {
    await rig.fire(first, gameId, mine, { requestId: `at ${mine}` });
    await rig.fire(second, gameId, theirs);
  }
  const rows = (query, ...values) =>
    rig.sql
      .prepare(query)
      .raw()
      .all(...values);

  expect(
    rows(
      `select coordinate, ship, state from board
       join players on players.game = board.game and player_number = player
       where username = ? and (state != 'SHIP' or coordinate = 'A2') order by coordinate`,
      second.username,
    ),
  ).toEqual([
    ['A1', 'Carrier', 'HIT'],
    ['A2', 'Carrier', 'SHIP'],
    ['E1', 'Destroyer', 'SUNK'],
    ['E2', 'Destroyer', 'SUNK'],
    ['J10', null, 'MISS'],
  ]);
  expect(
    rows(`select status, username, result, version from game_status
          join players on game = id and player_number = player_turn`),
  ).toEqual([['STARTED', first.username, null, 13]]);
  expect(rows('select type, request_id from events where version = 6')).toEqual([
    ['ShotFired', 'at E1'],
  ]);
});
