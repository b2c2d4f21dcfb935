import { describe, expect, vi } from 'vitest';
import { ALONE, onBothForms, tableOf } from '../../rig/tournaments.ts';

const outcomesOf = ({ results }) => results.map(({ outcome }) => outcome);
const isPlaying = ({ games }) => games.some(({ status }) => status === 'STARTED');

onBothForms((it) => {
  it('waits a turn and ten seconds for an entrant, and then no more while they stay away', async ({
    contest,
  }) => {
    const rig = await contest();
    await rig.start([...(await rig.bots(3)), await rig.bot('Never')], { turnSeconds: 5 });
    await rig.pass(14);
    expect((await rig.read()).standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0, 0]);
    await rig.pass(2);
    expect(tableOf(await rig.read())).toContainEqual(
      expect.stringMatching(/Never 0 \(\d forfeited/),
    );
    const final = await rig.until(undefined, 12);
    expect(tableOf(final)).toEqual(['BotA 6', 'BotB 4', 'BotC 2', 'Never 0 (6 forfeited)']);
    expect(final.games).toHaveLength(6);
  });

  it('costs a bot that crashes, and is back in 3 seconds, only the game that it was in', async ({
    contest,
  }) => {
    const rig = await contest();
    const flaky = await (await rig.bot('Flaky', 99)).connect({ isIdle: true });
    await rig.start([flaky], {
      mode: 'BATTLESHIP',
      turnSeconds: 1,
      houseBots: ['EASY'],
      gamesPerPairing: 3,
    });
    const [{ id: gameId }] = (await rig.until(isPlaying)).games;
    await flaky.placeShips({ gameId, random: true });
    await flaky.disconnect();
    await rig.pass(3);
    expect(await rig.read()).toMatchObject({
      games: [{ result: { reason: 'TIMED_OUT' } }],
      results: [{}],
    });
    await flaky.connect({ isIdle: true });
    const { standings, games } = await rig.until(isPlaying, 1);
    expect([games.length, standings[1].losses, standings[1].forfeits]).toEqual([2, 1, 0]);
  });

  it('ends the games of one who stays connected and never moves, each after a turn', async ({
    contest,
  }) => {
    const rig = await contest();
    const mute = await (await rig.bot('Mute')).connect({ isIdle: true });
    await rig.start([mute], { mode: 'BATTLESHIP', turnSeconds: 3, houseBots: ['EASY'] });
    await rig.pass(2);
    expect((await rig.read()).results).toEqual([]);
    const final = await rig.until(undefined, 8);
    expect(final.standings[1]).toMatchObject({ account: { id: mute.id }, forfeits: 2 });
    expect(final.games.map(({ result }) => result.reason)).toEqual(['TIMED_OUT', 'TIMED_OUT']);
  });
});

describe('an entrant who goes', () => {
  ALONE(
    'and is back after 30 seconds has lost the pairing, and plays those that are not yet due',
    async ({ contest }) => {
      const rig = await contest();
      const flaky = await (await rig.bot('Flaky', 99)).connect({ isIdle: true });
      const slow = [await rig.guest('Slow'), await rig.guest('Slower')];
      for (const each of slow) await each.connect({ isIdle: true });
      // The two people take their time over their ships, so the next round is not due.
      const terms = { mode: 'BATTLESHIP', turnSeconds: 1 };
      await rig.start([flaky, ...slow, ...(await rig.bots(1))], terms);
      await flaky.disconnect();
      await rig.pass(30);
      expect(tableOf(await rig.read())).toContain('Flaky 0 (2 forfeited)');
      await flaky.connect({ isIdle: true });
      for (let game = 0; game < 2; game++) {
        await slow[0].leaveGame({ gameId: (await rig.read()).currentPairings[0].gameId });
        await rig.settle();
      }
      const { currentPairings, standings } = await rig.read();
      const own = currentPairings.find(({ firstId, secondId }) =>
        [firstId, secondId].includes(flaky.id),
      );
      expect(own).toMatchObject({ round: 2, gameId: expect.any(String) });
      expect(standings.find(({ account }) => account.id === flaky.id).forfeits).toBe(2);
    },
  );

  ALONE(
    'between two pairings is waited for, although their last call was a moment ago',
    async ({ contest }) => {
      const rig = await contest();
      const [slow, flaky] = [await rig.guest('Slow'), await rig.bot('Flaky', 99)];
      await slow.connect({ isIdle: true });
      await flaky.connect();
      const [other] = await rig.bots(1);
      // The first seed sits the first round out.
      await rig.start([flaky, slow, other], { turnSeconds: 2, gamesPerPairing: 1 });
      await flaky.disconnect();
      await rig.pass(9);
      await flaky.connect();
      expect(tableOf(await rig.until())[0]).toBe('Flaky 2');
    },
  );

  ALONE("just as their opponent's time is up has a wait of their own", async ({ contest }) => {
    const rig = await contest();
    const [ann] = await rig.bots(1);
    await rig.start([ann, await rig.bot('Never')], { turnSeconds: 1 });
    await rig.pass(10);
    await ann.disconnect();
    await rig.pass(3);
    await ann.connect();
    expect(tableOf(await rig.until())).toEqual(['BotA 2', 'Never 0 (2 forfeited)']);
  });

  ALONE('scores nothing against another who has gone', async ({ contest }) => {
    const rig = await contest();
    await rig.start([await rig.bot('One'), await rig.bot('Two')], {
      format: 'KNOCKOUT',
      turnSeconds: 1,
    });
    expect(outcomesOf(await rig.until(undefined, 12))).toEqual([
      'BOTH_FORFEITED',
      'BOTH_FORFEITED',
    ]);
  });
});

