import { describe, expect, test } from 'vitest';
import { limitsWith } from '../../../api/limits/limits.ts';
import { outcomeOf } from '../../rig/nodes.ts';
import { onBothForms, runtimeRig as oneServer } from '../../rig/runtime.ts';

const LUDO = { mode: 'LUDO' };
const ROUND = { mode: 'TERRITORY', territory: { bots: 0, roundSeconds: 10, speed: 5 } };
const seating = ({ players }) => players.map(({ seat, username }) => `${seat} ${username}`);

onBothForms(({ it, runtimeRig }) => {
  async function club(options) {
    const rig = await runtimeRig(options);
    // Bots, since they can be named in an invitation and have no password to hash.
    const [ada, cy] = [await rig.botOf(rig.bob, 'Ada'), await rig.botOf(rig.eve, 'Cy')];
    return Object.assign(rig, {
      ada,
      cy,
      invitationsOf: async ({ id }) =>
        (await rig.notices.invitationsOf(id, id)).map((each) => each.id),
      join: async (account, gameId) => (await rig.lobby.join(account, { gameId })).game,
      decline: async ({ id }, gameId) => (await rig.play.decline(id, { gameId })).game,
      rematch: async (account, gameId) => (await rig.lobby.rematch(account, { gameId })).game,
      block: (account, pest) => rig.accounts.blocks.add(account.id, pest),

      /** Ann hosts, and all the others resign. */
      async finished(others, terms) {
        const { id: gameId, code } = await rig.create(rig.ann, terms);
        for (const each of others) await rig.lobby.join(each, { code });
        if (terms?.mode === 'LUDO') await rig.play.start(rig.ann.id, { gameId });
        if (terms === ROUND) await rig.time.pass(10_000);
        else for (const { id } of others) await rig.play.leave(id, { gameId });
        return gameId;
      },
    });
  }

  describe('a challenge', () => {
    it('keeps a seat at a private table, across a restart, and shows to the bot and its owner', async () => {
      const rig = await club();
      const { id } = await rig.create(rig.ann, {
        invite: ['aDA', 'Ada'],
        isPrivate: true,
        seat: 2,
      });
      await rig.restart();
      expect(await rig.invitationsOf(rig.ada)).toEqual([id]);
      expect(await outcomeOf(rig.join(rig.eve, id))).toBe('NOT_FOUND');
      expect(await outcomeOf(rig.join(rig.bob, id))).toBe('GAME_FULL');
      expect(seating(await rig.join(rig.ada, id))).toEqual(['1 Ada', '2 Ann']);
      expect(await rig.invitationsOf(rig.ada)).toEqual([]);
      expect(await rig.see(id, rig.bob)).toMatchObject({ status: 'STARTED', me: null, code: null });
    });

    it('is no table for quick play, nor for a house bot', async () => {
      const rig = await club();
      const { id: gameId } = await rig.create(rig.ann, { invite: ['Ada'] });
      expect((await rig.lobby.quickPlay(rig.eve, { mode: 'BATTLESHIP' })).game.id).not.toBe(gameId);
      const filled = rig.play.addHouseBot(rig.ann.id, { gameId, level: 'EASY' });
      expect(await outcomeOf(filled)).toBe('GAME_FULL');
    });

    it('is refused, with no table opened, if it cannot be sent', async () => {
      const rig = await club();
      const asked = [['Nobody'], ['Bob'], ['EasyBot'], ['Ada'], ['Cy', 'Ada'], ['']];
      const hosts = [rig.ann, rig.ann, rig.ann, rig.ada, rig.ann, rig.ann];
      const sent = asked.map((invite, index) => outcomeOf(rig.create(hosts[index], { invite })));
      expect((await Promise.all(sent)).join(' ')).toBe(
        'NOT_FOUND NOT_FOUND BAD_INPUT BAD_INPUT GAME_FULL NOT_FOUND',
      );
      expect(await rig.lists.games({ limit: 9 }, null)).toEqual([]);
    });

    it('can be declined once, by the invited alone, which closes a table of two', async () => {
      const rig = await club();
      const { id } = await rig.create(rig.ann, { invite: ['Ada'] });
      expect(await outcomeOf(rig.decline(rig.bob, id))).toBe('FORBIDDEN');
      expect((await rig.decline(rig.ada, id)).result.reason).toBe('ABANDONED');
      expect(await outcomeOf(rig.decline(rig.ada, id))).toBe('WRONG_PHASE');
    });

    it('keeps both of two answers that come at once', async () => {
      const rig = await club();
      const dee = await rig.botOf(rig.eve, 'Dee');
      const { id } = await rig.create(rig.ann, { ...LUDO, invite: ['Ada', 'Cy', 'Dee'] });
      await Promise.all([rig.see(id), rig.see(id)]);
      await Promise.all([rig.decline(rig.ada, id), rig.decline(rig.cy, id)]);
      await rig.restart();
      expect((await rig.see(id)).invited).toMatchObject([{ accountId: dee.id }]);
      expect(await rig.selectValue('select account from invitations')).toBe(dee.id);
    });

    it('is not sent again to someone who sat down and left, who may still come back', async () => {
      const rig = await club();
      const { id: gameId } = await rig.create(rig.ann, {
        ...LUDO,
        invite: ['Ada'],
        isPrivate: true,
      });
      await rig.join(rig.ada, gameId);
      await rig.play.leave(rig.ada.id, { gameId });
      expect(await rig.invitationsOf(rig.ada)).toEqual([]);
      expect(seating(await rig.join(rig.ada, gameId))).toEqual(['1 Ann', '2 Ada']);
    });

    it('lasts ten minutes, or a turn if that is longer', async () => {
      const rig = await club({ pollMs: 600_000 });
      const short = await rig.create(rig.ann, { invite: ['Ada'] });
      const long = await rig.create(rig.ann, { invite: ['Ada'], turnSeconds: 3600 });
      await rig.time.pass(599_000);
      expect(await rig.invitationsOf(rig.ada)).toEqual([long.id, short.id]);
      await rig.time.pass(3_000_000);
      expect(await rig.invitationsOf(rig.ada)).toEqual([long.id]);
      await rig.time.pass(1000);
      expect(await rig.invitationsOf(rig.ada)).toEqual([]);
    });

    it('to a round stands while that runs', async () => {
      const rig = await club();
      const { id } = await rig.create(rig.ann, {
        ...ROUND,
        invite: ['Ada', 'Cy'],
        isPrivate: true,
      });
      expect(seating(await rig.join(rig.cy, id))).toEqual(['1 Ann', '3 Cy']);
      expect(await rig.invitationsOf(rig.ada)).toEqual([id]);
      await rig.time.pass(10_000);
      expect(await rig.selectValue('select game from invitations')).toBeUndefined();
    });
  });

  describe('a rematch', () => {
    it('can be declined, withdrawn and offered again, and lasts a turn', async () => {
      const rig = await club();
      const gameId = await rig.finished([rig.bob], { turnSeconds: 86_400, isPrivate: true });
      const declined = await rig.rematch(rig.ann, gameId);
      expect(declined.deadline).toBe(rig.time.now() + 86_400_000);
      expect(await rig.invitationsOf(rig.bob)).toEqual([declined.id]);
      await rig.decline(rig.bob, declined.id);
      const withdrawn = await rig.rematch(rig.ann, gameId);
      await rig.play.leave(rig.ann.id, { gameId: withdrawn.id });
      expect(await rig.invitationsOf(rig.bob)).toEqual([]);
      const [one, other] = await Promise.all(
        [rig.bob, rig.ann].map((each) => rig.rematch(each, gameId)),
      );
      expect(new Set([declined.id, withdrawn.id, one.id, other.id]).size).toBe(3);
      const played = await rig.queries.rematchOf(await rig.see(gameId, rig.ann), rig.ann.id);
      expect(played).toMatchObject({ id: one.id, status: 'STARTED' });
    });

    it('of three starts without one who declines, or whose offer it was until they left', async () => {
      const rig = await club();
      const [first, second] = [
        await rig.finished([rig.bob, rig.eve], LUDO),
        await rig.finished([rig.bob, rig.eve], LUDO),
      ];
      const { id } = await rig.rematch(rig.ann, first);
      await rig.join(rig.bob, id);
      expect(await rig.decline(rig.eve, id)).toMatchObject({ status: 'STARTED', seats: 2 });

      const { id: gameId } = await rig.rematch(rig.ann, second);
      await rig.join(rig.bob, gameId);
      await rig.play.leave(rig.ann.id, { gameId });
      expect(await rig.invitationsOf(rig.ann)).toEqual([]);
      expect(await rig.join(rig.eve, gameId)).toMatchObject({ status: 'STARTED', seats: 2 });
    });

    it('takes someone who declined and thinks again', async () => {
      const rig = await club();
      const gameId = await rig.finished([rig.bob, rig.eve], LUDO);
      const { id } = await rig.rematch(rig.ann, gameId);
      await rig.decline(rig.bob, id);
      expect(await rig.rematch(rig.bob, gameId)).toMatchObject({ id, status: 'INITIALIZED' });
      await rig.restart();
      expect(await rig.join(rig.eve, id)).toMatchObject({ status: 'STARTED', seats: 3 });
    });
  });

  describe('a blocked account', () => {
    it('reaches neither the blocker nor their bots, by a challenge, a round, a rematch or a bot', async () => {
      const rig = await club();
      const [annsBot, gameId] = [await rig.botOf(rig.ann, 'Proxy'), await rig.finished([rig.bob])];
      await rig.block(rig.bob, rig.ann);
      const tries = [
        rig.create(rig.ann, { invite: ['Ada'] }),
        rig.create(rig.ann, { ...ROUND, invite: ['Ada'] }),
        rig.create(annsBot, { invite: ['Ada'] }),
        rig.rematch(rig.ann, gameId),
      ];
      expect(await Promise.all(tries.map(outcomeOf))).toEqual(Array(4).fill('FORBIDDEN'));
      expect((await rig.rematch(rig.bob, gameId)).invited).toHaveLength(1);
    });

    it.each([LUDO, ROUND])('has its rematch of $mode with the others alone', async (terms) => {
      const rig = await club();
      const gameId = await rig.finished([rig.bob, rig.eve], terms);
      await rig.block(rig.bob, rig.ann);
      const { id } = await rig.rematch(rig.ann, gameId);
      expect([await rig.invitationsOf(rig.bob), await rig.invitationsOf(rig.eve)]).toEqual([
        [],
        [id],
      ]);
      expect((await rig.join(rig.eve, id)).status).toBe('STARTED');
    });

    it('has the invitations that it sent before declined', async () => {
      const rig = await club();
      await rig.create(rig.ann, { invite: ['Ada'] });
      const { id } = await rig.create(rig.eve, { invite: ['Ada'] });
      await rig.block(rig.bob, rig.ann);
      await rig.moderation.declineUnwanted(rig.ada.id);
      expect(await rig.invitationsOf(rig.ada)).toEqual([id]);
    });
  });
});

