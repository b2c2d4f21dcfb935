import { describe, expect } from 'vitest';
import { onBothForms } from '../../rig/runtime.ts';

const mode = 'BATTLESHIP';
const seating = ({ players }) => players.map(({ seat, username }) => `${seat} ${username}`);
const types = ({ events }) => events.map(({ fact }) => fact.type);

onBothForms(({ it, runtimeRig }) => {
  describe('a table', () => {
    it('seats the host where they ask, and starts when it is full', async () => {
      const rig = await runtimeRig();
      const { id: gameId, openSeats } = await rig.create(rig.ann, { seat: 2 });
      expect([openSeats, (await rig.see(gameId, rig.bob)).openSeats]).toEqual([[], [1]]);
      const joined = await rig.lobby.join(rig.bob, { gameId });
      expect(types(joined)).toEqual(['PlayerJoined', 'GameStarted']);
      expect(seating(joined.game)).toEqual(['1 Bob', '2 Ann']);
      expect(new Set(joined.game.players.map(({ color }) => color)).size).toBe(2);
    });

    it('is joined by its code as people type it', async () => {
      const rig = await runtimeRig();
      const { id, code } = await rig.create(rig.ann, { isPrivate: true });
      expect(code).toMatch(/^[346789ABCDEFGHJKLMNPQRTWXY]{6}$/);
      const typed = ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}\n`;
      expect((await rig.lobby.join(rig.bob, { code: typed })).game.id).toBe(id);
    });

    it('is returned unchanged to someone who sits there already', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started();
      const again = await rig.lobby.join(rig.bob, { gameId, seat: 1 });
      expect(again).toMatchObject({ events: [], game: { version: 3, me: { seat: 2 } } });
    });

    it('with a host who only watches is NOT_ACTIVE whenever nobody is seated', async () => {
      const rig = await runtimeRig();
      const { id: gameId, status } = await rig.create(rig.ann, { watchOnly: true });
      const joined = await rig.lobby.join(rig.bob, { gameId });
      const left = await rig.play.leave(rig.bob.id, { gameId });
      expect([status, joined.game.status, left.game.status]).toEqual([
        'NOT_ACTIVE',
        'INITIALIZED',
        'NOT_ACTIVE',
      ]);
      expect(seating((await rig.lobby.join(rig.eve, { gameId })).game)).toEqual(['1 Eve']);
    });

    it.each([{}, { watchOnly: true }])(
      'closes when its host (%j) leaves before the start',
      async (terms) => {
        const rig = await runtimeRig();
        const { id: gameId } = await rig.create(rig.ann, terms);
        const { game } = await rig.play.leave(rig.ann.id, { gameId });
        expect(game).toMatchObject({ status: 'ABORTED', result: { reason: 'ABANDONED' } });
        await expect(rig.lobby.join(rig.bob, { gameId })).rejects.toMatchObject({
          code: 'WRONG_PHASE',
        });
      },
    );

    it('takes a house bot from its host', async () => {
      const rig = await runtimeRig();
      const { id: gameId } = await rig.create(rig.ann);
      const { game } = await rig.play.addHouseBot(rig.ann.id, { gameId, level: 'HARD' });
      expect([game.status, ...seating(game)]).toEqual(['STARTED', '1 Ann', '2 HardBot']);
    });
  });

  describe('a table for more than two', () => {
    const LUDO = { mode: 'LUDO' };

    it('offers all four colors, however few its seats', async () => {
      const rig = await runtimeRig();
      const { id: gameId } = await rig.create(rig.ann, { ...LUDO, seat: 4, ludo: { seats: 2 } });
      expect((await rig.see(gameId, rig.bob)).openSeats).toEqual([1, 2, 3]);
      const { game } = await rig.lobby.join(rig.bob, { gameId, seat: 3 });
      expect([game.status, game.playerTurn.seat]).toEqual(['STARTED', 3]);
    });

    it('is started by its host with seats still empty, and then takes nobody', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started(LUDO);
      expect(types(await rig.play.start(rig.ann.id, { gameId }))).toEqual(['GameStarted']);
      await expect(rig.lobby.join(rig.eve, { gameId })).rejects.toMatchObject({
        code: 'WRONG_PHASE',
      });
    });

    it('passes to another player when its host leaves, across a restart', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started({ ...LUDO, houseBots: ['EASY'], isPrivate: true });
      await rig.play.leave(rig.ann.id, { gameId });
      await rig.restart();
      expect(await rig.see(gameId, rig.ann)).toBeNull();
      const { game } = await rig.play.start(rig.bob.id, { gameId });
      expect([game.hostId, ...seating(game)]).toEqual([rig.bob.id, '2 EasyBot', '3 Bob']);
    });

    it('closes when its host leaves only house bots behind', async () => {
      const rig = await runtimeRig();
      const { id: gameId } = await rig.create(rig.ann, { ...LUDO, houseBots: ['EASY', 'EASY'] });
      expect((await rig.play.leave(rig.ann.id, { gameId })).game.status).toBe('ABORTED');
      await expect(rig.lobby.rematch(rig.ann, { gameId })).rejects.toThrow(
        'called off; open a new table',
      );
    });

    it('has a rematch that starts once the same players are back', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started(LUDO);
      await rig.play.start(rig.ann.id, { gameId });
      await rig.play.leave(rig.ann.id, { gameId });
      await rig.lobby.rematch(rig.ann, { gameId });
      expect((await rig.lobby.rematch(rig.bob, { gameId })).game).toMatchObject({
        status: 'STARTED',
        seats: 2,
      });
    });
  });

  it('shows a private table to whoever has its code, until it starts', async () => {
    const rig = await runtimeRig();
    const { id, code } = await rig.create(rig.ann, { isPrivate: true });
    const look = (typed, viewer) => rig.queries.gameByCode(typed, viewer?.id ?? null);
    expect(await look(code.toLowerCase())).toMatchObject({ id, openSeats: [2] });
    await rig.lobby.join(rig.bob, { code });
    expect([await look(code, rig.eve), await look('333333'), await look('?')]).toEqual([
      null,
      null,
      null,
    ]);
    expect((await look(code, rig.bob)).id).toBe(id);
  });

  it('lets one account run more than 100 games', async () => {
    const rig = await runtimeRig();
    const create = () => rig.create(rig.ann, { houseBots: ['EASY'] });
    const games = await Promise.all(Array.from({ length: 150 }, create));
    expect(
      new Set(games.filter((game) => game.status === 'STARTED').map(({ id }) => id)).size,
    ).toBe(150);
  });

  describe('quick play', () => {
    it('joins the longest-waiting public table', async () => {
      const rig = await runtimeRig();
      await rig.create(rig.ann, { isPrivate: true });
      const oldest = await rig.create(rig.ann);
      await rig.create(rig.eve);
      expect((await rig.lobby.quickPlay(rig.bob, { mode })).game.id).toBe(oldest.id);
    });

    it('never seats someone against themselves, nor opens them a second table', async () => {
      const rig = await runtimeRig();
      const { game } = await rig.lobby.quickPlay(rig.ann, { mode });
      expect(await rig.lobby.quickPlay(rig.ann, { mode })).toEqual({ game, events: [] });
      const bobs = await rig.create(rig.bob);
      expect((await rig.lobby.quickPlay(rig.ann, { mode })).game.id).toBe(bobs.id);
    });

    it('seats nobody at a sandbox, nor at a table of another mode', async () => {
      const rig = await runtimeRig();
      await rig.create(rig.ann, { mode: 'ARSENAL', arsenal: { sandbox: true } });
      await rig.create(rig.ann);
      const { game } = await rig.lobby.quickPlay(rig.bob, { mode: 'ARSENAL' });
      expect([game.isSandbox, ...seating(game)]).toEqual([false, '1 Bob']);
    });

    it('pairs everyone who comes at once', async () => {
      const rig = await runtimeRig();
      const crowd = await Promise.all(Array.from({ length: 20 }, () => rig.guest('Guest')));
      await Promise.all(crowd.map((account) => rig.lobby.quickPlay(account, { mode })));
      const games = await rig.lists.games({ limit: 100 }, null);
      expect(games.map(({ status }) => status)).toEqual(Array(10).fill('STARTED'));
    });
  });

  describe('a rematch', () => {
    async function finished(rig, terms) {
      const gameId = await rig.started(terms);
      await rig.play.leave(rig.ann.id, { gameId });
      return gameId;
    }

    it('is one table with the same seats and settings, also if both ask at once', async () => {
      const rig = await runtimeRig();
      const gameId = await finished(rig, { seat: 2, isPrivate: true, turnSeconds: 7 });
      const asks = [rig.bob, rig.ann, rig.bob].map((each) => rig.lobby.rematch(each, { gameId }));
      const games = (await Promise.all(asks)).map(({ game }) => game);
      const [{ id }] = games;
      expect(games).toMatchObject(Array(3).fill({ id, isPrivate: true, rematchOf: gameId }));
      expect(seating(await rig.see(id, rig.ann))).toEqual(['1 Bob', '2 Ann']);
      await rig.place(rig.ann, id);
      expect((await rig.place(rig.bob, id)).game.deadline).toBe(rig.time.now() + 7000);
    });

    it('keeps its seats from everyone else, across a restart', async () => {
      const rig = await runtimeRig();
      const gameId = await finished(rig);
      const { id } = (await rig.lobby.rematch(rig.ann, { gameId })).game;
      await rig.restart();
      await expect(rig.lobby.join(rig.eve, { gameId: id })).rejects.toMatchObject({
        code: 'GAME_FULL',
      });
      await expect(rig.lobby.rematch(rig.eve, { gameId })).rejects.toMatchObject({
        code: 'FORBIDDEN',
      });
      expect((await rig.lobby.quickPlay(rig.eve, { mode })).game.id).not.toBe(id);
      const offer = await rig.queries.rematchOf(await rig.see(gameId), rig.bob.id);
      expect(offer).toMatchObject({ id, openSeats: [2] });
    });

    it('with a house bot starts at once, on a new seed', async () => {
      const rig = await runtimeRig();
      const old = await rig.create(rig.ann, { seat: 2, houseBots: ['MEDIUM'] });
      await rig.play.leave(rig.ann.id, { gameId: old.id });
      const { game } = await rig.lobby.rematch(rig.ann, { gameId: old.id });
      expect([game.status, ...seating(game)]).toEqual(['STARTED', '1 MediumBot', '2 Ann']);
      expect(game.fairness.commitment).not.toBe(old.fairness.commitment);
    });

    it('is refused for a game that is running, or never started', async () => {
      const rig = await runtimeRig();
      const { id: closed } = await rig.create(rig.ann);
      await rig.play.leave(rig.ann.id, { gameId: closed });
      for (const gameId of [await rig.started(), closed]) {
        await expect(rig.lobby.rematch(rig.ann, { gameId })).rejects.toMatchObject({
          code: 'WRONG_PHASE',
        });
      }
    });
  });
});
