import fc from 'fast-check';
import { describe, expect, vi } from 'vitest';
import { ALL_CELLS, WATER } from '../../rig/fleets.ts';
import { onBothForms, onCluster, settle } from '../../rig/runtime.ts';
import { countTo, versionsIn } from '../../rig/operations.ts';

async function drain(feed) {
  const updates = [];
  for await (const update of feed) updates.push(update);
  return updates;
}

onBothForms(({ it, runtimeRig, isCluster }) => {
  describe("a game's feed", () => {
    it('begins with the game and no events, and completes when the game is over', async () => {
      const rig = await runtimeRig();
      const { gameId, first } = await rig.firing();
      const updates = drain(await rig.queries.watch(gameId, null, null));
      await rig.fire(first, gameId, 'A1');
      await rig.play.leave(first.id, { gameId });
      expect((await updates).map((update) => [update.game.version, versionsIn([update])])).toEqual([
        [5, []],
        [6, [6]],
        [8, [7, 8]],
      ]);
    });

    it('gives each event once and in order, from any version, however slowly it is read', async () => {
      const rig = await runtimeRig();
      const reader = fc.record({ joinsAt: fc.nat(89), back: fc.nat(100), every: fc.nat(90) });
      await fc.assert(
        fc.asyncProperty(fc.array(reader, { minLength: 8, maxLength: 8 }), async (readers) => {
          const { gameId, first, second } = await rig.firing();
          const reading = [];
          for (let shot = 0; shot < 90; shot++) {
            // Not awaited yet, so that readers arrive while a commit is under way.
            const fired = rig.fire(shot % 2 ? second : first, gameId, WATER[shot >> 1]);
            for (const { joinsAt, back, every } of readers) {
              if (joinsAt !== shot) continue;
              const after = Math.max(0, 5 + shot - back);
              const feed = await rig.queries.watch(gameId, null, after);
              reading.push({ after, every, feed, updates: [] });
            }
            await fired;
            for (const { every, feed, updates } of reading) {
              if (shot % (every + 1) === 0) updates.push((await feed.next()).value);
            }
          }
          await rig.play.leave(first.id, { gameId });
          for (const { after, feed, updates } of reading) {
            expect(versionsIn([...updates, ...(await drain(feed))])).toEqual(
              countTo(97, after + 1),
            );
          }
        }),
        { numRuns: isCluster ? 3 : 6 },
      );
    });

    it('misses nothing that happens while the game is being read', async () => {
      const rig = await runtimeRig();
      const { gameId, first } = await rig.firing();
      await rig.restart();
      const { load } = rig.store.games;
      let fired;
      vi.spyOn(rig.store.games, 'load').mockImplementationOnce(async (id) => {
        const stale = await load(id);
        // Another node commits it now. On this one, it waits in the game's queue.
        fired = rig.fire(first, gameId, ALL_CELLS[0]);
        await settle();
        return stale;
      });
      const feed = await rig.queries.watch(gameId, null, null);
      await fired;
      await settle();
      const { value } = await feed.next();
      expect(value).toMatchObject({ game: { version: 6 }, events: [{ version: 6 }] });
    });

    it('sends a finished game once', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started();
      await rig.play.leave(rig.ann.id, { gameId });
      const updates = await drain(await rig.queries.watch(gameId, null, 2));
      expect([updates.length, versionsIn(updates)]).toEqual([1, [3, 4, 5]]);
    });

    it.each([-1, 4])('refuses to resume a game at version 3 from %i', async (version) => {
      const rig = await runtimeRig();
      await expect(rig.queries.watch(await rig.started(), null, version)).rejects.toMatchObject({
        code: 'BAD_INPUT',
        message: `afterVersion must be from 0 to 3, not ${version}.`,
      });
    });

    it('ends at once when its reader leaves while it waits', async () => {
      const rig = await runtimeRig();
      const feed = await rig.queries.watch(await rig.started(), null, null);
      await feed.next();
      const waiting = feed.next();
      await feed.return();
      expect(await waiting).toEqual({ done: true });
    });

    it('ends for someone who leaves a private table, before what follows', async () => {
      const rig = await runtimeRig();
      const { id: gameId, code } = await rig.create(rig.ann, { isPrivate: true, watchOnly: true });
      await rig.lobby.join(rig.eve, { code });
      const feed = await rig.queries.watch(gameId, rig.eve.id, 0);
      await rig.play.leave(rig.eve.id, { gameId });
      await rig.lobby.join(rig.bob, { code });
      expect(await drain(feed)).toMatchObject([{ game: { version: 2, players: [] } }]);
    });
  });

  describe("the lobby's feed", () => {
    it('tells of public tables that open, start and close, and not of moves', async () => {
      const rig = await runtimeRig();
      const feed = rig.queries.watchLobby('BATTLESHIP', null);
      const heard = drain(feed);
      await rig.firing({ isPrivate: true });
      const { gameId, first } = await rig.firing();
      await rig.fire(first, gameId, 'A1');
      await rig.play.leave(first.id, { gameId });
      await settle();
      feed.close();
      expect((await heard).map(({ id, status, code }) => [id, status, code])).toEqual(
        ['INITIALIZED', 'STARTED', 'ENDED'].map((status) => [gameId, status, null]),
      );
    });

    it('drops a reader that has stopped, and says why', async () => {
      const rig = await runtimeRig();
      const feed = rig.queries.watchLobby(null, null);
      // 2,001 tables, in batches that fit the pool of connections.
      for (let batch = 0; batch < 29; batch++) {
        await Promise.all(Array.from({ length: 69 }, () => rig.create(rig.ann)));
      }
      await rig.idle();
      await expect(feed.next()).rejects.toMatchObject({ code: 'TOO_LARGE' });
      expect(await feed.next()).toEqual({ done: true });
    });
  });
});

onCluster(({ it, runtimeRig }) => {
  it("a game's feed gives each event once and in order, whichever messages are lost", async () => {
    const rig = await runtimeRig();
    const check = async (losses) => {
      const { gameId, first, second } = await rig.firing();
      const updates = drain(await rig.queries.watch(gameId, null, 5));
      for (const [shot, isLost] of losses.entries()) {
        rig.network.loses = () => isLost;
        await rig.fire(shot % 2 ? second : first, gameId, WATER[shot >> 1]);
      }
      await rig.play.leave(first.id, { gameId });
      await rig.time.pass(rig.pollMs);
      expect(versionsIn(await updates)).toEqual(countTo(17, 6));
    };
    const tenShots = fc.array(fc.boolean(), { minLength: 10, maxLength: 10 });
    await fc.assert(fc.asyncProperty(tenShots, check), { numRuns: 10 });
  });

  it('with every message lost, both feeds have a change after one poll, and once', async () => {
    const rig = await runtimeRig();
    rig.network.loses = () => true;
    const { gameId, first } = await rig.firing({ isPrivate: true });
    const game = await rig.queries.watch(gameId, first.id, null);
    const lobby = rig.queries.watchLobby(null, null);
    await game.next();
    await rig.time.pass(1);
    await rig.fire(first, gameId, 'A1');
    const { id } = await rig.create(rig.eve);
    const after = (ms) => rig.time.pass(ms).then(() => Promise.all([game.poll(), lobby.poll()]));
    expect(await after(0)).toEqual([null, null]);
    expect(await after(rig.pollMs)).toMatchObject([{ events: [{ version: 6 }] }, { id }]);
    expect(await after(rig.pollMs)).toEqual([null, null]);
  });
});
