import { describe, expect, it, vi } from 'vitest';
import { StoreFailure } from '../../../db/errors.ts';
import { runtimeRig, settle } from '../../rig/runtime.ts';

const storedVersion = (rig, id) =>
  rig.sql.prepare('select version from game_status where id = ?').pluck().get(id);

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
  const heard = [rig.fire(first, gameId, 'A1'), feed.next()].map((news) =>
    news.then(() => told.push(storedVersion(rig, gameId))),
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
    rig.sql.exec('begin immediate');
    await expect(rig.fire(first, gameId, 'A1', { requestId: 'a' })).rejects.toThrow(StoreFailure);
    expect(await rig.see(gameId, first)).toEqual(before);
    rig.sql.exec('rollback');
    expect((await rig.fire(first, gameId, 'A1', { requestId: 'a' })).game.version).toBe(6);
  });

  it('has a house bot try again until it gets through', async () => {
    const rig = await runtimeRig();
    const { id } = await rig.create(rig.ann, { houseBots: ['EASY'] });
    rig.sql.exec('begin immediate');
    await rig.time.pass(2000);
    rig.sql.exec('rollback');
    await rig.time.pass(1000);
    expect((await rig.see(id)).state.boards[1].ready).toBe(true);
    expect(rig.faults).toHaveLength(3);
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

  it('is answered and published like any other', async () => {
    const { rig, feed, gameId, first } = await watchedRig();
    const { events } = await rig.fire(first, gameId, 'A1');
    expect(events).toMatchObject([{ version: 6 }]);
    expect((await feed.next()).value.events).toEqual(events);
  });

  it('wakes the house bot whose turn it brings', async () => {
    const rig = await runtimeRig();
    loseNextAnswer(rig);
    const { id } = await rig.create(rig.ann, { houseBots: ['EASY'] });
    await rig.time.pass(0);
    expect((await rig.see(id)).state.boards[1].ready).toBe(true);
  });

  it('is published unasked once the store can be read again', async () => {
    const rig = await runtimeRig();
    const lobby = rig.queries.watchLobby(null, null);
    const outage = new StoreFailure('still down');
    loseNextAnswer(rig);
    vi.spyOn(rig.store.games, 'load').mockRejectedValueOnce(outage).mockRejectedValueOnce(outage);

    await expect(rig.create(rig.ann, { houseBots: ['EASY'] })).rejects.toThrow('was lost');
    await rig.time.pass(2000);

    const [{ id, state }] = await rig.queries.games({ limit: 1 }, null);
    expect(state.boards[1].ready).toBe(true);
    expect((await lobby.next()).value.id).toBe(id);
  });

  it('is published before the next action, if the store cannot be read either', async () => {
    const { rig, feed, gameId, first, second } = await watchedRig();
    vi.spyOn(rig.store.games, 'load').mockRejectedValueOnce(new StoreFailure('still down'));

    await expect(rig.fire(first, gameId, 'A1', { requestId: 'a' })).rejects.toThrow('was lost');
    const retry = await rig.fire(first, gameId, 'A1', { requestId: 'a' });
    await rig.fire(second, gameId, 'A1');

    expect(retry.events).toMatchObject([{ version: 6 }]);
    expect((await feed.next()).value.events).toMatchObject([{ version: 6 }, { version: 7 }]);
  });
});

it('lets an idle game leave memory, and takes it up again from the store', async () => {
  const rig = await runtimeRig();
  const { gameId, first, second } = await rig.firing({ turnSeconds: 3600 });
  const load = vi.spyOn(rig.store.games, 'load');
  await rig.fire(first, gameId, 'A1');
  expect(load).toHaveBeenCalledTimes(0);
  await rig.time.pass(11 * 60_000);
  expect((await rig.fire(second, gameId, 'A1')).game.version).toBe(7);
  expect(load).toHaveBeenCalledTimes(1);
});
