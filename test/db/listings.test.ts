import fc from 'fast-check';
import { expect } from 'vitest';
import { ending, keptFor, leaving, onBothDatabases, opening } from '../rig/stores.ts';

const idsOf = (games) => games.map(({ config }) => config.id);

const hasPart = ({ config, players }, id) =>
  config.hostId === id || players.some(({ accountId }) => accountId === id);

const isListed =
  ({ mode, status, onlyFinished, of, olderThan }) =>
  (game) =>
    (!game.config.isPrivate || hasPart(game, of?.viewerId)) &&
    (!of || hasPart(game, of.accountId)) &&
    (!mode || game.config.mode === mode) &&
    (!status || game.status === status) &&
    (!onlyFinished || (game.result && game.result.reason !== 'ABANDONED')) &&
    (!olderThan || game.config.id < olderThan);

/** A game in every state, of two modes, public and private, with several hosts. Newest first. */
async function everyKind(rig) {
  const games = [];
  for (const isPrivate of [false, true]) {
    for (const mode of ['BATTLESHIP', 'ZEESLAG']) {
      const open = (seated, hostId = seated[0]) =>
        rig.put(opening(seated, { terms: { mode }, isPrivate, hostId }));
      games.unshift(await open([], 'cy'));
      games.unshift(await open(['bob']));
      games.unshift(await open(['ann', 'bob'], 'cy'));
      games.unshift(await rig.put(ending(await open(['ann', 'eve']), 1)));
      games.unshift(await rig.put(ending(await open(['ann']), null)));
    }
  }
  return games;
}

onBothDatabases((it) => {
  it('lists the newest games that meet any filter', async ({ rig }) => {
    const games = await everyKind(rig);
    const maybe = (...values) => fc.option(fc.constantFrom(...values), { freq: 2 });
    const anyone = ['ann', 'bob', 'cy', 'eve'];
    const listings = fc.record({
      mode: maybe('BATTLESHIP', 'ZEESLAG'),
      status: maybe('NOT_ACTIVE', 'INITIALIZED', 'STARTED', 'ENDED', 'ABORTED'),
      onlyFinished: maybe(true, false),
      of: fc.option(
        fc.record({ accountId: fc.constantFrom(...anyone), viewerId: maybe(...anyone) }),
        { freq: 2, nil: undefined },
      ),
      olderThan: maybe(...idsOf(games)),
      limit: fc.integer({ min: 1, max: 12 }),
    });
    await fc.assert(
      fc.asyncProperty(listings, async (listing) => {
        const expected = games.filter(isListed(listing)).slice(0, listing.limit);
        expect(await rig.games.list(listing)).toEqual(expected);
      }),
      { numRuns: 200 },
    );
  });

  it('orders ids by their bytes', async ({ rig }) => {
    for (const id of ['a', 'B', '_', 'é', 'b']) await rig.put(opening(['ann'], { id }));
    expect(idsOf(await rig.games.list({ limit: 9 }))).toEqual(['é', 'b', 'a', '_', 'B']);
    expect(idsOf(await rig.games.list({ olderThan: 'a', limit: 9 }))).toEqual(['_', 'B']);
  });

  it('finds the open public tables, the oldest first, but no rematch', async ({ rig }) => {
    const open = (id, seated, more) => rig.put(opening(seated, { id, hostId: 'cy', ...more }));
    await open('a', ['ann']);
    await open('b', []);
    await open('c', ['ann'], { isPrivate: true });
    await open('d', ['ann'], { terms: { mode: 'LUDO' } });
    await open('e', ['ann', 'bob']);
    await open('f', ['ann'], { rematchOf: 'e', keptSeats: keptFor(['ann', 'bob']) });
    await open('g', ['bob']);
    const find = (isRunning, limit) =>
      rig.games.idsOfOpenTables({ mode: 'BATTLESHIP', isRunning, limit });
    expect(await find(false, 9)).toEqual(['a', 'b', 'g']);
    expect(await find(false, 2)).toEqual(['a', 'b']);
    expect(await find(true, 9)).toEqual(['e']);
    expect(await rig.games.idOfRematch('e')).toBe('f');
  });

  it("finds a code's newest game", async ({ rig }) => {
    await rig.put(ending(await rig.put(opening(['ann'], { id: 'a', code: 'CODE' })), null));
    await rig.put(opening(['ann'], { id: 'b', code: 'CODE' }));
    expect(await rig.games.idByCode('CODE')).toBe('b');
  });

  it('finds the started games that an account has not left', async ({ rig }) => {
    const terms = { mode: 'LUDO', ludo: { seats: 3 } };
    await rig.put(opening(['ann'], { id: 'a' }));
    await rig.put(opening(['ann', 'bob'], { id: 'b' }));
    await rig.put(leaving(await rig.put(opening(['ann', 'bob', 'cy'], { id: 'c', terms })), 'ann'));
    await rig.put(ending(await rig.put(opening(['ann', 'bob'], { id: 'd' })), 1));
    expect(await rig.games.idsOfRunningGames('ann')).toEqual(['b']);
    expect(await rig.games.idsOfRunningGames('bob')).toEqual(['b', 'c']);
  });
});

onBothDatabases((it) => {
  it.for([0, 60])(
    "finds an account's unfinished games among %i finished ones",
    async (finished, { rig }) => {
      for (let count = 0; count < finished; count++) {
        await rig.put(ending(await rig.put(opening(['ann', 'bob'])), 1));
      }
      const wanted = [
        await rig.put(opening(['ann'])),
        await rig.put(opening(['bob', 'ann'])),
        await rig.put(opening([], { hostId: 'ann' })),
      ];
      await rig.put(opening(['bob', 'cy']));
      const found = async (id) => (await rig.games.unfinishedGamesOf([id])).map((each) => each.id);
      expect([(await found('ann')).sort(), await found('eve')]).toEqual([idsOf(wanted), []]);
    },
  );
});
