import { describe, expect, vi } from 'vitest';
import { StoreFailure } from '../../../db/errors.ts';
import { onBothForms, settle } from '../../rig/runtime.ts';

const storedVersion = (rig, id) =>
  rig.selectValue(`select version from game_status where id = '${id}'`);

onBothForms(({ it, runtimeRig }) => {
  it('tells nobody of an action until its commit holds', async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    const feed = await rig.queries.watch(gameId, second.id, null);
    await feed.next();

    const { commit } = rig.store.games;
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    vi.spyOn(rig.store.games, 'commit').mockImplementation((each) => gate.then(() => commit(each)));
    const told = [];
    const heard = [rig.fire(first, gameId, 'A1'), feed.next()].map((answer) =>
      answer.then(async () => told.push(await storedVersion(rig, gameId))),
    );
    await settle();
    const meanwhile = { told: [...told], version: (await rig.see(gameId)).version };
    release();
    await Promise.all(heard);

    expect(meanwhile).toEqual({ told: [], version: 5 });
    expect(told).toEqual([6, 6]);
  });

  describe('while another process locks the database', () => {
    it('refuses the action, keeps the last stored version, and goes on afterwards', async () => {
      const rig = await runtimeRig();
      const { gameId, first } = await rig.firing();
      const before = await rig.see(gameId, first);
      await rig.blockWrites();
      await expect(rig.fire(first, gameId, 'A1', { requestId: 'a' })).rejects.toThrow(StoreFailure);
      expect(await rig.see(gameId, first)).toEqual(before);
      await rig.allowWrites();
      expect((await rig.fire(first, gameId, 'A1', { requestId: 'a' })).game.version).toBe(6);
    });

    it('has a house bot try again until it gets through', async () => {
      const rig = await runtimeRig();
      const { id } = await rig.create(rig.ann, { houseBots: ['EASY'] });
      await rig.blockWrites();
      await rig.time.pass(2000);
      await rig.allowWrites();
      await rig.time.pass(1000);
      expect((await rig.see(id)).state.boards[1].ready).toBe(true);
      expect(rig.takeFaults()).toEqual(Array(3).fill([expect.any(StoreFailure), id]));
    });
  });

  describe('a commit that held although its answer was lost', () => {
    function loseNextAnswer({ store }) {
      const { commit } = store.games;
      vi.spyOn(store.games, 'commit').mockImplementationOnce(async (each) => {
        await commit(each);
        throw new StoreFailure('the answer was lost');
      });
    }

    async function watchedRig() {
      const rig = await runtimeRig();
      const table = await rig.firing();
      const feed = await rig.queries.watch(table.gameId, null, 5);
      await feed.next();
      loseNextAnswer(rig);
      return { rig, feed, ...table };
    }

    it('is published at once, and answered when it is sent again', async () => {
      const { rig, feed, gameId, first } = await watchedRig();
      const shoot = () => rig.fire(first, gameId, 'A1', { requestId: 'a' });
      await expect(shoot()).rejects.toThrow(StoreFailure);
      await rig.time.pass(0);
      const published = await feed.poll();
      const { events } = await shoot();
      expect(events).toMatchObject([{ version: 6 }]);
      expect(published.events).toEqual(events);
    });

    it('wakes the house bot whose turn it brings', async () => {
      const rig = await runtimeRig();
      loseNextAnswer(rig);
      await expect(rig.create(rig.ann, { houseBots: ['EASY'] })).rejects.toThrow('was lost');
      await rig.time.pass(0);
      const [{ state }] = await rig.lists.games({ limit: 1 }, null);
      expect(state.boards[1].ready).toBe(true);
    });

    it('is published unasked once the store can be read again', async () => {
      const rig = await runtimeRig();
      const lobby = rig.queries.watchLobby(null, null);
      const outage = new StoreFailure('still down');
      loseNextAnswer(rig);
      vi.spyOn(rig.store.games, 'events')
        .mockRejectedValueOnce(outage)
        .mockRejectedValueOnce(outage);

      await expect(rig.create(rig.ann, { houseBots: ['EASY'] })).rejects.toThrow('was lost');
      await rig.time.pass(2000);

      const [{ id, state }] = await rig.lists.games({ limit: 1 }, null);
      expect(state.boards[1].ready).toBe(true);
      expect((await lobby.next()).value.id).toBe(id);
      expect(rig.takeFaults()).toEqual(Array(2).fill([outage, id]));
    });

    it('is published before the next action, if the store cannot be read either', async () => {
      const { rig, feed, gameId, first, second } = await watchedRig();
      vi.spyOn(rig.store.games, 'events').mockRejectedValueOnce(new StoreFailure('still down'));

      await expect(rig.fire(first, gameId, 'A1', { requestId: 'a' })).rejects.toThrow('was lost');
      await rig.time.pass(0);
      expect(rig.takeFaults()).toMatchObject([[{ message: 'still down' }, gameId]]);
      const retry = await rig.fire(first, gameId, 'A1', { requestId: 'a' });
      await rig.fire(second, gameId, 'A1');
      await settle();

      expect(retry.events).toMatchObject([{ version: 6 }]);
      expect((await feed.next()).value.events).toMatchObject([{ version: 6 }, { version: 7 }]);
    });
  });

  it('lets an idle game leave memory, and takes it up again from the store', async () => {
    const rig = await runtimeRig({ pollMs: 60_000 });
    const { gameId, first, second } = await rig.firing({ turnSeconds: 3600 });
    const load = vi.spyOn(rig.store.games, 'load');
    await rig.fire(first, gameId, 'A1');
    expect(load).toHaveBeenCalledTimes(0);
    await rig.time.pass(11 * 60_000);
    expect((await rig.fire(second, gameId, 'A1')).game.version).toBe(7);
    expect(load).toHaveBeenCalledTimes(1);
  });
});
