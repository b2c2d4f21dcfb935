import { describe, expect, it, vi } from 'vitest';
import { StoreFailure } from '../../../db/store.ts';
import { hallRig, settle } from '../../rig/hall.ts';

const storedVersion = (rig, id) =>
  rig.sql.prepare('select version from game_status where id = ?').pluck().get(id);

it('tells nobody of an action until its commit holds', async () => {
  const rig = await hallRig();
  const { gameId, first, second } = await rig.firing();
  const feed = await rig.gallery.watch(gameId, second.id, null);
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
    const rig = await hallRig();
    const { gameId, first } = await rig.firing();
    const before = await rig.see(gameId, first);
    rig.sql.exec('begin immediate');
    await expect(rig.fire(first, gameId, 'A1', { requestId: 'a' })).rejects.toThrow(StoreFailure);
    expect(await rig.see(gameId, first)).toEqual(before);
    rig.sql.exec('rollback');
    expect((await rig.fire(first, gameId, 'A1', { requestId: 'a' })).game.version).toBe(6);
  });

  it('has a house bot try again until it gets through', async () => {
    const rig = await hallRig();
    const { id } = await rig.create(rig.ann, { houseBots: ['EASY'] });
    rig.sql.exec('begin immediate');
    await rig.time.pass(2000);
    rig.sql.exec('rollback');
    await rig.time.pass(1000);
    expect((await rig.see(id)).state.boards[1].ready).toBe(true);
    expect(rig.faults).toHaveLength(3);
  });
});

it('finds a commit that held although its answer was lost', async () => {
  const rig = await hallRig();
  const { gameId, first, second } = await rig.firing();
  const feed = await rig.gallery.watch(gameId, null, 5);
  await feed.next();
  const { commit } = rig.store.games;
  vi.spyOn(rig.store.games, 'commit').mockImplementationOnce(async (each) => {
    await commit(each);
    throw new StoreFailure('the answer was lost');
  });

  await expect(rig.fire(first, gameId, 'A1', { requestId: 'a' })).rejects.toThrow(StoreFailure);
  const retry = await rig.fire(first, gameId, 'A1', { requestId: 'a' });
  await rig.fire(second, gameId, 'A1');

  expect(retry.events).toMatchObject([{ version: 6 }]);
  expect((await feed.next()).value.events).toMatchObject([{ version: 6 }, { version: 7 }]);
});

it('lets an idle game leave memory, and takes it up again from the store', async () => {
  const rig = await hallRig();
  const { gameId, first, second } = await rig.firing({ turnSeconds: 3600 });
  const load = vi.spyOn(rig.store.games, 'load');
  await rig.fire(first, gameId, 'A1');
  expect(load).toHaveBeenCalledTimes(0);
  await rig.time.pass(11 * 60_000);
  expect((await rig.fire(second, gameId, 'A1')).game.version).toBe(7);
  expect(load).toHaveBeenCalledTimes(1);
});
