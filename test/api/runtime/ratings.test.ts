import { describe, expect } from 'vitest';
import { onBothForms } from '../../rig/runtime.ts';

onBothForms(({ it, runtimeRig }) => {
  async function ratedRig() {
    const rig = await runtimeRig({ pollMs: 60_000 });
    const [ada, cy] = await Promise.all(['Ada', 'Cy'].map(rig.registered));
    return Object.assign(rig, {
      ada,
      cy,
      /** A game of Battleship in which `movers` have placed their ships. */
      async between(host, other, movers = [host, other]) {
        const { id: gameId, code } = await rig.create(host);
        await rig.lobby.join(other, { code });
        for (const each of movers) await rig.place(each, gameId);
        return gameId;
      },
      roll: (player, gameId) => rig.act(player, gameId, { type: 'rollDice' }),
      resign: async ({ id }, gameId) => (await rig.play.leave(id, { gameId })).game,
      board: async (mode = 'BATTLESHIP') =>
        (await rig.queries.leaderboard(mode, 100)).map(({ accountId, rating, games, wins }) => [
          accountId,
          rating,
          games,
          wins,
        ]),
    });
  }

  it('rates by who plays: no guest, and no two of one owner', async () => {
    const rig = await ratedRig();
    const { ada, cy, ann } = rig;
    const owned = [
      [ada, 'Ada 1'],
      [ada, 'Ada 2'],
      [cy, 'Cy 1'],
      [ann, 'Ann 1'],
    ];
    const [adas, adasOther, cys, guests] = await Promise.all(
      owned.map((each) => rig.botOf(...each)),
    );
    const pairs = [
      [ada, cy, true],
      [adas, cy, true],
      [adas, cys, true],
      [guests, adas, true],
      [ada, ann, false],
      [ann, guests, false],
      [ada, adas, false],
      [adas, adasOther, false],
    ];
    const played = () =>
      rig.selectValue('select cast(coalesce(sum(games), 0) as int) from ratings');
    for (const [one, other, isRated] of pairs) {
      const before = await played();
      const game = await rig.resign(one, await rig.between(one, other));
      const names = [one.username, other.username];
      expect([names, game.isRated, (await played()) - before]).toEqual([
        names,
        isRated,
        isRated ? 2 : 0,
      ]);
    }
  });

  it.each([
    [{ isPrivate: true }, true],
    [{ turnSeconds: 900 }, true],
    [{ turnSeconds: 89 }, false],
    [{ mode: 'ZEESLAG', zeeslag: { mines: 2 } }, true],
    [{ mode: 'ZEESLAG', zeeslag: { mines: 3 } }, false],
    [{ mode: 'ZEESLAG', zeeslag: { startingTorpedoes: 1 } }, false],
    [{ mode: 'ARSENAL' }, true],
    [{ mode: 'ARSENAL', arsenal: { size: 12 } }, false],
    [{ mode: 'ARSENAL', arsenal: { sandbox: true } }, false],
    [{ mode: 'ARSENAL', turnSeconds: 5 }, false],
    [{ mode: 'LUDO', ludo: { seats: 3 } }, true],
    [{ mode: 'LUDO', ludo: { sixToEnter: true } }, false],
    [{ mode: 'LUDO', ludo: { sixRollsAgain: true } }, false],
    [{ mode: 'LUDO', ludo: { exactFinish: true } }, false],
    [{ mode: 'LUDO', turnSeconds: 5 }, false],
    [{ mode: 'TERRITORY', territory: { bots: 2, botLevel: 'EASY' } }, true],
    [{ mode: 'TERRITORY', territory: { speed: 5 } }, false],
    [{ mode: 'TERRITORY', territory: { roundSeconds: 5 } }, false],
    [{ mode: 'TERRITORY', territory: { powerUps: true } }, false],
  ])('rates by the rules: %j is %s', async (terms, isRated) => {
    const rig = await runtimeRig();
    const bot = await rig.botOf(rig.ann, 'Bot');
    expect((await rig.create(bot, { houseBots: ['EASY'], ...terms })).isRated).toBe(isRated);
  });

  it('moves both ratings in that mode alone, and keeps them over a restart', async () => {
    const rig = await ratedRig();
    const { ada, cy } = rig;
    await rig.resign(cy, await rig.between(ada, cy));
    await rig.restart();
    expect(await rig.board()).toEqual([
      [ada.id, 1023, 1, 1],
      [cy.id, 978, 1, 0],
    ]);
    expect(await rig.board('LUDO')).toEqual([]);
  });

  it('counts each of many games that end together, and a retried resignation once', async () => {
    const rig = await ratedRig();
    const ids = [];
    for (let game = 0; game < 20; game++) ids.push(await rig.between(rig.ada, rig.cy));
    const resign = (gameId) => rig.play.leave(rig.cy.id, { gameId, requestId: gameId });
    await Promise.all([...ids, ...ids].map(resign));
    expect((await rig.board()).map((row) => row.slice(2))).toEqual([
      [20, 20],
      [20, 0],
    ]);
  });

  it('stops a game with no winner if its ratings cannot be stored', async () => {
    const rig = await ratedRig();
    const gameId = await rig.between(rig.ada, rig.cy);
    await rig.rejectRows('ratings', 'new.wins = 0');
    await expect(rig.resign(rig.cy, gameId)).rejects.toThrow('row rejected');
    await rig.time.pass(0);
    expect((await rig.see(gameId)).result).toMatchObject({ reason: 'ABANDONED', winner: null });
    expect(await rig.board()).toEqual([]);
  });

  it('rates a loss on time, but not before a first move, nor a table that was closed', async () => {
    const rig = await ratedRig();
    const { ada, cy } = rig;
    const closed = (await rig.resign(ada, (await rig.create(ada)).id)).id;
    const ids = [closed];
    for (const movers of [[], [cy], [ada, cy]]) ids.push(await rig.between(ada, cy, movers));
    await rig.time.pass(5 * 60_000);
    const games = await Promise.all(ids.map((id) => rig.see(id)));
    expect(games.map(({ isRated }) => isRated)).toEqual([false, false, false, true]);
    expect((await rig.board())[0]).toEqual([games[3].result.winner.accountId, 1023, 1, 1]);
  });

  it('rates a resignation only after a first move, which a restart does not forget', async () => {
    const rig = await ratedRig();
    const { ada, cy } = rig;
    const ids = [await rig.between(ada, cy, [ada]), await rig.between(ada, cy, [cy])];
    await rig.restart();
    for (const id of ids) await rig.resign(cy, id);
    await rig.restart();
    const games = await Promise.all(ids.map((id) => rig.see(id)));
    expect(games.map(({ isRated }) => isRated)).toEqual([false, true]);
    expect((await rig.board())[0]).toEqual([ada.id, 1023, 1, 1]);
  });

  it.each([true, false])(
    'rates three missed turns at Ludo if a roll came first: %s',
    async (rolls) => {
      const rig = await ratedRig();
      const terms = { mode: 'LUDO', ludo: { seats: 2 }, houseBots: ['EASY'] };
      const { id: gameId } = await rig.create(rig.ada, terms);
      if (rolls) await rig.roll(rig.ada, gameId);
      await rig.time.pass(90_000);
      expect(await rig.see(gameId)).toMatchObject({ status: 'ABORTED', isRated: rolls });
      expect(await rig.board('LUDO')).toHaveLength(rolls ? 2 : 0);
    },
  );

  describe('house bots', () => {
    const play = async (rig, gameId) => {
      while (!(await rig.see(gameId)).result) await rig.time.pass(1000);
      return rig.see(gameId);
    };

    it('are rated against each other, but not against themselves', async () => {
      const rig = await ratedRig();
      for (const houseBots of [
        ['EASY', 'EASY'],
        ['EASY', 'HARD'],
      ]) {
        const game = await play(
          rig,
          (await rig.create(rig.ann, { houseBots, watchOnly: true })).id,
        );
        expect(game.isRated).toBe(houseBots[1] === 'HARD');
      }
      expect((await rig.board()).map(([id, , games]) => [id, games])).toEqual([
        ['house-hard', 1],
        ['house-easy', 1],
      ]);
    });

    it('count one game however many seats they fill, and whoever left comes last', async () => {
      const rig = await ratedRig();
      const houseBots = ['HARD', 'HARD', 'EASY'];
      const { id } = await rig.create(rig.ada, { mode: 'LUDO', houseBots });
      await rig.roll(rig.ada, id);
      await rig.resign(rig.ada, id);
      await play(rig, id);
      expect((await rig.board('LUDO')).map(([who, , ...counts]) => [who, ...counts])).toEqual([
        ['house-hard', 1, 1],
        ['house-easy', 1, 0],
        [rig.ada.id, 1, 0],
      ]);
    });

    it.each(['LUDO', 'TERRITORY'])('rank above a player who walks away from %s', async (mode) => {
      const rig = await ratedRig();
      const houseBots = mode === 'LUDO' ? ['MEDIUM'] : [];
      const { id: gameId } = await rig.create(rig.ada, { mode, houseBots });
      await (mode === 'LUDO'
        ? rig.play.start(rig.ada.id, { gameId }).then(() => rig.roll(rig.ada, gameId))
        : rig.resign(rig.ada, gameId));
      expect(await play(rig, gameId)).toMatchObject({ status: 'ABORTED', isRated: true });
      const [[house, above], [person, below]] = await rig.board(mode);
      expect([house, person, above > 1000, below < 1000]).toEqual([
        'house-medium',
        rig.ada.id,
        true,
        true,
      ]);
    });

    it('gain nothing from a round that a restart cut off', async () => {
      const rig = await ratedRig();
      const { id } = await rig.create(rig.ada, { mode: 'TERRITORY' });
      await rig.restart();
      expect([(await rig.see(id)).isRated, await rig.board('TERRITORY')]).toEqual([false, []]);
    });

    it('are placed by their land in Territory, where a guest who drops in ends the rating', async () => {
      const rig = await ratedRig();
      const terms = { mode: 'TERRITORY', territory: { bots: 0 }, houseBots: ['MEDIUM', 'HARD'] };
      const [rated, spoiled] = [await rig.create(rig.ada, terms), await rig.create(rig.cy, terms)];
      expect((await rig.lobby.join(rig.ann, { gameId: spoiled.id })).game.isRated).toBe(false);
      await rig.play.leave(rig.ann.id, { gameId: spoiled.id });
      const registered = { ...rig.ann, kind: 'REGISTERED' };
      expect((await rig.lobby.join(registered, { gameId: spoiled.id })).game.isRated).toBe(false);
      const { players, state } = await play(rig, rated.id);
      // Nobody watched either round, and only the unrated one stopped.
      const ticks = [rated, spoiled].map(({ id }) => rig.worldOf(id).arena.tick);
      expect(ticks).toEqual([1406, 117]);
      const byLand = state.standings.toSorted((a, b) => b.area - a.area);
      const board = await rig.board('TERRITORY');
      expect(board).toHaveLength(3);
      const ratingIn = ({ seat }) => board.find(([id]) => id === players[seat - 1].accountId)[1];
      for (const [index, lower] of byLand.slice(1).entries()) {
        const upper = byLand[index];
        expect(Math.sign(ratingIn(upper) - ratingIn(lower))).toBe(
          Math.sign(upper.area - lower.area),
        );
      }
    });
  });
});
