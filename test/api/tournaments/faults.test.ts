import { describe, expect, vi } from 'vitest';
import { loadGames } from '../../../api/plugins/games.ts';
import { gameFile } from '../../rig/game-files.ts';
import { types } from '../../rig/games.ts';
import { outcomeOf } from '../../rig/nodes.ts';
import { ALONE, BID, onBothForms, tableOf, WITHOUT_MESSAGES } from '../../rig/tournaments.ts';

const reasonsOf = ({ games }) => games.map(({ result }) => result?.reason).sort();

onBothForms((it) => {
  it('plays a round of Territory again that a restart has aborted', async ({ contest }) => {
    const rig = await contest();
    const territory = { roundSeconds: 5, size: 25 };
    await rig.start([], {
      mode: 'TERRITORY',
      gamesPerPairing: 1,
      houseBots: ['EASY', 'HARD'],
      territory,
    });
    await rig.restart();
    const final = await rig.until();
    expect([reasonsOf(final), final.results.length]).toEqual([['ABANDONED', 'PLAYED_OUT'], 1]);
  });

  it('runs a tournament whose start was stored although the call failed', async ({ contest }) => {
    const rig = await contest();
    const tournamentId = await rig.create(await rig.bots(2));
    const store = rig.storeOf(rig.host.node());
    const { commit } = store;
    vi.spyOn(store, 'commit').mockImplementationOnce((delta) =>
      commit(delta).then(() => Promise.reject(rig.outage)),
    );
    expect(await outcomeOf(rig.host.startTournament({ tournamentId }))).toBe('UNAVAILABLE');
    expect(tableOf(await rig.until())).toEqual(['BotA 2', 'BotB 0']);
    rig.takeErrors();
  });
});

WITHOUT_MESSAGES(
  'goes on without the node on which it was started ahead of its time',
  async ({ contest }) => {
    const rig = await contest();
    const startsAt = new Date(rig.time.now() + 3_600_000).toISOString();
    await rig.create([await rig.bot('One'), await rig.bot('Two')], { startsAt, turnSeconds: 1 });
    await rig.pass(2);
    await rig.host.startTournament({ tournamentId: rig.id });
    await rig.nodes.shift().close();
    expect((await rig.until(undefined, 15)).results).toHaveLength(2);
  },
);

ALONE('counts a draw on points as a draw', async ({ contest }) => {
  const rig = await contest();
  const bots = await rig.bots(2, { isIdle: true });
  await rig.start(bots, { mode: 'ARSENAL', gamesPerPairing: 1 });
  const { arranged } = rig.nodes[0].services.runtime;
  const [{ id: gameId }] = (await rig.read()).games;
  const game = await arranged.peek(gameId);
  // A level game of Arsenal takes some two hundred moves to reach.
  const result = { reason: 'OUT_OF_MOVES', winner: null };
  vi.spyOn(arranged, 'peek').mockResolvedValue({ ...game, status: 'ENDED', result });
  await bots[0].leaveGame({ gameId });
  expect(tableOf(await rig.until())).toEqual(['BotA 0.5', 'BotB 0.5']);
});

describe('a plug-in', () => {
  ALONE.for([
    ['a move', 'state.bids.push(amount);', 'throw new Error("broken");'],
    ['its set-up', 'setup: () => ({ bids: [] })', 'setup: () => { throw new Error("broken"); }'],
  ])(
    'that always throws in %s is tried ten times, and the game is a draw',
    async ([, old, broken], { contest }) => {
      const rig = await contest({ games: loadGames([gameFile(BID.replace(old, broken))]).games });
      await rig.start(await rig.bots(2), { gamesPerPairing: 1 });
      const final = await rig.until(undefined, 10);
      expect([reasonsOf(final), tableOf(final)]).toEqual([
        Array(10).fill('ABANDONED'),
        ['BotA 0.5', 'BotB 0.5'],
      ]);
      expect(rig.takeErrors().join()).toContain('broken');
    },
  );

  ALONE(
    'that is missing makes its tournament wait, unlisted and uncounted, until it is back',
    async ({ contest }) => {
      const rig = await contest({ rateLimits: true, limits: { accountTournaments: 1 } });
      const bots = await rig.bots(2, { isIdle: true });
      await rig.start(bots, { turnSeconds: 5 });
      await rig.restart({ games: types.all });
      await rig.pass(30);
      await expect(rig.read()).rejects.toThrow('BID');
      expect(await rig.host.ask('{ tournaments { edges { cursor } } }')).toEqual({ edges: [] });
      expect(
        await outcomeOf(rig.host.createTournament({ name: 'Cup', mode: 'LUDO', format: 'SWISS' })),
      ).toBe('OK');
      await rig.restart();
      for (const bot of bots) await bot.connect();
      expect(tableOf(await rig.until())).toEqual(['BotA 2', 'BotB 0']);
    },
  );
});
