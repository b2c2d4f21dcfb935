import { describe, expect } from 'vitest';
import { gather, outcomeOf } from '../../rig/nodes.ts';
import { GAME_UPDATED } from '../../rig/operations.ts';
import { countGame, gamesWith, SEALED_BIDS } from '../../rig/plugin-games.ts';
import { ALONE, onBothForms, tableOf } from '../../rig/tournaments.ts';

const TERMS = { name: 'Cup', mode: 'BID', format: 'SWISS' };
const namesIn = ({ standings }) => standings.map(({ account }) => account.username);
const listed = async (viewer, args = '') =>
  (await viewer.ask(`{ tournaments${args} { edges { node { name } } } }`)).edges.map(
    ({ node }) => node.name,
  );

describe('opening a tournament', () => {
  ALONE(
    'is refused, with what to do instead, for bad terms and for the unregistered',
    async ({ contest }) => {
      const rig = await contest();
      const refusals = [
        [{ name: ' \u200b' }, '1 to 80 visible characters'],
        [{ name: 'a\u001b[2J' }, 'no control characters'],
        [{ name: 'x'.repeat(81) }, '1 to 80'],
        [{ gamesPerPairing: 0 }, 'gamesPerPairing'],
        [{ rounds: 51 }, 'rounds'],
        [{ format: 'KNOCKOUT', rounds: 3 }, 'Only a Swiss'],
        [{ endsAt: '2030-01-02T00:00:00Z' }, 'Only a ladder'],
        [{ startsAt: '2029-12-31T00:00:00Z' }, 'within the coming year'],
        [
          { format: 'LADDER', startsAt: '2030-01-03T00:00:00Z', endsAt: '2030-01-02T00:00:00Z' },
          'after the start',
        ],
        [{ houseBots: ['EASY', 'EASY'] }, 'each level once'],
        [{ turnSeconds: 0 }, 'turnSeconds'],
        [{ mode: 'TERRITORY', turnSeconds: 5 }, 'roundSeconds'],
      ];
      for (const [terms, words] of refusals) {
        await expect(rig.host.createTournament({ ...TERMS, ...terms })).rejects.toMatchObject({
          code: 'BAD_INPUT',
          message: expect.stringContaining(words),
        });
      }
      for (const other of [await rig.guest('Gus'), await rig.bot('Robot')])
        expect(await outcomeOf(other.createTournament(TERMS))).toBe('FORBIDDEN');
      expect(await listed(rig.host)).toEqual([]);
    },
  );

  onBothForms((it) => {
    it('acts once on a retry, and keeps to its limit, when calls come together', async ({
      contest,
    }) => {
      const rig = await contest({ rateLimits: true, limits: { accountTournaments: 2 } });
      const hosts = [rig.host, rig.as({ token: rig.host.token }), rig.host];
      const terms = { ...TERMS, requestId: 'once' };
      const retries = await Promise.all(hosts.map((host) => host.createTournament(terms)));
      expect(new Set(retries.map(({ id }) => id)).size).toBe(1);
      await expect(rig.host.createTournament({ ...terms, name: 'Other' })).rejects.toThrow(
        'requestId',
      );
      const outcomes = await Promise.all(
        hosts.map((host) => outcomeOf(host.createTournament(TERMS))),
      );
      expect(outcomes.sort()).toEqual(['OK', 'RATE_LIMITED', 'RATE_LIMITED']);
      await rig.host.endTournament({ tournamentId: retries[0].id });
      expect(await outcomeOf(rig.host.createTournament(TERMS))).toBe('OK');
    });

    it('takes a class that enters all at once, each pupil once', async ({ contest }) => {
      const rig = await contest();
      await rig.create([]);
      const pupils = await Promise.all([...'abcdefgh'].map((name) => rig.guest(`Pupil ${name}`)));
      const typed = ` ${rig.code.slice(0, 4)}-${rig.code.slice(4)}`.toLowerCase();
      await Promise.all([...pupils, ...pupils].map((each) => each.joinTournament({ code: typed })));
      const { standings, entrantCount } = await rig.read();
      expect([entrantCount, standings.map(({ seed }) => seed)]).toEqual([
        8,
        [1, 2, 3, 4, 5, 6, 7, 8],
      ]);
    });
  });
});

