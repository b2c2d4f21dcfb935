import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { ALL_CELLS, WATER } from '../../rig/fleets.ts';
import { runtimeRig, settle } from '../../rig/runtime.ts';
import { countTo, versionsIn } from '../../rig/operations.ts';

async function drain(feed) {
  const updates = [];
  for await (const update of feed) updates.push(update);
  return updates;
}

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
          expect(versionsIn([...updates, ...(await drain(feed))])).toEqual(countTo(97, after + 1));
        }
      }),
      { numRuns: 6 },
    );
  });

  it('misses nothing that happens while the game is being read', async () => {
    const rig = await runtimeRig();
    const { gameId, first } = await rig.firing();
    await rig.restart();
    const { load } = rig.store.games;
    vi.spyOn(rig.store.games, 'load').mockImplementationOnce(async (id) => {
      const stale = await load(id);
      await rig.fire(first, gameId, ALL_CELLS[0]);
      return stale;
    });
    const { value } = await (await rig.queries.watch(gameId, null, null)).next();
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
    await Promise.all(Array.from({ length: 2001 }, () => rig.create(rig.ann)));
    await expect(feed.next()).rejects.toMatchObject({ code: 'TOO_LARGE' });
    expect(await feed.next()).toEqual({ done: true });
  });
});
