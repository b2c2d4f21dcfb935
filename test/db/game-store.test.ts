import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sitDown } from '../../api/engine/table/seats.ts';
import { StoreFailure } from '../../db/errors.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { anySeed, diceOf } from '../rig/fleets.ts';
import { types } from '../rig/games.ts';
import { anyTerms } from '../rig/random-play.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import {
  after,
  anyMove,
  ending,
  leaving,
  NOW,
  onBothDatabases,
  opening,
  participantOf,
  requestOf,
  storeRig,
} from '../rig/stores.ts';

const TERRITORY = { mode: 'TERRITORY' };

const counted = (game, ...shares) =>
  after(game, [
    { type: 'LandCounted', counts: shares.map((share, at) => ({ seat: at + 1, area: 9, share })) },
  ]);

onBothDatabases((it) => {
  it.for(Object.keys(anyTerms))('gives back a random game of %s', async (mode, { rig }) => {
    await fc.assert(
      fc.asyncProperty(anySeed, anyTerms[mode], async (seed, { seats, ...terms }) => {
        const dice = diceOf(seed);
        const seated = ['ann', 'bob', 'cy', 'eve'].slice(0, terms.ludo?.seats ?? seats.length);
        let commit = opening(seated, { terms, seed });
        const told = [];
        for (let step = 0; ; step++) {
          const game = await rig.put(commit);
          told.push(...commit.events);
          const isLast = game.result !== null || step === 150;
          if (isLast || step % 7 === 0) expect(await rig.games.load(game.config.id)).toEqual(game);
          if (isLast) break;
          commit = anyMove(game, dice);
        }
        expect(await rig.games.events(commit.game.config.id, 0, 9999)).toEqual(told);
        expect(await rig.games.events(commit.game.config.id, 2, 3)).toEqual(told.slice(2, 5));
      }),
      { numRuns: 3 },
    );
  });

  it('follows a waiting table as its host leaves and another sits down', async ({ rig }) => {
    const terms = { mode: 'LUDO', ludo: { seats: 4 } };
    const table = await rig.put(opening(['ann', 'bob'], { terms }));
    const left = await rig.put(leaving(table, 'ann'));
    expect(await rig.games.load(table.config.id)).toEqual(left);
    const joined = await rig.put(
      after(left, sitDown(left, [{ participant: participantOf('cy') }])),
    );
    expect(await rig.games.load(table.config.id)).toEqual(joined);
    expect(joined.config.hostId).toBe('bob');
  });

  it('stores nothing for a request id that its account has used', async ({ rig }) => {
    const game = await rig.put(opening(['ann', 'bob'], { request: requestOf('ann', 'one') }));
    const again = opening(['ann'], { request: requestOf('ann', 'one') });
    expect(await rig.games.commit(again)).toBe(false);
    expect(await rig.games.commit(ending(game, 1, requestOf('ann', 'one')))).toBe(false);
    expect(await rig.games.list({ limit: 9 })).toEqual([game]);
    expect(await rig.games.wins('ann', 'BATTLESHIP')).toBe(0);
    expect(await rig.games.commit(ending(game, 1, requestOf('bob', 'one')))).toBe(true);
    expect(await rig.games.receipt('bob', 'one')).toEqual({
      ...requestOf('bob', 'one'),
      gameId: game.config.id,
      afterVersion: 3,
      eventCount: 1,
    });
  });

  it('takes one of the calls that come together with one request id', async ({ rig }) => {
    const request = requestOf('ann', 'one');
    const commits = [request, null, request, request].map((each) =>
      rig.games.commit(opening(['ann'], { request: each })),
    );
    expect(await Promise.all(commits)).toEqual([true, true, false, false]);
    expect(await rig.games.list({ limit: 9 })).toHaveLength(2);
  });

  it('keeps the receipt of a call that changed nothing', async ({ rig }) => {
    const game = await rig.put(opening(['ann']));
    await rig.put({ before: game, game, events: [], request: requestOf('ann', 'idle') });
    expect(await rig.games.receipt('ann', 'idle')).toMatchObject({ eventCount: 0 });
    expect(await rig.games.load(game.config.id)).toEqual(game);
  });

  it('undoes all of a faulty commit, and keeps its neighbors', async ({ rig }) => {
    const commits = [['ann'], ['bob', 'nobody'], ['cy']].map((seated) => opening(seated));
    const [, faulty] = await Promise.allSettled(commits.map(rig.put));
    expect(faulty.reason.message).toMatch(/foreign key/i);
    expect(faulty.reason).not.toBeInstanceOf(StoreFailure);
    expect(await rig.games.list({ limit: 9 })).toEqual([commits[2].game, commits[0].game]);
  });

  it('takes any string as a request id, within an event, and in a look-up', async ({ rig }) => {
    const strings = ['a', 'a\0', 'a\0b', 'a\x01', 'a\x010000', '\ud800', `'"\\{,}$1`, '😀', 'NULL'];
    let game = await rig.put(opening(['ann', 'bob']));
    for (const text of strings) {
      const event = { version: game.version + 1, at: NOW, actor: null, fact: { type: 'X', text } };
      const next = { ...game, version: event.version };
      const commit = { before: game, game: next, events: [event], request: requestOf('ann', text) };
      game = await rig.put(commit);
      const { afterVersion, gameId } = await rig.games.receipt('ann', text);
      expect(await rig.games.events(gameId, afterVersion, 9)).toEqual([event]);
      const { load, idByCode, idOfRematch, list } = rig.games;
      const found = await Promise.all([load(text), idByCode(text), idOfRematch(text)]);
      expect(found).toEqual([null, null, null]);
      const of = { accountId: text, viewerId: text };
      expect(await list({ of, olderThan: text, limit: 9 })).toEqual([]);
      expect(await rig.accounts.byIds([text])).toEqual([]);
      expect(await rig.accounts.byName(text)).toBeNull();
    }
  });

  it('counts wins and builds ratings on each other when games end together', async ({ rig }) => {
    const start = (seated) => Promise.all([1, 2, 3].map(() => rig.put(opening(seated))));
    for (const game of await start(['ann', 'bob'])) await rig.put(ending(game, 1));
    await Promise.all((await start(['cy', 'eve'])).map((game) => rig.put(ending(game, 1))));
    const leaders = await rig.games.leaderboard('BATTLESHIP', 3);
    expect(leaders.map(({ accountId, games, wins }) => [accountId, games, wins])).toEqual([
      ['ann', 3, 3],
      ['cy', 3, 3],
      ['bob', 3, 0],
    ]);
    expect(await rig.games.ratingsOf('cy')).toEqual([{ ...leaders[0], accountId: 'cy' }]);
    expect(await rig.games.wins('cy', 'BATTLESHIP')).toBe(3);
  });

  it('counts the wins of unrated games that end together', async ({ rig }) => {
    const terms = { mode: 'ZEESLAG', zeeslag: { mines: 0 } };
    const games = await Promise.all([1, 2].map(() => rig.put(opening(['ann', 'bob'], { terms }))));
    await Promise.all(games.map((game) => rig.put(ending(game, 2))));
    expect(await rig.games.wins('bob', 'ZEESLAG')).toBe(2);
    expect(await rig.games.ratingsOf('bob')).toEqual([]);
  });

  it("keeps each account's best score", async ({ rig }) => {
    const round = () => rig.put(opening(['ann', 'bob'], { terms: TERRITORY }));
    const [one, two] = [await round(), await round()];
    const [later] = await Promise.all(
      [counted(one, 0.1, 1 / 3), counted(two, 0.2, 0)].map(rig.put),
    );
    const last = await rig.put(counted(later, 0.15, 1 / 3));
    expect(await rig.games.highScores(9)).toEqual([
      { accountId: 'bob', share: 1 / 3, at: NOW + 2 },
      { accountId: 'ann', share: 0.2, at: NOW + 2 },
    ]);
    expect(await rig.games.load(last.config.id)).toEqual(last);
  });
});

test('SQLite gives only the running clocks their whole length again', async () => {
  const rig = await storeRig(openSqlite(scratchDatabase(), types));
  const table = await rig.put(opening(['ann']));
  const participant = { ...participantOf('house-easy'), botLevel: 'EASY', ownerId: null };
  const game = await rig.put(after(table, sitDown(table, [{ participant }])));
  const waiting = await rig.put(opening(['bob']));
  await rig.put(ending(await rig.put(opening(['cy'])), null));
  const running = await rig.restartClocks(2 * NOW);
  expect(running.sort((a, b) => a.hostId.localeCompare(b.hostId))).toMatchObject(
    [game, waiting].map(({ config: { id, mode, hostId }, clock }) => ({
      id,
      mode,
      hostId,
      deadline: 2 * NOW + clock.ms,
      hasHouseBot: hostId === 'ann',
    })),
  );
  expect((await rig.games.load(game.config.id)).clock.deadline).toBe(2 * NOW + game.clock.ms);
});
