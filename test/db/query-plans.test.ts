import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { connect } from '../../db/sqlite/migrate.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { types } from '../rig/games.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { accountOf, opening, storeRig, tokenOf } from '../rig/stores.ts';

/** The text of every statement that the store prepares, at its start or when it is called. */
async function statementsOf(file) {
  const prepare = vi.spyOn(Database.prototype, 'prepare');
  const { accounts, games, restartClocks } = await storeRig(openSqlite(file, types));
  await accounts.add(
    accountOf('new', { kind: 'REGISTERED', nameKey: 'new' }),
    tokenOf('new', 'new'),
    'ann',
  );
  await accounts.replaceTokens(tokenOf('bob', 'bob'));
  await accounts.removeToken('cy');
  const name = { username: 'Cy', nameKey: 'cy', skeleton: 'cy', foldedSkeleton: 'cy' };
  await accounts.rename(accountOf('cy'), name, 0);
  await games.commit(opening(['cy']));
  await accounts.rewriteGames('cy');
  await accounts.erase('cy', 'gone', 0);
  await accounts.eraseRecords('cy');
  await accounts.add(accountOf('idle', { kind: 'GUEST', nameKey: null }), tokenOf('idle'), null);
  await accounts.clear({ tokens: Infinity, guests: Infinity }, '', 10);
  await restartClocks(0);
  const of = { accountId: 'ann', viewerId: 'bob' };
  const running = { mode: 'LUDO', status: 'STARTED', onlyBetweenPlayers: true };
  for (const listing of [{}, running, { of, olderThan: 'z' }]) {
    await games.list({ ...listing, limit: 5 });
  }
  const texts = new Set(prepare.mock.calls.map(([text]) => text));
  prepare.mockRestore();
  return [...texts].filter(
    (text) => /^(select|update|delete)/.test(text) && !/drizzle|sqlite_master/.test(text),
  );
}

it('has an index behind every statement, and sorts no list that can grow with the years', async () => {
  const file = scratchDatabase();
  const { $client: sqlite } = connect(file);
  onTestFinished(() => sqlite.close());
  const statements = await statementsOf(file);
  const flaws = statements.flatMap((text) => {
    const parameters = Array(text.split('?').length - 1).fill(null);
    const plan = sqlite
      .prepare(`explain query plan ${text}`)
      .all(parameters)
      .map(({ detail }) => detail);
    // The short lists that a listing merges are each read from an index, up to the limit.
    const isMerge = /\blist0\b/.test(text);
    const flaw = isMerge
      ? /^SCAN (?!list\d|ids\b)|AUTOMATIC/
      : /^SCAN (?!json_each)|AUTOMATIC|TEMP B-TREE FOR ORDER/;
    const scans = plan.filter((step) => flaw.test(step));
    return scans.length > 0
      ? [plan.filter((step) => !/SUBQUERY|json_each|BLOOM/.test(step)).join('; ')]
      : [];
  });
  expect(statements.length).toBeGreaterThan(25);
  expect(flaws).toEqual([
    // It holds about a second of moves.
    'SCAN journal',
    // An account's unfinished games are few.
    ...Array(3).fill(
      expect.stringMatching(/^SEARCH .* games_by_status \(status=\?\); SEARCH players/),
    ),
    // It stops at its limit.
    expect.stringMatching(/^SCAN high_scores USING INDEX scores_by_share; SEARCH accounts/),
    // An owner's bots are few.
    expect.stringMatching(/^SEARCH accounts USING INDEX bots_by_owner \(owner=\?\); USE TEMP/),
    // What it scans is one constant row, and what it sorts is of one tournament.
    expect.stringMatching(
      /^MATERIALIZE known; SCAN CONSTANT ROW; SEARCH tournaments [^;]*; SCAN known; (?!.*SCAN)/,
    ),
    // That index holds only those that are running.
    'SCAN tournaments USING INDEX active_tournaments',
  ]);
});
