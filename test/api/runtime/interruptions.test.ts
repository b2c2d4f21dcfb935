import { describe, expect, vi } from 'vitest';
import { StoreFailure } from '../../../db/errors.ts';
import { onBothForms } from '../../rig/runtime.ts';

const HOUR = 3_600_000;

const timeLeft = async (rig, gameId) => (await rig.see(gameId)).deadline - rig.time.now();

onBothForms(({ it, runtimeRig }) => {
  describe.each([HOUR, 3000, -3000, -HOUR])('when the clock moves by %i ms at once', (ms) => {
    it('a turn starts afresh, its player is told, and it runs out after its length', async () => {
      const rig = await runtimeRig();
      const { gameId, first } = await rig.firing({ turnSeconds: 5 });
      const turns = await rig.turns.watch(first.id);
      await turns.next();
      await rig.time.pass(4000);
      rig.time.interrupt(ms);
      await rig.time.pass(0);
      expect((await turns.next()).value.game.deadline - rig.time.now()).toBe(5000);
      await rig.time.pass(4999);
      expect((await rig.see(gameId)).status).toBe('STARTED');
      await rig.time.pass(1);
      expect((await rig.see(gameId)).result.reason).toBe('TIMED_OUT');
    });

    it('a move whose commit was under way starts a turn that lasts its length', async () => {
      const rig = await runtimeRig();
      const { gameId, first } = await rig.firing({ turnSeconds: 5 });
      const { commit } = rig.store.games;
      vi.spyOn(rig.store.games, 'commit').mockImplementationOnce((change) => {
        rig.time.interrupt(ms);
        return commit(change);
      });
      await rig.fire(first, gameId, 'A1');
      await rig.time.pass(4999);
      expect((await rig.see(gameId)).status).toBe('STARTED');
      await rig.time.pass(5001);
      expect((await rig.see(gameId)).result.reason).toBe('TIMED_OUT');
    });

    it('a round ticks on, keeps its length, and is no new turn', async () => {
      const rig = await runtimeRig();
      const territory = { size: 25, bots: 0, speed: 1, roundSeconds: 60 };
      const round = await rig.create(rig.ann, { mode: 'TERRITORY', territory });
      const tick = async () => (await rig.queries.state(round).keyframe()).number;
      const turns = await rig.turns.watch(rig.ann.id);
      await turns.next();
      await rig.time.pass(500);
      rig.time.interrupt(ms);
      await rig.time.pass(0);
      expect([await timeLeft(rig, round.id), turns.poll()]).toEqual([59_500, null]);
      const before = await tick();
      await rig.time.pass(59_499);
      expect(await tick()).toBeGreaterThan(before + 50);
      expect((await rig.see(round.id)).status).toBe('STARTED');
      await rig.time.pass(1);
      expect((await rig.see(round.id)).result.reason).toBe('PLAYED_OUT');
    });
  });

  it('lets clocks run out while the store fails one other game for ever', async () => {
    const rig = await runtimeRig();
    const { commit } = rig.store.games;
    const doomed = await rig.create(rig.eve, { houseBots: ['EASY'] });
    vi.spyOn(rig.store.games, 'commit').mockImplementation((change) =>
      change.game.config.id === doomed.id
        ? Promise.reject(new StoreFailure('database disk image is malformed'))
        : commit(change),
    );
    await rig.time.pass(1500);
    const { gameId } = await rig.firing({ turnSeconds: 5 });
    await rig.time.pass(5000);
    expect((await rig.see(gameId)).result.reason).toBe('TIMED_OUT');
    expect(new Set(rig.takeFaults().map(([{ message }, id]) => `${id} ${message}`))).toEqual(
      new Set([`${doomed.id} database disk image is malformed`]),
    );
  });
});
