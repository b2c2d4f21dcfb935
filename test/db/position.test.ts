import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evolve } from '../../api/engine/table/evolve.ts';
import { openTable, rulesOf } from '../../api/engine/table/game.ts';
import { viewGame } from '../../api/engine/table/view.ts';
import { anySeed, diceOf } from '../rig/fleets.ts';
import { runtimeRig } from '../rig/runtime.ts';
import { anyTerms, randomAction } from '../rig/random-play.ts';

it.each(Object.keys(anyTerms))(
  'loads, at any point of a random game of %s and after any restart, what folding its events gives',
  async (mode) => {
    let seed;
    const rig = await runtimeRig({ newSeed: () => seed });
    const { ann, eve } = rig;
    const guests = await Promise.all([1, 2, 3, 4].map((seat) => rig.guest(`Seat ${seat}`)));

    async function check({ game: told }) {
      const loaded = await rig.store.games.load(told.id);
      const events = await rig.store.games.events(told.id, 0, told.version);
      expect(events.reduce(evolve, openTable(loaded.type, loaded.config))).toEqual(loaded);
      expect(viewGame(loaded, told.me?.accountId ?? eve.id)).toEqual(told);
      await rig.time.pass(7);
    }

    async function seatAll({ seats, ...terms }) {
      const { id: gameId } = await rig.create(ann, { ...terms, watchOnly: true });
      await check(await rig.lobby.join(eve, { gameId }));
      await check(await rig.play.leave(eve.id, { gameId }));
      for (const seat of seats)
        await check(await rig.lobby.join(guests[seat - 1], { gameId, seat }));
      if ((await rig.see(gameId)).status !== 'STARTED') await rig.play.start(ann.id, { gameId });
      return gameId;
    }

    await fc.assert(
      fc.asyncProperty(
        anySeed,
        anyTerms[mode],
        fc.integer({ min: 0, max: 400 }),
        async (drawn, terms, patience) => {
          seed = drawn;
          const dice = diceOf(seed);
          const gameId = await seatAll(terms);
          let renewed = null;
          for (let step = 0; ; step++) {
            const game = await rig.store.games.load(gameId);
            if (game.result) return;
            const { seat } = game.players.find((each) =>
              rulesOf(game).expects(game.position, each.seat),
            );
            const mover = guests[seat - 1];
            const action = randomAction(rulesOf(game).view(game.position, seat), dice);
            const update = await (step >= patience
              ? rig.play.leave(mover.id, { gameId })
              : rig.act(mover, gameId, action));
            // A restart moves the deadline without an event, so the fold agrees from the next clock on.
            const isComparable = (await rig.store.games.load(gameId)).clock?.since !== renewed;
            if (isComparable && (step < 8 || dice.below(6) === 0 || update.game.result))
              await check(update);
            if (!update.game.result && dice.below(30) === 0) {
              await rig.restart({ downMs: 60_000 });
              expect((await rig.see(gameId, mover)).state).toEqual(update.game.state);
              renewed = (await rig.store.games.load(gameId)).clock.since;
            }
          }
        },
      ),
      { numRuns: 8 },
    );
  },
);

it('holds a Ludo piece as a row with its square and step', async () => {
  const rig = await runtimeRig();
  const gameId = await rig.started({ mode: 'LUDO', ludo: { seats: 2 } });
  await rig.act(rig.ann, gameId, { type: 'rollDice' });
  await rig.act(rig.ann, gameId, { type: 'move', piece: 'B2', from: null });
  const query = 'select ship, coordinate, step, state from board where player = 1 order by ship';
  expect(rig.sql.prepare(query).raw().all()).toEqual([
    ['B1', '9,3', 0, 'BASE'],
    ['B2', '10,5', 1, 'RING'],
    ['B3', '9,2', 0, 'BASE'],
    ['B4', '10,2', 0, 'BASE'],
  ]);
});

it('can be read in plain SQL', async () => {
  const rig = await runtimeRig();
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
