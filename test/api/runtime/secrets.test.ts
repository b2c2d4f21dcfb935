import fc from 'fast-check';
import { expect } from 'vitest';
import { pick } from '../../../api/engine/chance.ts';
import { battleshipBot } from '../../../api/games/battleship/bots/bot.ts';
import { classicFleet, randomFleet } from '../../../api/games/battleship/rules/fleet.ts';
import { cellsOf, legalTargets } from '../../../api/games/battleship/rules/view.ts';
import { ALL_CELLS, anySeed, diceOf, seedOf } from '../../rig/fleets.ts';
import { bots } from '../../rig/games.ts';
import { onBothForms } from '../../rig/runtime.ts';
import { ARSENAL_FLEET, DUTCH_FLEET, ships } from '../../rig/variants.ts';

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
  const isHit = (cell) => (fleet) => fleet.some((ship) => ship.cells.includes(cell));
  const bows = fleets.flatMap((fleet) => fleet.slice(0, 4).map((ship) => ship.cells[0]));
  return ALL_CELLS.filter(
    (cell) => !bows.includes(cell) && (fleets.every(isHit(cell)) || !fleets.some(isHit(cell))),
  );
}

/** What a program that knows no game is shown. */
async function notated(queries, seen) {
  const past = await queries.jsonAt(seen, seen.version - 1);
  return [queries.json(seen), past, queries.text(seen), await queries.legalMoves(seen)];
}

onBothForms(({ it, runtimeRig, isCluster }) => {
  it("looks the same to Ann, her bot and a spectator, wherever Bob's ships lie", async () => {
    let seed;
    const rig = await runtimeRig({ newSeed: () => seed });
    const { ann, bob, queries } = rig;

    async function allThatShows(gameId, viewer) {
      const seen = await rig.see(gameId, viewer);
      const replay = [];
      for (let version = 0; version <= seen.version; version += 3) {
        replay.push(await queries.stateAt(seen, version));
      }
      return {
        game: { ...seen, id: null, code: null },
        cells: seen.state.boards.map((board) => cellsOf(board)),
        legalTargets: legalTargets(seen.state),
        events: await queries.events(seen, 0, 1000),
        replay,
        notated: await notated(queries, seen),
      };
    }

    async function play(bobsFleet, annsTargets) {
      const gameId = await rig.started();
      const answers = [];
      const refused = (error) => ({ code: error.code, message: error.message });
      await rig.place(bob, gameId, { ships: bobsFleet, ready: false });
      answers.push(
        await allThatShows(gameId, ann),
        await rig.fire(ann, gameId, 'A1').catch(refused),
      );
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
      { numRuns: isCluster ? 2 : 12 },
    );
  });

  /** All that Ann, a bot in her seat and a spectator get from a table that Bob has set up. */
  async function annsImpressions(terms, steps) {
    const rig = await runtimeRig({ newSeed: () => seedOf('twins') });
    const { ann, bob } = rig;
    const gameId = await rig.started(terms);
    const impressions = [];
    const refused = ({ code, message }) => ({ code, message });
    for (const [seat, action] of steps) {
      const answer = rig.act(seat === 1 ? ann : bob, gameId, action).then(({ events }) => events);
      if (seat === 1) impressions.push(await answer.catch(refused));
      else await answer;
      for (const viewer of [ann, null]) {
        const seen = await rig.see(gameId, viewer);
        const replay = await rig.queries.stateAt(seen, seen.version - 1);
        impressions.push(
          seen.version,
          seen.deadline,
          seen.state,
          replay,
          await notated(rig.queries, seen),
          await rig.queries.events(seen, 0, 1000),
        );
        if (seen.state.myTurn)
          impressions.push(bots[terms.mode].act(seen.state, 'HARD', diceOf(0)));
      }
    }
    return impressions;
  }

  const placing = (fleet, more) => ({
    type: 'placeShips',
    ships: fleet,
    random: false,
    ready: true,
    ...more,
  });
  const firing = (target, more) => ({ type: 'fire', target, ...more });

  it("in Zeeslag, looks the same wherever Bob's mines wait, and his unseen ships lie", async () => {
    const moved = DUTCH_FLEET.map((ship) =>
      ship.name === 'Van Speijk' ? { ...ship, cells: ['B8', 'C8', 'D8'] } : ship,
    );
    const play = (fleet, draftMines) =>
      annsImpressions({ mode: 'ZEESLAG', zeeslag: { startingTorpedoes: 1 } }, [
        [2, placing(fleet, { mines: draftMines, ready: false })],
        [1, placing(DUTCH_FLEET, { mines: ['B2', 'I9'] })],
        [1, firing('A1')],
        [2, placing(fleet, { mines: ['A1', 'J5'] })],
        [1, firing('E3')],
        [1, { type: 'fireTorpedo', through: 'C1', direction: 'RIGHT' }],
      ]);
    expect(await play(DUTCH_FLEET, ['A1', 'A2'])).toEqual(await play(moved, ['J9', 'E4']));
  });

  it('in Arsenal, looks the same whatever Bob drafts, hides by night or has left to fire', async () => {
    const play = (draft, fleet, ship) =>
      annsImpressions({ mode: 'ARSENAL' }, [
        [2, placing([...ARSENAL_FLEET, ...draft], { ready: false })],
        [2, placing(fleet)],
        [1, firing('A1')],
        [1, placing(ARSENAL_FLEET)],
        [1, firing('J5')],
        [1, firing('J6')],
        [2, firing('E1', { ship, theme: 'NIGHT' })],
        [1, firing('E1', { ship: 1 })],
        [2, { type: 'setFlag', ship: 1, color: 'red' }],
      ]);
    const across = ships('Small A1', 'Medium C1 C2', 'Big E1 E2 E3', 'Small H8');
    const down = ships('Small A1', 'Medium E1 F1', 'Big A9 B9 C9', 'Small C5');
    expect(await play([], across, 1)).toEqual(
      await play(ships('Big H1 H2 H3', 'Small J1'), down, 4),
    );
  });

  it('shows a host who only watches no more than any spectator, but for the code', async () => {
    const rig = await runtimeRig();
    const { id, code } = await rig.create(rig.ann, { watchOnly: true, houseBots: ['EASY'] });
    await rig.lobby.join(rig.bob, { code });
    await rig.place(rig.bob, id);
    expect(await rig.see(id, rig.ann)).toEqual({ ...(await rig.see(id, rig.eve)), code });
    expect((await rig.see(id, rig.eve)).code).toBeNull();
  });

  it('answers a stranger to a private game as if it did not exist', async () => {
    const rig = await runtimeRig();
    const { eve } = rig;
    const { gameId: secret } = await rig.firing({ isPrivate: true });
    const answers = async (gameId) => {
      const calls = [
        rig.see(gameId, eve),
        rig.queries.watch(gameId, eve.id, 999),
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
});
