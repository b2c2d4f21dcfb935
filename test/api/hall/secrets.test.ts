import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battleshipBot } from '../../../api/bots/battleship.ts';
import { classicFleet, randomFleet } from '../../../api/games/battleship/fleet.ts';
import { cellsOf, legalTargets } from '../../../api/games/battleship/view.ts';
import { pick } from '../../../api/games/chance.ts';
import { ALL_CELLS, anySeed, diceOf } from '../../rig/fleets.ts';
import { hallRig } from '../../rig/hall.ts';

/** Two fleets that share their Destroyer and differ in the rest. */
function twinFleets(dice) {
  const one = randomFleet(classicFleet, 10, dice);
  for (;;) {
    const other = [...randomFleet(classicFleet.slice(0, 4), 10, dice), one[4]];
    if (new Set(other.flatMap((ship) => ship.cells)).size === 17) return [one, other];
  }
}

/** Cells where a shot does the same to both fleets: their bows are spared, so only Destroyers sink. */
function alikeCells(fleets) {
  const isHit = (cell) => (ships) => ships.some((ship) => ship.cells.includes(cell));
  const bows = fleets.flatMap((ships) => ships.slice(0, 4).map((ship) => ship.cells[0]));
  return ALL_CELLS.filter(
    (cell) => !bows.includes(cell) && (fleets.every(isHit(cell)) || !fleets.some(isHit(cell))),
  );
}

it("looks the same to Ann, her bot and a spectator, wherever Bob's ships lie", async () => {
  let seed;
  const rig = await hallRig({ newSeed: () => seed });
  const { ann, bob, gallery } = rig;

  async function allThatShows(gameId, viewer) {
    const seen = await rig.see(gameId, viewer);
    const replay = [];
    for (let version = 0; version <= seen.version; version += 3) {
      replay.push(await gallery.stateAt(seen, version));
    }
    return {
      game: { ...seen, id: null, code: null },
      cells: seen.state.boards.map((board) => cellsOf(board)),
      legalTargets: legalTargets(seen.state),
      events: await gallery.events(seen, 0, 1000),
      replay,
    };
  }

  async function play(bobsFleet, annsTargets) {
    const gameId = await rig.started();
    const answers = [];
    const refused = (error) => ({ code: error.code, message: error.message });
    await rig.place(bob, gameId, { ships: bobsFleet, ready: false });
    answers.push(await allThatShows(gameId, ann), await rig.fire(ann, gameId, 'A1').catch(refused));
    await rig.place(bob, gameId, { ships: bobsFleet });
    await rig.place(ann, gameId);
    const bobsTargets = ALL_CELLS.toReversed();
    for (const target of annsTargets) {
      if ((await rig.see(gameId)).playerTurn.seat === 2) {
        answers.push(await rig.fire(ann, gameId, target).catch(refused));
        await rig.fire(bob, gameId, bobsTargets.shift());
      }
      const { state } = await rig.see(gameId, ann);
      answers.push(battleshipBot.act(state, 'HARD', diceOf(seed)));
      answers.push(await rig.fire(ann, gameId, target).then(({ events }) => events, refused));
    }
    return [answers, await allThatShows(gameId, ann), await allThatShows(gameId, null)];
  }

  await fc.assert(
    fc.asyncProperty(anySeed, async (drawn) => {
      seed = drawn;
      const dice = diceOf(seed);
      const fleets = twinFleets(dice);
      const alike = alikeCells(fleets);
      const hits = fleets[0].flatMap((ship) => ship.cells).filter((cell) => alike.includes(cell));
      const targets = [...hits, ...Array.from({ length: 15 }, () => pick(dice, alike))];
      expect(await play(fleets[0], targets)).toEqual(await play(fleets[1], targets));
    }),
    { numRuns: 12 },
  );
});

it('shows a host who only watches no more than any spectator, but for the code', async () => {
  const rig = await hallRig();
  const { id, code } = await rig.create(rig.ann, { watchOnly: true, houseBots: ['EASY'] });
  await rig.lobby.join(rig.bob, { code });
  await rig.place(rig.bob, id);
  expect(await rig.see(id, rig.ann)).toEqual({ ...(await rig.see(id, rig.eve)), code });
  expect((await rig.see(id, rig.eve)).code).toBeNull();
});

it('answers a stranger to a private game as if it did not exist', async () => {
  const rig = await hallRig();
  const { eve } = rig;
  const { gameId: secret } = await rig.firing({ isPrivate: true });
  const answers = async (gameId) => {
    const calls = [
      rig.see(gameId, eve),
      rig.gallery.watch(gameId, eve.id, 999),
      rig.lobby.join(eve, { gameId }),
      rig.lobby.rematch(eve, { gameId }),
      rig.play.addHouseBot(eve.id, { gameId, level: 'EASY' }),
      rig.play.start(eve.id, { gameId }),
      rig.play.leave(eve.id, { gameId, expectedVersion: 0 }),
      rig.fire(eve, gameId, 'A1'),
    ];
    const told = ({ code, message }) => `${code} ${message.replace(gameId, 'ID')}`;
    return Promise.all(calls.map((call) => call.catch(told)));
  };
  const ofNothing = await answers('0'.repeat(16));
  expect(ofNothing.slice(0, 2)).toEqual([null, expect.stringMatching(/^NOT_FOUND/)]);
  expect(await answers(secret)).toEqual(ofNothing);
});
