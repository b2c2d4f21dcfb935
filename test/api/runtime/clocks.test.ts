import { describe, expect } from 'vitest';
import { onBothForms } from '../../rig/runtime.ts';

const MINUTE = 60_000;

const timeLeft = async (rig, gameId) => (await rig.see(gameId)).deadline - rig.time.now();

onBothForms(({ it, runtimeRig }) => {
  it('closes a table that has waited ten minutes', async () => {
    const rig = await runtimeRig({ pollMs: MINUTE });
    const { id } = await rig.create(rig.ann);
    await rig.time.pass(10 * MINUTE - 1);
    expect((await rig.see(id)).status).toBe('INITIALIZED');
    await rig.time.pass(1);
    expect(await rig.see(id)).toMatchObject({
      status: 'ABORTED',
      result: { reason: 'ABANDONED', winner: null },
    });
  });

  it('gives five minutes for placing, which no draft prolongs', async () => {
    const rig = await runtimeRig({ pollMs: MINUTE });
    const gameId = await rig.started({ turnSeconds: 5 });
    await rig.time.pass(4 * MINUTE);
    await rig.place(rig.ann, gameId, { random: true, ready: false });
    await rig.place(rig.bob, gameId);
    expect(await timeLeft(rig, gameId)).toBe(MINUTE);
    await rig.time.pass(MINUTE);
    expect((await rig.see(gameId)).result).toMatchObject({
      reason: 'TIMED_OUT',
      winner: { seat: 2 },
    });
  });

  it('gives each turn 90 s, and tells subscribers when one runs out', async () => {
    const rig = await runtimeRig();
    const { gameId, first } = await rig.firing();
    await rig.time.pass(89_999);
    await rig.fire(first, gameId, 'A1');
    const feed = await rig.queries.watch(gameId, null, null);
    await feed.next();
    await rig.time.pass(89_999);
    expect((await rig.see(gameId)).status).toBe('STARTED');
    await rig.time.pass(1);
    expect((await feed.next()).value.game).toMatchObject({
      status: 'ABORTED',
      result: { reason: 'TIMED_OUT', winner: { accountId: first.id } },
    });
  });

  it('moves no deadline for a reconnect, a second join or a refusal', async () => {
    const rig = await runtimeRig();
    const { gameId, first } = await rig.firing({ turnSeconds: 10 });
    await rig.time.pass(4000);
    await rig.queries.watch(gameId, first.id, 0);
    await rig.lobby.join(first, { gameId });
    await expect(rig.fire(first, gameId, 'K1')).rejects.toMatchObject({ code: 'BAD_INPUT' });
    expect(await timeLeft(rig, gameId)).toBe(6000);
  });

  describe('after a day of being down', () => {
    const DAY = 24 * 60 * MINUTE;

    it.each([
      ['wait for players', 10 * MINUTE, async (rig) => (await rig.create(rig.ann)).id],
      ['placing', 5 * MINUTE, (rig) => rig.started()],
      ['turn', 30_000, async (rig) => (await rig.firing({ turnSeconds: 30 })).gameId],
    ])(
      'an interrupted %s has a fresh clock, which runs with nobody looking',
      async (_, ms, begin) => {
        const rig = await runtimeRig();
        const gameId = await begin(rig);
        await rig.time.pass(ms - 1000);
        await rig.restart({ downMs: DAY });
        await rig.time.pass(rig.pollMs);
        expect(await timeLeft(rig, gameId)).toBe(ms);
        await rig.time.pass(ms);
        expect(await rig.selectValue('select status from game_status')).toBe('ABORTED');
      },
    );

    it('house bots play on with nobody looking', async () => {
      const rig = await runtimeRig({ botDelayMs: 1000 });
      const { id } = await rig.create(rig.ann, { watchOnly: true, houseBots: ['HARD', 'MEDIUM'] });
      await rig.time.pass(5000);
      await rig.restart({ downMs: DAY });
      await rig.time.pass(200_000);
      expect((await rig.see(id)).result.reason).toBe('PLAYED_OUT');
    });
  });

  it('renews a clock during which the database failed, once', async () => {
    const rig = await runtimeRig();
    const { gameId, first } = await rig.firing({ turnSeconds: 10 });
    await rig.time.pass(9000);
    await rig.blockWrites();
    await expect(rig.fire(first, gameId, 'A1')).rejects.toThrow('database is locked');
    await rig.time.pass(3000);
    await rig.allowWrites();
    await rig.time.pass(1000);
    expect(new Set(rig.takeFaults().map(([{ message }, id]) => `${id} ${message}`))).toEqual(
      new Set([`${gameId} database is locked`]),
    );
    expect(await timeLeft(rig, gameId)).toBe(10_000);
    await rig.time.pass(10_000);
    expect((await rig.see(gameId)).result.reason).toBe('TIMED_OUT');
  });

  describe('in Ludo', () => {
    const LUDO = { mode: 'LUDO', ludo: { seats: 2 } };
    const statusOf = async (rig, gameId) => (await rig.see(gameId)).status;

    it('there are 30 s to roll and 30 s to move, and then the turn passes', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started(LUDO);
      await rig.time.pass(29_999);
      await rig.act(rig.ann, gameId, { type: 'rollDice' });
      await rig.time.pass(29_999);
      expect((await rig.see(gameId)).playerTurn.seat).toBe(1);
      await rig.time.pass(1);
      expect(await rig.see(gameId)).toMatchObject({
        playerTurn: { seat: 2 },
        state: { dice: null },
      });
    });

    it('three missed turns put a player out, and time that the server was down misses none', async () => {
      const rig = await runtimeRig();
      const { id } = await rig.create(rig.ann, { ...LUDO, houseBots: ['EASY'] });
      await rig.time.pass(MINUTE);
      await rig.restart({ downMs: 60 * MINUTE });
      await rig.time.pass(rig.pollMs);
      await rig.time.pass(29_999);
      expect(await statusOf(rig, id)).toBe('STARTED');
      await rig.time.pass(1);
      expect((await rig.see(id)).result).toMatchObject({
        reason: 'TIMED_OUT',
        winner: { seat: 2 },
      });
    });

    it('house bots play to the end once the last person has left, however long it takes', async () => {
      const rig = await runtimeRig({ botDelayMs: 15_000, pollMs: MINUTE });
      const terms = { mode: 'LUDO', ludo: { seats: 3 }, houseBots: ['MEDIUM', 'MEDIUM'] };
      const { id: gameId } = await rig.create(rig.ann, terms);
      await rig.play.leave(rig.ann.id, { gameId });
      const start = rig.time.now();
      while (!(await rig.see(gameId)).result) await rig.time.pass(MINUTE);
      expect(rig.time.now() - start).toBeGreaterThan(10 * MINUTE);
      expect((await rig.see(gameId)).result.reason).toBe('PLAYED_OUT');
    });
  });

  describe('a house bot', () => {
    const versionsAfter = async (rig, terms, waits) => {
      const { id } = await rig.create(rig.ann, {
        watchOnly: true,
        houseBots: ['EASY', 'EASY'],
        ...terms,
      });
      const versions = [];
      for (const ms of waits) {
        await rig.time.pass(ms);
        versions.push((await rig.see(id)).version);
      }
      return versions;
    };

    it('places at once, and waits the delay before each shot', async () => {
      const rig = await runtimeRig({ botDelayMs: 700 });
      expect(await versionsAfter(rig, {}, [0, 699, 1, 700])).toEqual([5, 5, 6, 7]);
    });

    it('is not put off by flags that the other player keeps raising', async () => {
      const rig = await runtimeRig({ botDelayMs: 700 });
      const { id: gameId } = await rig.create(rig.ann, {
        mode: 'ARSENAL',
        watchOnly: true,
        houseBots: ['EASY'],
      });
      await rig.lobby.join(rig.ann, { gameId });
      await rig.time.pass(0);
      await rig.place(rig.ann, gameId, { random: true });
      for (const color of ['red', 'blue']) {
        await rig.act(rig.ann, gameId, { type: 'setFlag', ship: 1, color });
        await rig.time.pass(350);
      }
      expect((await rig.see(gameId)).state.boards[0].arsenal.movesLeft).toBe(19);
    });

    it('never lets the delay cost it a turn', async () => {
      const rig = await runtimeRig({ botDelayMs: 5000 });
      expect(await versionsAfter(rig, { turnSeconds: 1 }, [2000])).toEqual([9]);
    });
  });
});
