import { describe, expect } from 'vitest';
import { seedOf } from '../../rig/fleets.ts';
import { onBothForms } from '../../rig/runtime.ts';
import { countTo } from '../../rig/operations.ts';

const mode = 'TERRITORY';
const refused = (call, code, words) =>
  expect(call).rejects.toMatchObject({ code, message: expect.stringContaining(words) });

onBothForms(({ it, runtimeRig }) => {
  async function opened(terms) {
    const rig = await runtimeRig({ newSeed: () => seedOf('drop-in') });
    const game = await rig.create(rig.ann, { mode, ...terms });
    const gameId = game.id;
    return Object.assign(rig, {
      game,
      join: async (who, call) => (await rig.lobby.join(who, { gameId, ...call })).game,
      leave: (who) => rig.play.leave(who.id, { gameId }),
      quickPlay: async (who) => (await rig.lobby.quickPlay(who, { mode })).game,
    });
  }

  it('starts at once, with its house bots numbered and everyone in a color of their own', async () => {
    const { game, time } = await opened({ houseBots: ['HARD'] });
    expect(game).toMatchObject({ status: 'STARTED', seats: 43, deadline: time.now() + 180_000 });
    expect(game.players.map(({ username }) => username)).toEqual([
      'Ann',
      ...countTo(10).map((number) => `MediumBot ${number}`),
      'HardBot 11',
    ]);
    expect(new Set(game.players.map(({ color }) => color)).size).toBe(12);
  });

  it('takes 32 players besides 25 house bots, and another when one leaves', async () => {
    const rig = await opened({ territory: { bots: 25 } });
    for (const number of countTo(31)) await rig.join(await rig.guest(`Guest ${number}`));
    await refused(rig.join(rig.bob), 'GAME_FULL', 'has 32 players');
    const bot = rig.play.addHouseBot(rig.ann.id, { gameId: rig.game.id, level: 'EASY' });
    await refused(bot, 'GAME_FULL', 'at most 25 house bots');
    expect((await rig.quickPlay(rig.eve)).id).not.toBe(rig.game.id);

    await rig.leave(rig.ann);
    expect((await rig.see(rig.game.id, rig.bob)).openSeats).toEqual(countTo(89, 58));
    expect((await rig.join(rig.bob)).me.seat).toBe(58);
    await refused(rig.join(rig.ann), 'GAME_FULL', 'has 32 players');
  });

  it('gives someone who comes back their seat, and keeps it from others', async () => {
    const rig = await opened({ territory: { bots: 0 } });
    const { me } = await rig.join(rig.bob, { seat: 200 });
    await rig.leave(rig.bob);
    await refused(rig.join(rig.eve, { seat: 200 }), 'SEAT_TAKEN', 'choose seat 2, 3 or 4');
    const back = await rig.join(rig.bob);
    expect([back.me, back.players.length]).toEqual([me, 2]);
    expect((await rig.join(rig.bob)).version).toBe(back.version);
  });

  it('is full for newcomers once 255 seats have been used, but its rematch is not', async () => {
    const rig = await opened({ territory: { bots: 25 } });
    for (const guest of await Promise.all(countTo(229).map((number) => rig.guest(`${number}`)))) {
      await rig.join(guest);
      await rig.leave(guest);
    }
    await refused(rig.join(rig.bob), 'GAME_FULL', 'All 255 seats');

    await rig.restart();
    const gameId = (await rig.lobby.rematch(rig.ann, { gameId: rig.game.id })).game.id;
    expect((await rig.lobby.join(rig.bob, { gameId })).game.me.seat).toBe(27);
  });

  it('lets the host add a house bot to a running round, which then plays', async () => {
    const rig = await opened({ territory: { bots: 0 } });
    await rig.play.addHouseBot(rig.ann.id, { gameId: rig.game.id, level: 'HARD' });
    await rig.time.pass(14_000);
    const bot = rig.worldOf(rig.game.id).arena.runners.find(({ seat }) => seat === 2);
    expect(bot.area).toBeGreaterThan(9);
  });

  it('shows and opens a private round to its code alone', async () => {
    const { game, queries, lobby, bob, join } = await opened({ isPrivate: true });
    await refused(queries.watchFrames(game.id, bob.id), 'NOT_FOUND', 'no game');
    await refused(join(bob), 'NOT_FOUND', 'no game');
    expect((await queries.gameByCode(game.code, bob.id)).id).toBe(game.id);
    expect((await lobby.join(bob, { code: game.code })).game.me.seat).toBe(12);
  });

  it('tells the lobby who comes and goes, and not of each elimination', async () => {
    const rig = await opened({ territory: { size: 25, botLevel: 'EASY' } });
    const [feed, heard] = [rig.queries.watchLobby(mode, null), []];
    void (async () => {
      for await (const { players } of feed) heard.push(players.length);
    })();
    await rig.join(rig.bob);
    await rig.time.pass(10_000);
    expect(heard).toEqual([12]);
  });

  describe('quick play', () => {
    it('joins the oldest public round, and stays in the one that the caller is in', async () => {
      const rig = await opened({ isPrivate: true });
      const first = await rig.quickPlay(rig.bob);
      const second = await rig.create(rig.eve, { mode });
      expect(first.id).not.toBe(rig.game.id);
      expect((await rig.quickPlay(rig.ann)).id).toBe(first.id);
      expect(await rig.quickPlay(rig.eve)).toMatchObject({
        id: second.id,
        version: second.version,
      });
    });

    it.each([
      [180, 150],
      [20, 10],
    ])('passes over a round of %i s after %i s', async (roundSeconds, seconds) => {
      const rig = await opened({ territory: { bots: 0, roundSeconds } });
      await rig.time.pass(seconds * 1000);
      expect((await rig.quickPlay(rig.bob)).id).toBe(rig.game.id);
      await rig.time.pass(1);
      expect((await rig.quickPlay(rig.eve)).id).not.toBe(rig.game.id);
    });
  });

  it('has a rematch that starts at once, keeps its seats and bots, and is open to newcomers', async () => {
    const rig = await opened({ territory: { bots: 2, size: 40 }, houseBots: ['EASY'] });
    const before = await rig.join(rig.bob);
    await rig.restart();
    const rematch = async (who) => (await rig.lobby.rematch(who, { gameId: rig.game.id })).game;
    expect(await rematch(rig.bob)).toMatchObject({ status: 'STARTED', me: { seat: 5 } });
    expect((await rig.quickPlay(rig.eve)).me.seat).toBe(6);
    const { players, state } = await rematch(rig.ann);
    const names = (all) => all.map(({ seat, username }) => [seat, username]);
    expect(names(players)).toEqual([...names(before.players), [6, 'Eve']]);
    expect(state.settings.size).toBe(40);
  });

  it('tells someone who missed the rematch that it is over', async () => {
    const rig = await opened({ territory: { roundSeconds: 5 } });
    await rig.join(rig.bob);
    await rig.time.pass(5000);
    await rig.lobby.rematch(rig.ann, { gameId: rig.game.id });
    await rig.time.pass(5000);
    await refused(
      rig.lobby.rematch(rig.bob, { gameId: rig.game.id }),
      'WRONG_PHASE',
      'rematch is over',
    );
  });
});