describe('the field', () => {
  ALONE('is changed only by those who may', async ({ contest }) => {
    const rig = await contest();
    const [ann, twin, bob] = [
      await rig.guest('Ann'),
      await rig.guest('Ann'),
      await rig.guest('Bob'),
    ];
    const bot = await rig.bot('Robot', 0, ann);
    const tournamentId = await rig.create([ann]);
    const outcomes = async (...calls) => {
      const codes = [];
      for (const [who, name, input] of calls)
        codes.push(await outcomeOf(who[name]({ tournamentId, ...input })));
      return codes.join(' ');
    };
    const [join, withdraw] = ['joinTournament', 'withdrawFromTournament'];
    expect(
      await outcomes(
        [rig.host, 'startTournament'],
        [ann, 'startTournament'],
        [ann, 'endTournament'],
      ),
    ).toBe('WRONG_PHASE FORBIDDEN FORBIDDEN');
    expect(
      await outcomes(
        [bob, join, { bot: 'Robot' }],
        [bob, join, { bot: 'Teacher' }],
        [bob, join, { bot: 'Nobody' }],
        [bob, join, { code: rig.code }],
        [bob, join, { tournamentId: null, code: 'WRONG' }],
        [bob, join, { tournamentId: 'no\u0000such' }],
        [bob, withdraw],
        [bob, withdraw, { username: 'Ann' }],
      ),
    ).toBe('FORBIDDEN FORBIDDEN NOT_FOUND BAD_INPUT NOT_FOUND NOT_FOUND NOT_FOUND FORBIDDEN');
    expect(
      await outcomes(
        [twin, join],
        [ann, join, { bot: 'robot' }],
        [ann, withdraw, { username: 'Robot' }],
        [rig.host, withdraw, { username: 'ann' }],
        [rig.host, withdraw, { username: 'Robot', accountId: twin.id }],
        [rig.host, withdraw, { accountId: twin.id }],
        [twin, join],
        [bot, join],
        [bob, join],
      ),
    ).toBe('OK OK OK BAD_INPUT BAD_INPUT OK FORBIDDEN OK OK');
    const started = await rig.host.startTournament({ tournamentId });
    expect(started.standings.map(({ account, seed }) => `${seed} ${account.username}`)).toEqual([
      '1 Ann',
      '2 Robot',
      '3 Bob',
    ]);
    expect(await outcomes([rig.host, join], [rig.host, 'startTournament'], [ann, join])).toBe(
      'WRONG_PHASE WRONG_PHASE OK',
    );
  });

  ALONE('keeps to the limits on entrants and on games', async ({ contest }) => {
    const rig = await contest({ limits: { entrants: 3, tournamentGames: 5 } });
    const bots = await rig.bots(4);
    await rig.create(bots.slice(0, 2));
    await expect(rig.enter(rig.code, bots[2])).rejects.toThrow('games in a tournament');
    await rig.create(bots.slice(0, 3), { format: 'LADDER' });
    await expect(rig.enter(rig.code, bots[3])).rejects.toThrow('entrants in a tournament');
    expect((await rig.read()).entrantCount).toBe(3);
  });

  ALONE(
    'that is too small at the time of the start calls the tournament off',
    async ({ contest }) => {
      const rig = await contest();
      await rig.create(await rig.bots(1), {
        startsAt: new Date(rig.time.now() + 2000).toISOString(),
      });
      await rig.restart();
      await rig.pass(2);
      expect(await rig.read()).toMatchObject({ status: 'CANCELLED', round: 0 });
    },
  );
});

