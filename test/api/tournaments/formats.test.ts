import { describe, expect } from 'vitest';
import { httpClient } from '../../rig/clients.ts';
import { entrant } from '../../rig/entrant.ts';
import { ALONE, onBothForms, tableOf, WITH_REDIS } from '../../rig/tournaments.ts';

const pairOf = ({ firstId, secondId }) => [firstId, secondId].sort().join();
const idsOf = (list, key) => list.map((each) => each[key]).sort();

onBothForms((it) => {
  it('plays a round robin, with the seats swapped, and counts each game once', async ({
    contest,
  }) => {
    const rig = await contest();
    const twin = await (await rig.guest('Twin', 49)).connect();
    await rig.start([...(await rig.bots(3)), twin]);
    const final = await rig.until();
    expect(final).toMatchObject({ round: 3, rounds: 3, currentPairings: [] });
    expect(final.standings).toMatchObject([
      { rank: 1, points: 6, wins: 6, sonnebornBerger: 12 },
      { rank: 2, points: 3, wins: 2, draws: 2, losses: 2, sonnebornBerger: 3 },
      { rank: 2, points: 3, account: { username: 'Twin' } },
      { rank: 4, points: 0, losses: 6, forfeits: 0 },
    ]);
    expect(final.crossTable).toEqual([
      [null, 2, 2, 2],
      [0, null, 1, 2],
      [0, 1, null, 2],
      [0, 0, 0, null],
    ]);
    const { low, elo, high } = final.standings[0].strength;
    expect([low < elo, elo > 0, elo < high]).toEqual([true, true, true]);
    expect(new Set(final.pairings.map(pairOf)).size).toBe(6);
    expect(idsOf(final.results, 'gameId')).toEqual(idsOf(final.games, 'id'));
    for (const { round, firstId, secondId, results } of final.pairings) {
      const games = results.map(({ gameId }) => final.games.find(({ id }) => id === gameId));
      expect(games.map((game) => game.tournamentRound)).toEqual([round, round]);
      expect(games.map(({ players }) => players.map(({ account }) => account.id))).toEqual([
        [firstId, secondId],
        [secondId, firstId],
      ]);
    }
  });

  it('gives a Swiss its byes, and lets a late entrant into the next round', async ({ contest }) => {
    const rig = await contest();
    const [last, late] = [await rig.guest('Last'), await rig.guest('Late', 99)];
    const bots = await rig.bots(4);
    await last.connect();
    // The first round waits for this one.
    await bots[0].disconnect();
    await rig.pass(20);
    await rig.start([...bots, last], { format: 'SWISS', rounds: 3, gamesPerPairing: 1 });
    await rig.enter(rig.code, await late.connect());
    await bots[0].connect();
    const final = await rig.until();
    const met = final.pairings.filter(({ secondId }) => secondId).map(pairOf);
    expect([met.length, new Set(met).size]).toEqual([8, 8]);
    const rowOf = ({ id }) => final.standings.find(({ account }) => account.id === id);
    expect(rowOf(last)).toMatchObject({ byes: 1, points: 1, wins: 0, losses: 2 });
    expect(rowOf(late)).toMatchObject({ seed: 6, wins: 2, losses: 0 });
  });
});

describe('a knockout', () => {
  ALONE('is seeded by rating, with byes for the top seeds', async ({ contest }) => {
    const rig = await contest();
    const strong = await (await rig.registered('Strong', 99)).connect();
    const bots = await rig.bots(2);
    await rig.start([strong, bots[1]]);
    expect((await rig.until()).games.map(({ isRated }) => isRated)).toEqual([true, true]);

    const id = await rig.start([...bots, strong], { format: 'KNOCKOUT' });
    const final = await rig.until();
    expect(
      final.standings.map((row) => [row.account.username, row.rank, row.seed, row.byes]),
    ).toEqual([
      ['Strong', 1, 1, 1],
      ['BotA', 2, 3, 0],
      ['BotB', 3, 2, 0],
    ]);
    const { bracket } = await rig.host.ask(
      `{ tournament(id: "${id}") { bracket { round winnerId } } }`,
    );
    expect(bracket).toEqual([
      { round: 1, winnerId: strong.id },
      { round: 1, winnerId: bots[0].id },
      { round: 2, winnerId: strong.id },
    ]);
  });

  ALONE('plays a level pairing on, and then lets the higher seed through', async ({ contest }) => {
    const rig = await contest();
    const twins = [await rig.guest('One', 5), await rig.guest('Two', 5)];
    for (const twin of twins) await twin.connect();
    await rig.start(twins, { format: 'KNOCKOUT' });
    const final = await rig.until();
    expect(final.results.map(({ outcome }) => outcome)).toEqual(Array(6).fill('DRAWN'));
    expect(final.standings.map(({ rank, account }) => `${rank} ${account.username}`)).toEqual([
      '1 One',
      '2 Two',
    ]);
  });
});

