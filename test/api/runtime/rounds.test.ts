import { describe, expect, vi } from 'vitest';
import { compass } from '../../../api/engine/direction.ts';
import { evolve } from '../../../api/engine/table/evolve.ts';
import { openTable } from '../../../api/engine/table/game.ts';
import { territoryBot } from '../../../api/games/territory/bots/bot.ts';
import { StoreFailure } from '../../../db/errors.ts';
import { Picture } from '../../rig/arena.ts';
import { seedOf } from '../../rig/fleets.ts';
import { countEmptyArenas } from '../../rig/high-scores.ts';
import { onBothForms, onCluster, settle } from '../../rig/runtime.ts';

const TICK = 128;

onBothForms(({ it, runtimeRig, isCluster }) => {
  /** A round that Ann hosts, with no house bots unless asked for. */
  async function roundRig(territory, terms) {
    const rig = await runtimeRig({ newSeed: () => seedOf('round') });
    const { id } = await rig.create(rig.ann, {
      mode: 'TERRITORY',
      territory: { bots: 0, ...territory },
      ...terms,
    });
    const round = {
      id,
      steer: (who, direction) => rig.rounds.act(who.id, id, { type: 'steer', direction }),
      /** As the round has it, which is no viewer's asking. */
      arena: () => rig.worldOf(id).arena,
      facts: async () => (await rig.store.games.events(id, 0, 10_000)).map(({ fact }) => fact),
      scores: () => rig.queries.highScores(10),

      async watch() {
        const feed = await rig.queries.watchFrames(id, null);
        const frames = [];
        const done = (async () => {
          for await (const frame of feed) frames.push(frame);
        })();
        return { frames, done, stop: () => feed.close() };
      },

      /** Takes Ann around 4 more cells and back in, and leaves her heading as she began. */
      async loop() {
        await rig.time.pass(3 * TICK);
        for (const ticks of [1, 2, 1, 1]) {
          await round.steer(rig.ann, compass[round.arena().runners[0].direction].right);
          await rig.time.pass(ticks * TICK);
        }
      },
    };
    return Object.assign(rig, round);
  }

  describe('frames', () => {
    it('start with a keyframe, come one a tick, add up to the arena, and end with the round', async () => {
      const rig = await roundRig({ bots: 10, roundSeconds: 10 });
      await rig.time.pass(5 * TICK);
      const { frames, done } = await rig.watch();
      await rig.lobby.join(rig.bob, { gameId: rig.id });
      await rig.time.pass(20 * TICK);
      await rig.play.leave(rig.bob.id, { gameId: rig.id });
      await rig.time.pass(10_000);
      await done;

      expect(frames.map(({ number, isKeyframe }) => [number, isKeyframe])).toEqual(
        Array.from({ length: 74 }, (_, index) => [5 + index, index === 0]),
      );
      const picture = frames.reduce((sum, frame) => sum.add(frame), new Picture(100));
      expect(Picture.text(picture)).toBe(Picture.text(rig.arena()));
    });

    it('give a viewer who fell behind one fresh keyframe, and nothing of what it missed', async () => {
      const rig = await roundRig({ bots: 3 });
      const feed = await rig.queries.watchFrames(rig.id, null);
      const read = async (ticks) => {
        await rig.time.pass(ticks * TICK);
        const { number, isKeyframe } = (await feed.next()).value;
        return [number, isKeyframe];
      };
      expect([await read(0), await read(1), await read(30), await read(1)]).toEqual([
        [0, true],
        [1, false],
        [31, true],
        [32, false],
      ]);
    });

    it('show the last arena for a minute after the round, and then an empty one', async () => {
      const rig = await roundRig({ bots: 3, roundSeconds: 5 });
      for (const [ms, number, runners] of [
        [30_000, 39, 4],
        [40_000, 0, 0],
      ]) {
        await rig.time.pass(ms);
        const { frames, done } = await rig.watch();
        await done;
        expect(frames.map((frame) => [frame.number, frame.runners.length])).toEqual([
          [number, runners],
        ]);
      }
      expect(rig.worldOf(rig.id)).toBeUndefined();
    });
  });

  describe('steering', () => {
    it('takes effect in the tick that it names, and stores nothing', async () => {
      const rig = await roundRig();
      await rig.time.pass(2 * TICK);
      const { direction } = rig.arena().runners[0];
      const turn = direction === 'UP' || direction === 'DOWN' ? 'LEFT' : 'UP';
      const { version } = await rig.see(rig.id);
      expect(await rig.steer(rig.ann, direction)).toBeNull();
      expect(await rig.steer(rig.ann, turn)).toBe(3);
      await rig.time.pass(TICK);
      expect(rig.arena()).toMatchObject({ tick: 3, runners: [{ direction: turn }] });
      expect((await rig.see(rig.id)).version).toBe(version);
    });
  });

  describe('the end', () => {
    it('goes to the most land, with every life counted', async () => {
      const rig = await roundRig({ roundSeconds: 5 });
      await rig.loop();
      await rig.lobby.join(rig.bob, { gameId: rig.id });
      await rig.time.pass(5000);
      const game = await rig.see(rig.id);
      expect(game).toMatchObject({ status: 'ENDED', result: { winner: { seat: 1 } } });
      expect(game.state.standings).toMatchObject([
        { area: 13, bestShare: 0.0013 },
        { area: 9, bestShare: 0.0009 },
      ]);
    });

    it('goes to nobody on a tie', async () => {
      const rig = await roundRig({ size: 500, roundSeconds: 5 });
      await rig.lobby.join(rig.bob, { gameId: rig.id });
      await rig.time.pass(5000);
      const tie = { reason: 'PLAYED_OUT', winner: null, isDraw: true };
      expect((await rig.see(rig.id)).result).toMatchObject(tie);
    });

    it('leaves rows that are the fold of its events', async () => {
      const rig = await roundRig({ bots: 12, size: 30, botLevel: 'EASY', roundSeconds: 20 });
      await rig.watch();
      for (const step of ['join', 'leave', 'join']) {
        if (step === 'join') await rig.lobby.join(rig.bob, { gameId: rig.id });
        else await rig.play.leave(rig.bob.id, { gameId: rig.id });
        await rig.time.pass(7000);
      }
      const loaded = await rig.store.games.load(rig.id);
      const events = await rig.store.games.events(rig.id, 0, loaded.version);
      expect(events.reduce(evolve, openTable(loaded.type, loaded.config))).toEqual(loaded);
      const total = (name) => loaded.position.standings.reduce((sum, each) => sum + each[name], 0);
      const lost = events.filter(({ fact }) => fact.type === 'RunnerEliminated');
      expect(total('livesLost')).toBe(lost.length);
      expect(total('eliminations')).toBe(lost.filter(({ fact }) => fact.bySeat).length);
      expect(total('eliminations')).toBeGreaterThan(0);
    });
  });

  describe('high scores', () => {
    it("keep an account's best life, however it ended", async () => {
      countEmptyArenas();
      const rig = await roundRig();
      await rig.watch();
      await rig.loop();
      expect(await rig.scores()).toEqual([]);
      await rig.time.pass(14_000);
      const best = { accountId: rig.ann.id, share: 0.0013, at: expect.any(Number) };
      const [first] = await rig.scores();
      expect(first).toEqual(best);

      await rig.lobby.join(rig.bob, { gameId: rig.id });
      await rig.time.pass(TICK);
      await rig.play.leave(rig.bob.id, { gameId: rig.id });
      await rig.time.pass(40_000);
      expect((await rig.facts()).filter(({ cause }) => cause === 'WALL').length).toBeGreaterThan(1);
      expect(await rig.scores()).toEqual([
        first,
        { ...best, accountId: rig.bob.id, share: 0.0009 },
      ]);
    });

    it('do not come from a round with no bots', async () => {
      const rig = await roundRig({ roundSeconds: 5 });
      await rig.time.pass(5000);
      expect([(await rig.see(rig.id)).status, await rig.scores()]).toEqual(['ENDED', []]);
    });
  });

  describe('a restart', () => {
    it('aborts the round, and keeps the scores of the lives that had ended and of those that ran', async () => {
      countEmptyArenas();
      const rig = await roundRig();
      await rig.watch();
      await rig.loop();
      await rig.time.pass(14_000);
      await rig.lobby.join(rig.bob, { gameId: rig.id });
      await rig.time.pass(TICK);
      await rig.restart();

      expect(await rig.see(rig.id)).toMatchObject({
        status: 'ABORTED',
        deadline: null,
        result: { reason: 'ABANDONED', winner: null },
      });
      expect(await rig.scores()).toMatchObject([
        { accountId: rig.ann.id, share: 0.0013 },
        { accountId: rig.bob.id, share: 0.0009 },
      ]);
      expect((await rig.see(rig.id)).state.standings[1]).toMatchObject({ area: 9, livesLost: 0 });
      await expect(rig.steer(rig.ann, 'UP')).rejects.toMatchObject({ code: 'WRONG_PHASE' });
    });
  });

  describe('a round that nobody watches or plays', () => {
    it('stops ticking after 15 s, and still ends on time', async () => {
      const rig = await roundRig({ bots: 2 });
      await rig.time.pass(16_000);
      const { tick } = rig.arena();
      const timers = vi.spyOn(rig.time, 'after');
      await rig.time.pass(160_000);
      const besidesPolls = timers.mock.calls.filter(([ms]) => !isCluster || ms < rig.pollMs);
      expect([tick, rig.arena().tick, besidesPolls]).toEqual([117, 117, []]);
      await rig.time.pass(4000);
      expect((await rig.see(rig.id)).result.reason).toBe('PLAYED_OUT');
    });

    it.each([
      ['a steer', (rig) => rig.steer(rig.ann, 'UP')],
      ['a join', (rig) => rig.lobby.join(rig.bob, { gameId: rig.id })],
      ['a viewer', (rig) => rig.watch()],
      ['a subscriber to its updates', (rig) => rig.queries.watch(rig.id, null, null)],
      ['a keyframe', async (rig) => rig.queries.state(await rig.see(rig.id)).keyframe()],
    ])('is woken by %s, and does not catch up', async (_, wake) => {
      const rig = await roundRig();
      await rig.time.pass(60_000);
      await wake(rig);
      await rig.time.pass(10 * TICK);
      expect(rig.arena().tick).toBe(127);
    });

    it.each([
      ['frames', (rig) => rig.queries.watchFrames(rig.id, null)],
      ['updates', (rig) => rig.queries.watch(rig.id, null, null)],
    ])('closes once all have left, and the last viewer of its %s has gone', async (_, watch) => {
      const rig = await roundRig({ bots: 2 });
      const feed = await watch(rig);
      await rig.play.leave(rig.ann.id, { gameId: rig.id });
      await rig.time.pass(20_000);
      expect([(await rig.see(rig.id)).status, rig.arena().tick]).toEqual(['STARTED', 156]);
      feed.close();
      // Another node's interest lapses after 4 s, which the next frame notices.
      await rig.time.pass(isCluster ? 4000 + 2 * TICK : TICK);
      expect(await rig.see(rig.id)).toMatchObject({
        status: 'ABORTED',
        result: { reason: 'ABANDONED' },
      });
    });

    it('closes after 15 s if nobody has joined it', async () => {
      const rig = await roundRig({ bots: 2 }, { watchOnly: true });
      await rig.time.pass(14_000);
      expect((await rig.see(rig.id)).status).toBe('STARTED');
      await rig.time.pass(2000);
      expect((await rig.see(rig.id)).status).toBe('ABORTED');
    });
  });

  describe('a fault', () => {
    it('of the database holds back the tick that it could not store, and then play goes on', async () => {
      const rig = await roundRig({ size: 25, roundSeconds: 10 });
      const { frames } = await rig.watch();
      await rig.blockWrites();
      await rig.time.pass(5000);
      const held = frames.at(-1);
      expect([held.runners.length, rig.takeFaults().length]).toEqual([
        1,
        expect.toSatisfy((n) => n <= 5),
      ]);

      await rig.allowWrites();
      await rig.time.pass(5000);
      expect((await rig.facts()).filter(({ cause }) => cause)).toMatchObject([
        { tick: held.number + 1 },
      ]);
      expect(frames.filter(({ isKeyframe }) => isKeyframe)).toHaveLength(1);
      expect((await rig.see(rig.id)).status).toBe('ENDED');
    });

    it('in a tick aborts that round, and no other', async () => {
      const rig = await roundRig();
      const fault = new Error('planted');
      vi.spyOn(territoryBot, 'act').mockImplementationOnce(() => {
        throw fault;
      });
      const other = await rig.create(rig.bob, { mode: 'TERRITORY' });
      await rig.time.pass(3 * TICK);
      await settle();
      expect([rig.takeFaults(), (await rig.see(other.id)).status, rig.arena().tick]).toEqual([
        [[fault, other.id]],
        'ABORTED',
        3,
      ]);
    });
  });

  it('shows a round to someone who found it in a list before its commit was answered', async () => {
    const rig = await runtimeRig();
    const { commit } = rig.store.games;
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    rig.store.games.commit = (change) =>
      commit(change).then((isStored) => answered.then(() => isStored));
    const opening = rig.create(rig.ann, { mode: 'TERRITORY' });
    await expect.poll(() => rig.lists.games({ limit: 1 }, null)).toHaveLength(1);
    const [{ id }] = await rig.lists.games({ limit: 1 }, null);
    const watching = rig.queries.watchFrames(id, null);
    await new Promise(setImmediate);
    answer();
    const [feed] = await Promise.all([watching, opening]);
    expect([(await feed.next()).value.runners.length > 0, feed.isClosed]).toEqual([true, false]);
  });

  it.each([
    ['held', true],
    ['did not hold', false],
  ])('stores a tick once if its commit %s, and the store could not say so', async (_, holds) => {
    const [calm, rig] = [await roundRig(), await roundRig()];
    const { frames } = await rig.watch();
    const { commit } = rig.store.games;
    const failing = vi.spyOn(rig.store.games, 'commit').mockImplementationOnce(async (each) => {
      if (holds) await commit(each);
      vi.spyOn(rig.store.games, 'events').mockRejectedValueOnce(new StoreFailure('still down'));
      throw new StoreFailure('the answer was lost');
    });
    await calm.watch();
    while (failing.mock.calls.length === 0) await rig.time.pass(TICK);
    await rig.time.pass(2000);
    while (calm.arena().tick < rig.arena().tick) await calm.time.pass(TICK);

    expect(rig.takeFaults().map(([{ message }]) => message)).toEqual([
      'the answer was lost',
      'still down',
    ]);
    const types = async (each) => (await each.facts()).map(({ type }) => type);
    expect(await types(rig)).toEqual(await types(calm));
    expect(frames.map(({ number }) => number)).toEqual(frames.map((_, index) => index));
  });
});

onCluster(({ it, runtimeRig }) => {
  it('a viewer on another node gets a keyframe after a lost frame, and stays right', async () => {
    const rig = await runtimeRig({ newSeed: () => seedOf('round') });
    const { id } = await rig.create(rig.ann, { mode: 'TERRITORY' });
    const feed = await rig.queries.watchFrames(id, null);
    const frames = [];
    void (async () => {
      for await (const frame of feed) frames.push(frame);
    })();
    await rig.time.pass(2 * TICK);
    rig.network.loses = () => true;
    await rig.time.pass(2 * TICK);
    rig.network.loses = () => false;
    await rig.time.pass(2 * TICK);

    expect(frames.map(({ number }) => number)).toEqual([0, 1, 2, 5, 6]);
    expect(frames.filter((each) => each.isKeyframe).map(({ number }) => number)).toEqual([0, 5]);
    const picture = frames.reduce((sum, frame) => sum.add(frame), new Picture(100));
    expect(Picture.text(picture)).toBe(Picture.text(rig.worldOf(id).arena));
  });
});