onBothForms((it) => {
  it('resigns the game of one who withdraws, and forfeits the rest', async ({ contest }) => {
    const rig = await contest();
    const quitter = await (await rig.guest('Quitter')).connect({ isIdle: true });
    const tournamentId = await rig.start([...(await rig.bots(2)), quitter]);
    await quitter.withdrawFromTournament({ tournamentId });
    await quitter.withdrawFromTournament({ tournamentId });
    const final = await rig.until(undefined, 10);
    expect(tableOf(final)).toEqual(['BotA 4', 'BotB 2', 'Quitter 0 (4 forfeited)']);
    expect(final.games.map(({ result }) => result.reason).sort()).toEqual([
      'PLAYED_OUT',
      'PLAYED_OUT',
      'RESIGNED',
    ]);
    expect(final.standings[2].hasWithdrawn).toBe(true);
  });

  it('leaves no game running when the host cancels while they open', async ({ contest }) => {
    const rig = await contest();
    const tournamentId = await rig.create(await rig.bots(6, { isIdle: true }));
    await rig.pass(1);
    const starting = rig.host.startTournament({ tournamentId });
    await expect.poll(async () => (await rig.read()).status, { interval: 1 }).toBe('RUNNING');
    await Promise.all([
      starting,
      rig.as({ token: rig.host.token }).endTournament({ tournamentId }),
    ]);
    await rig.pass(2);
    const final = await rig.read();
    expect(final).toMatchObject({ status: 'CANCELLED', results: [], currentPairings: [] });
    expect(final.games.filter(({ result }) => result?.reason !== 'ABANDONED')).toEqual([]);
    expect(await rig.storeOf().active()).toEqual([]);
  });

  it('goes on without a deleted entrant or host, and shows a new name', async ({ contest }) => {
    const adminToken = 'a token that is long enough';
    const rig = await contest({ adminToken });
    const [gone, rude] = [await rig.guest('Gone'), await rig.guest('Rude', 9)];
    for (const each of [gone, rude]) await each.connect({ isIdle: true });
    const unstarted = await rig.create([rude]);
    const id = await rig.start([gone, rude]);
    const rename = 'mutation ($input: AdminRenameInput!) { adminRename(input: $input) { id } }';
    await rude.ask(rename, { input: { adminToken, account: rude.id, newName: 'Polite' } });
    await rig.host.ask('mutation { deleteAccount(input: { password: "long enough" }) }');
    await gone.ask('mutation { deleteAccount(input: {}) }');
    await rig.pass(2);
    const final = await rude.tournament(id);
    expect([final.status, tableOf(final)]).toEqual([
      'FINISHED',
      ['Polite 2', '[deleted] 0 (2 forfeited)'],
    ]);
    expect((await rude.tournament(unstarted)).status).toBe('CANCELLED');
  });

  it('shows a private one only to those with a part in it', async ({ contest }) => {
    const rig = await contest();
    const [ann, owner, stranger] = [
      await rig.guest('Ann'),
      await rig.guest('Owner'),
      await rig.guest('Eve'),
    ];
    const bot = await rig.bot('Robot', 0, owner);
    for (const each of [ann, bot]) await each.connect({ isIdle: true });
    const id = await rig.start([ann, bot], { isPrivate: true, format: 'LADDER' });
    const [{ id: gameId }] = (await rig.until(({ games }) => games.length > 0)).games;
    const sees = async (viewer) => [
      (await viewer.tournament(id))?.code,
      (await viewer.ask(`{ game(id: "${gameId}") { tournament { id } } }`))?.tournament?.id,
      await listed(viewer),
    ];
    for (const each of [rig.host, ann, owner, bot])
      expect(await sees(each)).toEqual([rig.code, id, ['Class 7b']]);
    for (const each of [stranger, rig.anonymous])
      expect(await sees(each)).toEqual([undefined, undefined, []]);
    expect(await outcomeOf(stranger.joinTournament({ tournamentId: id }))).toBe('NOT_FOUND');
    expect(await stranger.ask('{ games { edges { cursor } } }')).toEqual({ edges: [] });

    const byCode = await stranger.ask(`{ tournamentByCode(code: "${rig.code}") {
      code standings { account { username } } games { edges { cursor } } } }`);
    expect([byCode.code, byCode.games.edges, namesIn(byCode)]).toEqual([
      null,
      [],
      ['Ann', 'Robot'],
    ]);

    const following = `subscription { tournamentUpdated(id: "${id}") { version } }`;
    await Promise.all([stranger, owner].map((each) => each.connect()));
    expect((await stranger.socket.send(following)).errors[0].extensions.code).toBe('NOT_FOUND');
    expect((await owner.socket.send(GAME_UPDATED, { gameId })).errors).toBeUndefined();
    const [removed, kept] = [ann, owner].map(({ socket }) => gather(socket.watch(following)));
    await expect.poll(() => [removed.length, kept.length]).toEqual([1, 1]);
    await rig.host.withdrawFromTournament({ tournamentId: id, username: 'Ann' });
    await rig.pass(3);
    await removed.ended;
    expect(removed.slice(1)).toMatchObject([[{ extensions: { code: 'NOT_FOUND' } }]]);
    await expect.poll(() => kept.at(-1).version).toBe((await rig.read()).version);
    expect(await sees(ann)).toEqual([undefined, undefined, []]);
  });
});