describe('a ladder', () => {
  onBothForms((it) => {
    it('pairs those who are there, and costs nothing to one who goes between games', async ({
      contest,
    }) => {
      const rig = await contest();
      const [bots, never] = [await rig.bots(3), await rig.bot('Never')];
      await rig.start([bots[0], never], { format: 'LADDER', gamesPerPairing: 1, turnSeconds: 5 });
      await rig.pass(3);
      expect(await rig.read()).toMatchObject({ status: 'RUNNING', pairings: [] });

      for (const bot of bots.slice(1)) await rig.enter(rig.code, bot);
      const { pairings } = await rig.until(({ results }) => results.length >= 6);
      expect(new Set(pairings.map(pairOf)).size).toBe(3);
      const isFree = ({ currentPairings }) =>
        !currentPairings.map(pairOf).join().includes(bots[2].id);
      await rig.until(isFree);
      await bots[2].disconnect();
      // Its own node notices within a second. A call there makes it look before another pairs it.
      const there = entrant(httpClient(bots[2].node().url, bots[0].token));
      await there.joinTournament({ code: rig.code });
      await rig.pass(25);
      const final = await rig.host.endTournament({ tournamentId: rig.id });
      expect(final).toMatchObject({ status: 'FINISHED', currentPairings: [] });
      expect(
        final.standings.map(({ account, forfeits }) => `${account.username} ${forfeits}`),
      ).toEqual(['BotA 0', 'BotB 0', 'BotC 0', 'Never 0']);
      expect(final.standings[3].strength).toBeNull();
    });
  });

  ALONE('charges a forfeit to one who withdraws on seeing their opponent', async ({ contest }) => {
    const rig = await contest();
    const picky = await (await rig.guest('Picky')).connect({ isIdle: true });
    const tournamentId = await rig.start([picky, ...(await rig.bots(1))], { format: 'LADDER' });
    await picky.withdrawFromTournament({ tournamentId });
    await rig.settle();
    const back = await picky.joinTournament({ tournamentId });
    expect(tableOf(back)).toEqual(['BotA 2', 'Picky 0 (2 forfeited)']);
    expect(back.standings[1].hasWithdrawn).toBe(false);
  });

  ALONE(
    'starts and ends at its times, also on a machine that sleeps meanwhile',
    async ({ contest }) => {
      const rig = await contest();
      const at = (seconds) => new Date(rig.time.now() + seconds * 1000).toISOString();
      await rig.create(await rig.bots(2), {
        format: 'LADDER',
        startsAt: at(3600),
        endsAt: at(3603),
      });
      rig.time.interrupt(3_599_000);
      expect((await rig.until(() => true)).status).toBe('OPEN');
      await rig.pass(3);
      expect((await rig.read()).status).toBe('RUNNING');
      await rig.pass(1);
      expect((await rig.read()).status).toBe('FINISHED');
    },
  );

  ALONE('finishes when the last game that it has room for is over', async ({ contest }) => {
    const rig = await contest({ limits: { tournamentGames: 7 } });
    await rig.start(await rig.bots(4), { format: 'LADDER' });
    const { games, results } = await rig.until();
    expect([games.length, results.length]).toEqual([6, 6]);
  });
});

describe('every mode', () => {
  const LONG = { turnSeconds: 900 };
  const MODES = [
    ['BATTLESHIP', LONG],
    ['ZEESLAG', LONG],
    ['ARSENAL', LONG],
    ['LUDO', { ...LONG, ludo: { seats: 4 } }],
    ['TERRITORY', { territory: { roundSeconds: 5, size: 25, bots: 10 } }],
  ];

  async function playsEach(rig, modes) {
    const bots = await rig.bots(1);
    for (const [mode, terms] of modes) {
      await rig.start(bots, { mode, gamesPerPairing: 1, houseBots: ['EASY'], ...terms });
      const { games, standings } = await rig.until(undefined, 900);
      expect(games, mode).toMatchObject([{ status: 'ENDED', players: [{}, {}] }]);
      expect([standings[0].points + standings[1].points, standings[1].forfeits], mode).toEqual([
        1, 0,
      ]);
    }
  }

  ALONE(
    'is played by a bot that only answers myTurns, against a house bot',
    async ({ contest }) => {
      await playsEach(await contest(), MODES);
    },
  );

  WITH_REDIS('is played on nodes', async ({ contest }) => {
    await playsEach(await contest(), [MODES[0], MODES[4]]);
  });
});