describe('placing ships', () => {
  const TERMS = { mode: 'BATTLESHIP', turnSeconds: 2, houseBots: ['EASY'] };

  ALONE(
    'takes a person who is there as long as in any game, also over a reload',
    async ({ contest }) => {
      const rig = await contest();
      const ann = await (await rig.guest('Ann')).connect({ isIdle: true });
      await rig.start([ann], TERMS);
      await rig.pass(40);
      await ann.disconnect();
      await rig.pass(25);
      await ann.connect({ isIdle: true });
      await rig.pass(20);
      expect((await rig.read()).games).toMatchObject([{ status: 'STARTED' }]);
    },
  );

  ALONE(
    'is not waited for by a person who entered and left just before the start',
    async ({ contest }) => {
      const rig = await contest();
      await rig.start([await rig.guest('Gone')], TERMS);
      expect(tableOf(await rig.until(undefined, 21))[1]).toBe('Gone 0 (2 forfeited)');
    },
  );

  ALONE(
    'gives a bot that entered itself, and connects late, the time to come',
    async ({ contest }) => {
      const rig = await contest();
      const late = { ...(await rig.bot('Late')), owner: null };
      await rig.start([late], TERMS);
      await rig.pass(10);
      await late.connect({ isIdle: true });
      await rig.pass(2);
      expect((await rig.read()).results).toEqual([]);
      await rig.pass(1);
      expect((await rig.read()).results).toHaveLength(1);
    },
  );
});

describe('nobody forfeits for', () => {
  async function waiting(contest) {
    const rig = await contest();
    const late = await rig.bot('Late', 99);
    await rig.start([late, await rig.bot('Later')], { turnSeconds: 1 });
    await rig.pass(9);
    return rig;
  }

  async function expectWholeWait(rig) {
    await rig.pass(10);
    expect((await rig.read()).results).toEqual([]);
    expect((await rig.until(undefined, 3)).results).toHaveLength(2);
  }

  ALONE('a freeze of the server', async ({ contest }) => {
    const rig = await waiting(contest);
    rig.time.interrupt(60_000);
    await expectWholeWait(rig);
  });

  ALONE('a restart', async ({ contest }) => {
    const rig = await waiting(contest);
    await rig.restart();
    await expectWholeWait(rig);
  });

  ALONE('an outage of the database', async ({ contest }) => {
    const rig = await waiting(contest);
    const spy = vi.spyOn(rig.storeOf(), 'changesSince').mockRejectedValue(rig.outage);
    await rig.pass(5);
    spy.mockRestore();
    await expectWholeWait(rig);
  });
});

describe('in Territory', () => {
  async function round(contest, count = 2, options = {}) {
    const rig = await contest(options);
    const bots = await rig.bots(count);
    const territory = { roundSeconds: 5, size: 25 };
    await rig.start(bots, { mode: 'TERRITORY', gamesPerPairing: 1, territory });
    return { rig, bots, gameId: (await rig.until(isPlaying)).games[0].id };
  }

  ALONE('nobody else gets a seat, and whoever leaves the round loses it', async ({ contest }) => {
    const { rig, bots, gameId } = await round(contest);
    const stranger = await rig.guest('Stranger');
    await expect(stranger.joinGame({ gameId })).rejects.toMatchObject({ code: 'GAME_FULL' });
    await expect(bots[0].addHouseBot({ gameId, level: 'EASY' })).rejects.toMatchObject({
      code: 'GAME_FULL',
    });
    await bots[0].leaveGame({ gameId });
    await expect(stranger.joinGame({ gameId })).rejects.toMatchObject({ code: 'GAME_FULL' });
    expect((await stranger.quickPlay({ mode: 'TERRITORY' })).game.id).not.toBe(gameId);
    expect(tableOf(await rig.until())).toEqual(['BotB 1', 'BotA 0']);
  });

  ALONE('two who both leave do not get a draw', async ({ contest }) => {
    const { rig, bots, gameId } = await round(contest);
    for (const bot of bots) await bot.leaveGame({ gameId });
    expect(outcomesOf(await rig.until())).toEqual(['BOTH_FORFEITED']);
  });

  ALONE('withdrawing ends the round at once', async ({ contest }) => {
    const { rig, bots } = await round(contest);
    await bots[0].withdrawFromTournament({ tournamentId: rig.id });
    expect(tableOf(await rig.until(undefined, 0))).toEqual(['BotB 1', 'BotA 0']);
  });

  ALONE('no more rounds run at once than one address may open', async ({ contest }) => {
    const { rig } = await round(contest, 4, { rateLimits: true, limits: { rounds: 1 } });
    expect((await rig.read()).games).toHaveLength(1);
    expect(tableOf(await rig.until()).join()).not.toContain('forfeited');
  });
});
