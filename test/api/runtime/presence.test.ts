import { describe, expect } from 'vitest';
import { onBothForms } from '../../rig/runtime.ts';

const mode = 'BATTLESHIP';
const LUDO = { mode: 'LUDO' };
const names = ({ players }) => players.map(({ username }) => username);
const quickPlay = async (rig, account, call) =>
  (await rig.lobby.quickPlay(account, { mode, ...call })).game;
const callBy = (rig, { id, kind }) =>
  rig.nodes[0].presence.noteCall({ accountId: id, isBot: kind === 'BOT' });

onBothForms(({ it, runtimeRig, isCluster }) => {
  describe('an account', () => {
    it('is online on every node while it has a socket, and for 20 seconds after a call', async () => {
      const rig = await runtimeRig();
      const bot = await rig.botOf(rig.eve, 'Kraken');
      const { presence } = rig.nodes.at(-1);
      const seen = () => Promise.all([rig.ann, bot].map(({ id }) => presence.isOnline(id)));
      const close = rig.connect(rig.ann);
      callBy(rig, bot);
      await rig.time.pass(19_000);
      expect([await seen(), await presence.onlineBots(5)]).toEqual([[true, true], [bot.id]]);
      await rig.time.pass(2000);
      expect([await seen(), await presence.onlineBots(5)]).toEqual([[true, false], []]);
      close();
      await rig.time.pass(12_000);
      expect(await seen()).toEqual([false, false]);
    });
  });

  describe('quick play', () => {
    it('passes over a table whose player has gone, and offers it again when they are back', async () => {
      const rig = await runtimeRig();
      const anns = await quickPlay(rig, rig.ann);
      await rig.time.pass(20_000);
      const bobs = await quickPlay(rig, rig.bob);
      const joinable = async () =>
        (await rig.lists.joinable({ limit: 5 }, rig.eve.id)).map(({ id }) => id);
      expect([names(bobs), await joinable()]).toEqual([['Bob'], [bobs.id]]);
      rig.connect(rig.ann, 2);
      await rig.time.pass(rig.pollMs);
      expect(await joinable()).toEqual([bobs.id, anns.id]);
      expect((await quickPlay(rig, rig.eve)).id).toBe(anns.id);
    });

    it('passes over someone who has only just closed their page, unless they have another', async () => {
      const rig = await runtimeRig();
      const [closeOne, closeOther] = [rig.connect(rig.ann, 1), rig.connect(rig.ann, 2)];
      const { id } = await quickPlay(rig, rig.ann, LUDO);
      await rig.time.pass(1000);
      closeOne();
      await rig.idle();
      rig.connect(rig.bob);
      expect((await quickPlay(rig, rig.bob, LUDO)).id).toBe(id);
      closeOther();
      await rig.idle();
      expect(names(await quickPlay(rig, rig.eve, LUDO))).toEqual(['Eve']);
    });

    it('pairs a program that only polls, for as long as it does', async () => {
      const rig = await runtimeRig();
      const { id } = await quickPlay(rig, rig.ann);
      for (let polls = 0; polls < 3; polls++) {
        callBy(rig, rig.ann);
        await rig.time.pass(15_000);
      }
      expect((await quickPlay(rig, rig.bob)).id).toBe(id);
    });

    it('lets two meet behind more deserted tables than it looks at', async () => {
      const rig = await runtimeRig();
      await Promise.all(Array.from({ length: 201 }, () => rig.create(rig.eve)));
      rig.time.interrupt(20_000);
      await quickPlay(rig, rig.ann);
      expect(names(await quickPlay(rig, rig.bob))).toEqual(['Ann', 'Bob']);
    });

    it.each([
      { turnSeconds: 86_400 },
      { turnSeconds: 1 },
      { ...LUDO, ludo: { sixToEnter: true } },
      { mode: 'TERRITORY', territory: { size: 40 } },
    ])('passes over %j only if asked to', async (terms) => {
      const rig = await runtimeRig();
      const { id, mode } = await rig.create(rig.ann, terms);
      const usual = await quickPlay(rig, rig.bob, { mode, usualRulesOnly: true });
      expect(usual.id).not.toBe(id);
      expect((await quickPlay(rig, rig.eve, { mode })).id).toBe(id);
      if (mode === 'BATTLESHIP') {
        expect((await quickPlay(rig, rig.ann, { usualRulesOnly: true })).id).toBe(usual.id);
      }
    });
  });

  describe('a waiting table', () => {
    it("goes to someone who is there, and frees the absent host's seat for their return", async () => {
      const rig = await runtimeRig();
      rig.connect(rig.bob, 1);
      const gameId = await rig.started(LUDO);
      await rig.time.pass(22_000);
      const game = await rig.see(gameId);
      expect([game.hostId, names(game)]).toEqual([rig.bob.id, ['Bob']]);
      const back = await quickPlay(rig, rig.ann, LUDO);
      expect([back.id, back.hostId]).toEqual([gameId, rig.bob.id]);
      expect((await rig.play.start(rig.bob.id, { gameId })).game.status).toBe('STARTED');
    });

    it('keeps the seat of someone who reloads their page after a long wait', async () => {
      const rig = await runtimeRig();
      const [close] = [rig.connect(rig.ann), rig.connect(rig.bob, 1)];
      const gameId = await rig.started(LUDO);
      await rig.time.pass(25_000);
      close();
      await rig.time.pass(18_000);
      rig.connect(rig.ann, 2);
      await rig.time.pass(6000);
      expect(await rig.see(gameId)).toMatchObject({ hostId: rig.ann.id, version: 2 });
    });

    it('keeps absent friends seated, and a private one keeps a host who only watches', async () => {
      const rig = await runtimeRig();
      rig.connect(rig.bob, 1);
      const friends = await rig.started({ ...LUDO, isPrivate: true });
      const watched = await rig.started({ ...LUDO, isPrivate: true, watchOnly: true });
      await rig.time.pass(22_000);
      const game = await rig.see(friends, rig.ann);
      expect([game.hostId, names(game)]).toEqual([rig.bob.id, ['Ann', 'Bob']]);
      expect((await rig.see(watched, rig.ann)).hostId).toBe(rig.ann.id);
    });

    it('gives everyone 20 seconds to come back from a restart', async () => {
      const rig = await runtimeRig();
      const gameId = await rig.started(LUDO);
      await rig.restart({ downMs: 60_000 });
      rig.connect(rig.bob, 2);
      await rig.queries.watch(gameId, rig.bob.id, null);
      await rig.time.pass(19_000);
      expect(names(await rig.see(gameId))).toEqual(['Ann', 'Bob']);
      await rig.time.pass(3000);
      expect(names(await rig.see(gameId))).toEqual(['Bob']);
    });

    it('is left by someone who signs out, whose running games and invitations stay', async () => {
      const rig = await runtimeRig();
      const ada = await rig.registered('Ada');
      const shared = await rig.create(ada, LUDO);
      await rig.lobby.join(rig.bob, { gameId: shared.id });
      const others = [
        await rig.create(ada, { watchOnly: true }),
        await rig.create(ada, { houseBots: ['EASY'] }),
        await rig.create(rig.bob, { invite: ['Ada'] }),
      ];
      await rig.moderation.leaveWaitingTables(ada.id);
      expect(await rig.see(shared.id)).toMatchObject({
        hostId: rig.bob.id,
        players: [{ seat: 2 }],
      });
      expect(await Promise.all(others.map(({ id }) => rig.see(id)))).toMatchObject([
        { status: 'ABORTED' },
        { status: 'STARTED' },
        { status: 'INITIALIZED', invited: [{ accountId: ada.id }] },
      ]);
    });
  });

  it('tells which seats are offline until the game is over', async () => {
    const rig = await runtimeRig();
    rig.connect(rig.ann);
    const gameId = await rig.started();
    const feed = await rig.queries.watchPresence(gameId, null);
    const after = (ms) => rig.time.pass(ms).then(() => feed.poll());
    expect([await after(0), await after(18_000), await after(4000)]).toEqual([[], null, [2]]);
    rig.connect(rig.bob, 1);
    expect(await after(4000)).toEqual([]);
    await rig.play.leave(rig.ann.id, { gameId });
    expect([await after(2000), feed.isClosed]).toEqual([null, true]);
  });

  if (!isCluster) return;

  it('goes by the database when all messages are lost', async () => {
    const rig = await runtimeRig();
    rig.network.loses = () => true;
    const close = rig.connect(rig.ann, 2);
    const { id } = await quickPlay(rig, rig.ann, LUDO);
    await rig.time.pass(21_000);
    rig.connect(rig.bob);
    expect((await quickPlay(rig, rig.bob, LUDO)).id).toBe(id);
    close();
    await rig.time.pass(22_000);
    expect(names(await rig.see(id))).toEqual(['Bob']);
  });
});
