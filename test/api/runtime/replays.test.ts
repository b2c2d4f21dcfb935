import { afterEach, describe, expect, vi } from 'vitest';
import { DIRECTIONS } from '../../../api/engine/direction.ts';
import { territoryBot } from '../../../api/games/territory/bots/bot.ts';
import { realTime } from '../../../api/games/territory/rules/world.ts';
import { StoreFailure } from '../../../db/errors.ts';
import { Picture } from '../../rig/arena.ts';
import { onBothForms } from '../../rig/runtime.ts';

const TICK = 64;

const unlimited = () => Promise.resolve();

afterEach(() => vi.restoreAllMocks());

onBothForms(({ it, runtimeRig, isCluster }) => {
  /** A round that Ann hosts, with the frames that a viewer gets of it. */
  async function watchedRound(territory) {
    const rig = await runtimeRig();
    const { id } = await rig.create(rig.ann, {
      mode: 'TERRITORY',
      territory: { size: 40, bots: 4, speed: 5, powerUps: true, roundSeconds: 10, ...territory },
    });
    const live = [];
    const feed = await rig.nodes
      .find((node) => node.rounds.worldOf(id))
      .queries.watchFrames(id, null);
    void (async () => {
      for await (const frame of feed) live.push(frame);
    })();
    const replay = async () => (await rig.queries.state(await rig.see(id))).replay();
    const replayed = async () => (await replay()).frames(0, Infinity, unlimited);
    return Object.assign(rig, { id, live, replay, replayed });
  }

  describe('a replay', () => {
    it('has the very frames that viewers saw, after a restart and with no bot asked', async () => {
      const rig = await watchedRound({ roundSeconds: 35 });
      const { id, ann, bob } = rig;
      const steer = (who, turn) =>
        rig.rounds.act(who.id, id, { type: 'steer', direction: DIRECTIONS[turn % 4] });
      for (let turn = 0; turn < 24; turn++) {
        if (turn % 8 === 0) await rig.lobby.join(bob, { gameId: id });
        await rig.time.pass(3 * TICK);
        await steer(ann, turn * 3);
        if (turn % 8 < 5) await steer(bob, turn);
        if (turn % 8 === 5) await rig.play.leave(bob.id, { gameId: id });
      }
      expect(await rig.replay()).toBeNull();
      await rig.time.pass(35_000);
      await rig.restart();

      const act = vi.spyOn(territoryBot, 'act');
      expect([rig.live.length, (await rig.replay()).ticks]).toEqual([547, 546]);
      expect(await rig.replayed()).toEqual(rig.live);
      expect(act).not.toHaveBeenCalled();
      expect((await rig.store.games.recording(id)).inputs).toMatch(
        /^1p2m3m4m5m\.6p.*1[UDLR]6[UDLR].*6x.*6p/,
      );
    });

    it('starts anywhere with a keyframe, and plays no more than it must', async () => {
      const rig = await watchedRound();
      await rig.time.pass(10_000);
      const replay = await rig.replay();
      const tick = vi.spyOn(realTime, 'tick');
      const ticksPlayed = [];
      for (const from of [150, 0, 70, 80, 64]) {
        tick.mockClear();
        const [first, ...rest] = await replay.frames(from, 10, unlimited);
        const seen = rig.live.slice(0, from + 1).reduce((sum, f) => sum.add(f), new Picture(40));
        expect(first).toMatchObject({ number: from, isKeyframe: true });
        expect(Picture.text(new Picture(40).add(first))).toBe(Picture.text(seen));
        expect(rest).toEqual(rig.live.slice(from + 1, from + 10));
        ticksPlayed.push(tick.mock.calls.length);
      }
      expect(ticksPlayed).toEqual([156, 9, 15, 10, 9]);
    });

    it('asks its limiter again after every few milliseconds of work', async () => {
      const rig = await watchedRound();
      await rig.time.pass(10_000);
      const replay = await rig.replay();
      let [now, longest, sliceBegan] = [0, 0, 0];
      const { tick } = realTime;
      vi.spyOn(realTime, 'tick').mockImplementation((...input) => {
        longest = Math.max(longest, ++now - sliceBegan);
        return tick(...input);
      });
      const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
      await replay.frames(150, 1, async () => void (sliceBegan = now));
      clock.mockRestore();
      expect([now, longest]).toEqual([150, 4]);
    });

    it('goes to the last tick of a round that an orderly stop cut short', async () => {
      const rig = await watchedRound();
      await rig.time.pass(7000);
      await rig.restart();
      expect(await rig.replayed()).toEqual(rig.live);
    });

    it('goes to the last tick of a round that was ended from elsewhere', async () => {
      const rig = await watchedRound();
      await rig.time.pass(2000);
      await rig.nodes
        .findLast((node) => !isCluster || !node.rounds.worldOf(rig.id))
        .moderation.abort(rig.id);
      await rig.time.pass(2000);
      expect([rig.live.length > 30, await rig.replayed()]).toEqual([true, rig.live]);
    });

    it.each([
      [8000, 79],
      [4000, undefined],
    ])('lacks at most 5 s of a round whose server died after %i ms', async (ms, ticks) => {
      const rig = await watchedRound({ roundSeconds: 60 });
      await rig.time.pass(ms);
      vi.spyOn(rig.store.games, 'commit').mockRejectedValue(new StoreFailure('killed'));
      await rig.restart();
      await rig.time.pass(8000);
      expect(rig.takeFaults().map(([{ message }]) => message)).toContain('killed');

      expect((await rig.see(rig.id)).result.reason).toBe('ABANDONED');
      expect((await rig.replay())?.ticks).toBe(ticks);
      if (ticks) expect(await rig.replayed()).toEqual(rig.live.slice(0, ticks + 1));
    });

    it('is whole although its writes hung or failed, and no tick waited for them', async () => {
      const rig = await watchedRound({ roundSeconds: 35 });
      let fail;
      const save = vi
        .spyOn(rig.store.games, 'saveRecording')
        .mockReturnValue(new Promise((_, reject) => (fail = reject)));
      await rig.time.pass(34_000);
      expect([rig.live.length, save.mock.calls.length]).toEqual([532, 6]);
      fail(new StoreFailure('the disk is full'));
      await rig.time.pass(1000);
      expect(await rig.replayed()).toEqual(rig.live);
    });

    it('has each tick once, also one that had to be tried again with other steering', async () => {
      const rig = await watchedRound({ size: 25, bots: 0 });
      await rig.blockWrites();
      await rig.time.pass(3000);
      await rig.allowWrites();
      expect(rig.takeFaults()).not.toEqual([]);
      for (const direction of DIRECTIONS) {
        await rig.rounds.act(rig.ann.id, rig.id, { type: 'steer', direction });
      }
      await rig.time.pass(7000);
      expect(await rig.replayed()).toEqual(rig.live);
    });
  });
});
