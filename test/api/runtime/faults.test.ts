import { afterEach, describe, expect, vi } from 'vitest';
import { StoreFailure } from '../../../db/errors.ts';
import { bots, modes } from '../../rig/games.ts';
import { onBothForms } from '../../rig/runtime.ts';

const FAULT = new Error('planted');

/** The faulty game is told from the others by its turn length. */
const DOOMED = { turnSeconds: 77 };

const STOPPED = { status: 'ABORTED', result: { reason: 'ABANDONED', winner: null }, clock: null };

afterEach(() => vi.restoreAllMocks());

function plant(owner, name, strikes) {
  const real = owner[name];
  vi.spyOn(owner, name).mockImplementation((...input) => {
    if (strikes(...input)) throw FAULT;
    return real(...input);
  });
}

const breakRule = (name, strikes = () => true) =>
  plant(
    modes.BATTLESHIP,
    name,
    (position, ...more) => position.setup.turnSeconds === DOOMED.turnSeconds && strikes(...more),
  );

onBothForms(({ it, runtimeRig }) => {
  /** A runtime in which Ann and Bob play a game that no fault touches. */
  async function besideHealthyGame() {
    const rig = await runtimeRig({ pollMs: 60_000 });
    const healthy = await rig.firing({ turnSeconds: 3600 });

    /** Only `gameId` has stopped: the healthy game can be played, listed and followed. */
    async function expectStoppedAlone(gameId) {
      await rig.idle();
      expect(await rig.store.games.load(gameId)).toMatchObject(STOPPED);
      await expectOthersGoOn();
    }

    async function expectOthersGoOn() {
      const { gameId, first, second } = healthy;
      const turns = await rig.turns.watch(second.id);
      const lobby = rig.queries.watchLobby(null, null);
      const { game } = await rig.fire(first, gameId, 'A1');
      const table = await rig.create(rig.eve);
      const listed = await rig.lists.games({ status: 'STARTED', limit: 10 }, null);
      expect(await nextOf(turns, gameId)).toMatchObject({ expects: 'FIRE' });
      expect((await lobby.next()).value.id).toBe(table.id);
      expect(listed).toContainEqual(expect.objectContaining({ id: gameId, version: game.version }));
    }

    return Object.assign(rig, { healthy, expectStoppedAlone, expectOthersGoOn });
  }

  async function nextOf(turns, gameId) {
    for await (const turn of turns) if (turn.game.id === gameId) return turn;
  }

  async function withDoomedGame() {
    const rig = await besideHealthyGame();
    return { rig, ...(await rig.firing(DOOMED)) };
  }

  describe('a fault in a move goes to its caller, and stops that game alone', () => {
    it.each([
      ['decide', () => true],
      ['evolve', (fact) => fact.type === 'ShotFired'],
    ])('in %s', async (rule, strikes) => {
      const { rig, gameId, first } = await withDoomedGame();
      const feed = await rig.queries.watch(gameId, null, 5);
      await feed.next();
      breakRule(rule, strikes);
      await expect(rig.fire(first, gameId, 'A1')).rejects.toBe(FAULT);
      await rig.expectStoppedAlone(gameId);
      expect((await feed.next()).value.events).toMatchObject([
        { version: 6, fact: { type: 'GameEnded' } },
      ]);
      await expect(rig.fire(first, gameId, 'A1')).rejects.toMatchObject({ code: 'WRONG_PHASE' });
    });

    it('once the store is back, if that was down', async () => {
      const { rig, gameId, first } = await withDoomedGame();
      const outage = new StoreFailure('the disk is full');
      vi.spyOn(rig.store.games, 'commit')
        .mockRejectedValueOnce(outage)
        .mockRejectedValueOnce(outage);
      breakRule('decide');
      await expect(rig.fire(first, gameId, 'A1')).rejects.toBe(FAULT);
      await rig.time.pass(2000);
      await rig.expectStoppedAlone(gameId);
      expect(rig.takeFaults()).toEqual(Array(2).fill([outage, gameId]));
    });
  });

  it('reports a game whose rules cannot even end it, and lets the others go on', async () => {
    const { rig, gameId, first } = await withDoomedGame();
    // A node that is behind would meet the fault in catching up, before the move.
    await Promise.all(rig.nodes.map(({ queries }) => queries.game(gameId, null)));
    breakRule('evolve');
    await expect(rig.fire(first, gameId, 'A1')).rejects.toBe(FAULT);
    await rig.idle();
    expect(rig.takeFaults()).toEqual([[FAULT, gameId]]);
    await rig.expectOthersGoOn();
  });

  describe('a fault that no caller waits for is reported, and stops that game alone', () => {
    it('in timeOut', async () => {
      const { rig, gameId } = await withDoomedGame();
      breakRule('timeOut');
      await rig.time.pass(10 * DOOMED.turnSeconds * 1000);
      expect(rig.takeFaults()).toEqual([[FAULT, gameId]]);
      await rig.expectStoppedAlone(gameId);
    });

    it.each([
      ['throws', () => plant(bots.ZEESLAG, 'act', () => true), FAULT.message],
      [
        'makes an illegal move',
        () => vi.spyOn(bots.ZEESLAG, 'act').mockReturnValue({ type: 'fire', target: 'A1' }),
        "A house bot's move is WRONG_PHASE.",
      ],
    ])('in a house bot that %s', async (_, breakBot, message) => {
      const rig = await besideHealthyGame();
      breakBot();
      const { id } = await rig.create(rig.ann, { mode: 'ZEESLAG', houseBots: ['EASY'] });
      const other = await rig.create(rig.ann, { houseBots: ['EASY'] });
      await rig.time.pass(5000);
      expect(rig.takeFaults()).toEqual([[expect.objectContaining({ message }), id]]);
      expect((await rig.see(other.id)).state.boards[1].ready).toBe(true);
      await rig.expectStoppedAlone(id);
    });

    it("in a round's tick", async () => {
      const rig = await besideHealthyGame();
      const round = (size) =>
        rig.create(rig.eve, { mode: 'TERRITORY', territory: { size, bots: 1 } });
      const [doomed, other] = [await round(26), await round(25)];
      const frames = await rig.queries.watchFrames(doomed.id, null);
      plant(modes.TERRITORY.realTime, 'tick', ({ arena }) => arena.size === 26 && arena.tick === 2);
      await rig.time.pass(10 * 128);

      const numbers = [];
      for await (const { number } of frames) numbers.push(number);
      expect(numbers).toEqual([2]);
      expect((await rig.queries.state(other).keyframe()).number).toBe(10);
      expect(rig.takeFaults()).toEqual([[FAULT, doomed.id]]);
      await rig.expectStoppedAlone(doomed.id);
    });
  });

  describe('a game whose view fails is reported, stopped and left out', () => {
    it('of a list', async () => {
      const { rig, gameId } = await withDoomedGame();
      breakRule('view');
      const listed = await rig.lists.games({ limit: 10 }, null);
      expect(listed.map(({ id }) => id)).toEqual([rig.healthy.gameId]);
      expect(rig.takeFaults()).toEqual([[FAULT, gameId]]);
      await rig.expectStoppedAlone(gameId);
    });

    it("of the lobby's feed", async () => {
      const rig = await besideHealthyGame();
      const lobby = rig.queries.watchLobby(null, null);
      const [doomed, other] = [await rig.create(rig.ann, DOOMED), await rig.create(rig.bob)];
      await rig.idle();
      breakRule('view');
      expect((await lobby.next()).value.id).toBe(other.id);
      expect(rig.takeFaults()).toEqual([[FAULT, doomed.id]]);
      await rig.expectStoppedAlone(doomed.id);
    });

    it.each(['view', 'expects'])('of myTurns, by a fault in %s', async (rule) => {
      const rig = await besideHealthyGame();
      const { eve } = rig;
      const table = (terms) => rig.create(eve, { houseBots: ['EASY'], ...terms });
      const [doomed, other] = [await table(DOOMED), await table()];
      await rig.time.pass(0);
      breakRule(rule);
      const turns = await rig.turns.watch(eve.id);
      expect([(await turns.next()).value.game.id, turns.poll()]).toEqual([other.id, null]);
      await rig.idle();
      const faults = rig.takeFaults();
      expect(faults).toEqual(Array(Math.max(1, faults.length)).fill([FAULT, doomed.id]));
      await rig.expectStoppedAlone(doomed.id);
    });
  });

  describe('a fault in a view of one game goes to its viewer, and stops that game alone', () => {
    it.each([
      ['an answer', ({ rig, gameId, first }) => rig.fire(first, gameId, 'A1')],
      ['a reading', ({ rig, gameId, first }) => rig.see(gameId, first)],
      ['an update', async ({ rig, gameId }) => (await rig.queries.watch(gameId, null, 0)).next()],
    ])('in %s', async (_, look) => {
      const table = await withDoomedGame();
      breakRule('view');
      await expect(look(table)).rejects.toBe(FAULT);
      await table.rig.expectStoppedAlone(table.gameId);
    });
  });
});