ALONE('lists tournaments by status, by page and by part', async ({ contest }) => {
  const rig = await contest();
  const ann = await rig.guest('Ann');
  for (const name of ['One', 'Two', 'Three']) {
    await rig.create(name === 'Two' ? [ann] : [], { name });
    await rig.pass(1);
  }
  await rig.host.endTournament({ tournamentId: rig.id });
  const { pageInfo } = await ann.ask('{ tournaments(first: 2) { pageInfo { endCursor } } }');
  expect(await listed(ann, `(after: "${pageInfo.endCursor}")`)).toEqual(['One']);
  expect(await listed(ann, '(status: OPEN)')).toEqual(['Two', 'One']);
  expect(await listed(ann, '(onlyMine: true)')).toEqual(['Two']);
  expect(await listed(rig.anonymous, '(onlyMine: true)')).toEqual([]);
  expect((await ann.tournament(rig.id)).code).toBeNull();
});

ALONE("counts its games toward nobody's tables, also after a restart", async ({ contest }) => {
  const rig = await contest({ rateLimits: true, limits: { accountTables: 1, accountUnplayed: 2 } });
  const bots = await rig.bots(2, { isIdle: true });
  for (let count = 0; count < 2; count++) await rig.start(bots);
  expect(await outcomeOf(bots[0].createGame({ mode: 'BID' }))).toBe('OK');
  expect(await outcomeOf(bots[0].createGame({ mode: 'BID' }))).toBe('RATE_LIMITED');
  await rig.start(bots.toReversed());
  await rig.restart();
  expect((await rig.read()).games).toMatchObject([
    { status: 'STARTED', players: [{ account: { id: bots[1].id } }, {}] },
  ]);
  expect(await outcomeOf(bots[1].createGame({ mode: 'BID' }))).toBe('OK');
});

ALONE('limits the openings and the entries of one address', async ({ contest }) => {
  const rig = await contest({ rateLimits: true, limits: { tournamentOpenings: 1, entries: 1 } });
  const [first, second] = await rig.bots(2);
  await rig.create([first]);
  await expect(rig.enter(rig.code, second)).rejects.toThrow('entries into tournaments');
  await expect(rig.host.createTournament(TERMS)).rejects.toThrow('tournaments opened');
});

ALONE('seats two in a plug-in for more, and refuses one that needs more', async ({ contest }) => {
  const rig = await contest({ games: gamesWith([SEALED_BIDS, countGame({ players: '3' }).file]) });
  await expect(rig.create([], { mode: 'COUNT' })).rejects.toThrow('tables of two');
  await rig.start(await rig.bots(2), { mode: 'SEALED_BIDS' });
  expect((await rig.until()).games).toMatchObject(
    Array(2).fill({ players: [{}, {}], result: { reason: 'PLAYED_OUT' } }),
  );
});

ALONE('rates its games by the usual rule, and counts no rematch', async ({ contest }) => {
  const rig = await contest();
  const [bots, ann] = [await rig.bots(2), await (await rig.registered('Ann', 99)).connect()];
  await rig.start([...bots, ann], { gamesPerPairing: 1 });
  const final = await rig.until();
  const hasAnn = ({ players }) => players.some(({ account }) => account.id === ann.id);
  // The two bots have one owner.
  expect(final.games.map(({ isRated }) => isRated)).toEqual(final.games.map(hasAnn));

  const gameId = final.games.find((game) => !hasAnn(game)).id;
  const { game } = await bots[0].rematch({ gameId });
  await bots[1].rematch({ gameId });
  await rig.settle();
  expect(await ann.ask(`{ game(id: "${game.id}") { status tournament { id } } }`)).toEqual({
    status: 'ENDED',
    tournament: null,
  });
  expect(await rig.read()).toEqual(final);
});