// Several nodes share these counts through Redis, which the rig's cluster does not have.
describe('unwanted invitations', () => {
  const limited = (set) => oneServer({ limits: limitsWith(set, false) });

  test('are counted unless the invited came, and not among the bots of one owner', async () => {
    const rig = await limited({ accountInvitations: 2 });
    const ada = await rig.botOf(rig.bob, 'Ada');
    const ludo = { ...LUDO, invite: ['Ada'], houseBots: ['EASY'] };
    const play = async (host, comes) => {
      const { id: gameId } = await rig.create(host, ludo);
      if (comes) await rig.lobby.join(ada, { gameId });
      await rig.play.start(host.id, { gameId });
      await rig.play.leave(host.id, { gameId });
      if (comes) await rig.play.leave(ada.id, { gameId });
      await rig.idle();
    };
    for (const comes of [true, true, true, false, false]) await play(rig.ann, comes);
    expect(await outcomeOf(play(rig.ann, false))).toBe('RATE_LIMITED');
    for (const host of [rig.eve, rig.bob, rig.bob, rig.bob]) await play(host, false);
  });

  test('include rematches that are offered again', async () => {
    const rig = await limited({ accountInvitations: 2 });
    const gameId = await rig.started();
    await rig.play.leave(rig.bob.id, { gameId });
    const pester = async () => {
      const { game } = await rig.lobby.rematch(rig.ann, { gameId });
      await rig.play.decline(rig.bob.id, { gameId: game.id });
    };
    for (let offers = 0; offers < 3; offers++) await pester();
    expect(await outcomeOf(pester())).toBe('RATE_LIMITED');
  });

  test('from guests at many addresses leave room for a registered friend', async () => {
    const rig = await limited({ invitations: 3 });
    await rig.botOf(rig.bob, 'Ada');
    const from = async (address) =>
      outcomeOf(rig.create({ ...(await rig.guest('Pest')), address }, { invite: ['Ada'] }));
    const outcomes = [];
    for (let sent = 0; sent < 32; sent++) outcomes.push(await from(`${Math.floor(sent / 4)}`));
    expect(outcomes.slice(0, 5)).toEqual(['OK', 'OK', 'OK', 'RATE_LIMITED', 'OK']);
    expect(outcomes.filter((each) => each === 'OK')).toHaveLength(20);
    const friend = { ...(await rig.registered('Friend')), address: 'home' };
    expect(await outcomeOf(rig.create(friend, { invite: ['Ada'] }))).toBe('OK');
  });
});
