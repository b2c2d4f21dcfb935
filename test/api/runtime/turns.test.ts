import fc from 'fast-check';
import { describe, expect, vi } from 'vitest';
import { anySeed, diceOf } from '../../rig/fleets.ts';
import { onBothForms, onCluster, settle } from '../../rig/runtime.ts';
import { anyTerms, randomAction } from '../../rig/random-play.ts';

/** Reads an account's turns as they come. */
async function turnsOf(rig, { id }) {
  const feed = await rig.turns.watch(id);
  const turns = [];
  void (async () => {
    for await (const turn of feed) turns.push(turn);
  })();
  return {
    /** Those that came since the last call. */
    take: () => settle().then(() => turns.splice(0)),
  };
}

const expected = async (reader) => (await reader.take()).map(({ expects }) => expects);

const EXPECTS = {
  placeShips: 'PLACE_SHIPS',
  fire: 'FIRE',
  fireTorpedo: 'FIRE',
  rollDice: 'ROLL_DICE',
  move: 'MOVE',
};

onBothForms(({ it, runtimeRig, isCluster }) => {
  it.each(Object.keys(anyTerms))(
    'is all that a player of %s needs: one turn for each action that is due, and no other',
    async (mode) => {
      let seed;
      const rig = await runtimeRig({ newSeed: () => seed });
      const guests = await Promise.all([1, 2, 3, 4].map((seat) => rig.guest(`Seat ${seat}`)));
      const readers = await Promise.all(guests.map((each) => turnsOf(rig, each)));
      const taken = async () => (await Promise.all(readers.map((each) => each.take()))).flat();

      const check = async (drawn, { seats, ...terms }) => {
        seed = drawn;
        const dice = diceOf(seed);
        const { id: gameId } = await rig.create(rig.ann, { ...terms, watchOnly: true });
        for (const seat of seats) await rig.lobby.join(guests[seat - 1], { gameId, seat });
        if ((await rig.see(gameId)).status !== 'STARTED')
          await rig.play.start(rig.ann.id, { gameId });
        for (const due = await taken(); due.length > 0; due.push(...(await taken()))) {
          const { game, expects } = due.shift();
          let action;
          do action = randomAction(game.state, dice);
          while (!(action.type in EXPECTS) || action.ready === false);
          expect(EXPECTS[action.type]).toBe(expects);
          await rig.act(guests[game.me.seat - 1], gameId, action);
        }
        expect((await rig.see(gameId)).status).toBe('ENDED');
      };
      await fc.assert(fc.asyncProperty(anySeed, anyTerms[mode], check), {
        numRuns: isCluster ? 1 : 3,
      });
    },
  );

  it('sends the turns that wait when it opens, after a restart too, and none of another player', async () => {
    const rig = await runtimeRig();
    const [{ gameId, first, second }, placing] = [await rig.firing(), await rig.started()];
    await rig.create(first);
    await rig.restart();
    const seen = async (who) =>
      (await (await turnsOf(rig, who)).take()).map(({ game, expects }) => [game.id, expects]);
    // A node also finds its accounts' games by a second query, so their order is not fixed.
    const firsts = await seen(first);
    expect(isCluster ? firsts.toSorted() : firsts).toEqual([
      [gameId, 'FIRE'],
      [placing, 'PLACE_SHIPS'],
    ]);
    expect(await seen(second)).toEqual([[placing, 'PLACE_SHIPS']]);
    expect(await seen(rig.eve)).toEqual([]);
  });

  it("does not repeat a turn for a draft, the other's fleet, or a flag", async () => {
    const rig = await runtimeRig();
    const reader = await turnsOf(rig, rig.ann);
    const gameId = await rig.started({ mode: 'ARSENAL' });
    expect(await expected(reader)).toEqual(['PLACE_SHIPS']);
    await rig.place(rig.ann, gameId, { random: true, ready: false });
    await rig.place(rig.bob, gameId, { random: true });
    expect(await expected(reader)).toEqual([]);
    await rig.place(rig.ann, gameId, { random: true });
    expect(await expected(reader)).toEqual(['FIRE']);
    await rig.act(rig.bob, gameId, { type: 'setFlag', ship: 1, color: '#ffffff' });
    await rig.act(rig.bob, gameId, { type: 'resetGame' });
    expect(await expected(reader)).toEqual([]);
    await rig.act(rig.ann, gameId, { type: 'resetGame' });
    expect(await expected(reader)).toEqual(['PLACE_SHIPS']);
  });

  it('gives a slow reader the game as it stands, and no turn that has gone by', async () => {
    const rig = await runtimeRig();
    const feed = await rig.turns.watch(rig.ann.id);
    const [resigned, placed] = [await rig.started(), await rig.started()];
    await rig.play.leave(rig.bob.id, { gameId: resigned });
    await rig.place(rig.bob, placed);
    const { game } = (await feed.next()).value;
    expect([game.id, game.state.enemyBoard.ready]).toEqual([placed, true]);
  });

  it('believes what it hears while it opens over what it has read', async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    const other = await rig.started();
    await rig.restart();
    // The read of one game is done, and that of the other lags behind a move in the first.
    const { load } = rig.store.games;
    vi.spyOn(rig.store.games, 'load').mockImplementation(async (id) => {
      if (id === other) await rig.fire(first, gameId, 'A1');
      return load(id);
    });
    const reader = await turnsOf(rig, first);
    expect(await expected(reader)).toEqual(['PLACE_SHIPS']);
    await rig.fire(second, gameId, 'A1');
    expect(await expected(reader)).toEqual(['FIRE']);
  });

  it('sends a turn again, with its new deadline, when an outage has renewed its clock', async () => {
    const rig = await runtimeRig();
    const { gameId, first } = await rig.firing();
    const reader = await turnsOf(rig, first);
    const [{ game }] = await reader.take();
    await rig.blockWrites();
    await rig.fire(first, gameId, 'A1').catch(() => {});
    await rig.allowWrites();
    await rig.time.pass(90_000);
    expect((await reader.take()).map((turn) => turn.game.deadline)).toEqual([
      game.deadline + 90_000,
    ]);
  });

  describe('in Territory', () => {
    const terms = { mode: 'TERRITORY', territory: { bots: 0, size: 25, roundSeconds: 60 } };

    it('sends STEER at each spawn, and keeps the round going for a reader who never steers', async () => {
      const rig = await runtimeRig();
      const reader = await turnsOf(rig, rig.ann);
      const { id } = await rig.create(rig.ann, terms);
      let turns = 0;
      while (!(await rig.see(id)).result) {
        for (const { expects, game } of await reader.take()) {
          expect([expects, game.state.standings[0].livesLost]).toEqual(['STEER', turns++]);
          expect(rig.worldOf(id).arena.runners).toHaveLength(1);
        }
        await rig.time.pass(500);
      }
      expect(turns).toBeGreaterThanOrEqual(8);
    });

    it('sends a life that is under way at once, and nothing for someone who is out or has left', async () => {
      const rig = await runtimeRig();
      const { id: gameId } = await rig.create(rig.ann, terms);
      const bobs = await turnsOf(rig, rig.bob);
      await rig.lobby.join(rig.bob, { gameId });
      expect(await expected(bobs)).toEqual([]);
      await rig.time.pass(200);
      expect(await expected(bobs)).toEqual(['STEER']);
      expect(await expected(await turnsOf(rig, rig.ann))).toEqual(['STEER']);

      await rig.play.leave(rig.bob.id, { gameId });
      await rig.time.pass(4000);
      expect(await expected(await turnsOf(rig, rig.ann))).toEqual([]);
      await rig.time.pass(4000);
      expect(await expected(bobs)).toEqual([]);
      await rig.lobby.join(rig.bob, { gameId });
      await rig.time.pass(200);
      expect(await expected(bobs)).toEqual(['STEER']);
    });
  });
});

onCluster(({ it, runtimeRig }) => {
  it('with every message lost, sends each turn after one poll, and once', async () => {
    const rig = await runtimeRig();
    rig.network.loses = () => true;
    const reader = await turnsOf(rig, rig.ann);
    const after = (ms) => rig.time.pass(ms).then(() => expected(reader));
    await settle();
    const gameId = await rig.started({ mode: 'LUDO', ludo: { seats: 2 } });
    expect([await after(0), await after(rig.pollMs)]).toEqual([[], ['ROLL_DICE']]);
    await rig.act(rig.ann, gameId, { type: 'rollDice' });
    expect([await after(0), await after(rig.pollMs)]).toEqual([[], ['MOVE']]);
    expect(await after(rig.pollMs)).toEqual([]);
  });
});
