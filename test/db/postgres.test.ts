import { describe, expect, onTestFinished } from 'vitest';
import { sitDown } from '../../api/engine/table/seats.ts';
import { CommitConflict, StoreFailure, UnfitDatabase } from '../../db/errors.ts';
import { sessionTo } from '../../db/postgres/connection.ts';
import { LEDGER } from '../../db/postgres/migrate.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { types } from '../rig/games.ts';
import { countTo } from '../rig/operations.ts';
import { ask } from '../rig/servers.ts';
import {
  after,
  closedLater,
  ending,
  keptFor,
  NOW,
  opening,
  participantOf,
  requestOf,
  storeRig,
} from '../rig/stores.ts';
import { it } from '../rig/with-servers.ts';

const joining = (table, id, request) =>
  after(table, sitDown(table, [{ participant: participantOf(id) }]), request);

const failureOf = (promise) => promise.then(() => null).catch((failure) => failure);

/** Commits on two nodes at once. Each outcome is true, false or the name of its failure. */
const race = (nodes, commits) =>
  Promise.all(
    commits.map((commit, at) =>
      nodes[at].games.commit(commit).catch((failure) => failure.constructor.name),
    ),
  );

const twoNodes = async (url) => [
  await storeRig(openPostgres(url, types)),
  await closedLater(openPostgres(url, types)),
];

describe('two nodes', () => {
  it('store one of their moves from one position, and nothing of the other', async ({
    database,
  }) => {
    const nodes = await twoNodes(database);
    const { games, put } = nodes[0];
    for (const round of countTo(10)) {
      const table = await put(opening(['ann']));
      const commits = ['bob', 'cy'].map((id) => joining(table, id, requestOf(id, `${round}`)));
      const outcomes = await race(nodes, commits);
      expect(outcomes.toSorted()).toEqual(['CommitConflict', true]);
      const [won, lost] = outcomes[0] === true ? commits : commits.reverse();
      expect(await games.load(table.config.id)).toEqual(won.game);
      expect(await games.events(table.config.id, table.version, 9)).toEqual(won.events);
      expect(await games.receipt(lost.request.accountId, `${round}`)).toBeNull();
    }
  });

  it('act once on a call that reaches both', async ({ database }) => {
    const nodes = await twoNodes(database);
    for (const round of countTo(10)) {
      const request = requestOf('ann', `open ${round}`);
      const tables = [1, 2].map(() => opening(['ann'], { request }));
      const opened = await race(nodes, tables);
      expect(opened.toSorted()).toEqual([false, true]);
      const commit = joining(
        tables[opened.indexOf(true)].game,
        'bob',
        requestOf('bob', `${round}`),
      );
      expect((await race(nodes, [commit, commit])).sort()).toEqual([false, true]);
    }
    expect(await nodes[1].games.list({ limit: 99 })).toHaveLength(10);
  });

  it('end and rate a game once', async ({ database }) => {
    const nodes = await twoNodes(database);
    const game = await nodes[0].put(opening(['ann', 'bob']));
    const outcomes = await race(nodes, [ending(game, 1), ending(game, 2)]);
    expect(outcomes.toSorted()).toEqual(['CommitConflict', true]);
    const [first, second] = await nodes[1].games.leaderboard('BATTLESHIP', 9);
    expect(first).toMatchObject({ accountId: ['ann', 'bob'][outcomes.indexOf(true)], games: 1 });
    expect(second).toMatchObject({ games: 1, wins: 0 });
  });

  it.for([{ code: 'SHARED' }, { rematchOf: 'old', keptSeats: keptFor(['ann', 'bob']) }])(
    'open one table of a code, or of a rematch (%#)',
    async (config, { database }) => {
      const tables = [1, 2].map(() => opening(['ann'], config));
      expect((await race(await twoNodes(database), tables)).sort()).toEqual([
        'CommitConflict',
        true,
      ]);
    },
  );

  it('do not let a clock run out that the other has renewed', async ({ database }) => {
    const [one, two] = await twoNodes(database);
    const game = await one.put(opening(['ann', 'bob']));
    const renewed = { ...game, clock: { ...game.clock, deadline: 2 * NOW } };
    await two.games.commit({ before: game, game: renewed, events: [], request: null });
    await expect(one.games.commit(ending(game, 1))).rejects.toThrow(CommitConflict);
  });

  it('do not deadlock on groups with the same games in opposite orders', async ({ database }) => {
    const nodes = await twoNodes(database);
    const tables = await Promise.all(countTo(50).map(() => nodes[0].put(opening(['ann']))));
    const outcomes = await Promise.all([
      ...tables.map((table) => race([nodes[0]], [joining(table, 'bob')])),
      ...tables.reverse().map((table) => race([nodes[1]], [joining(table, 'cy')])),
    ]);
    expect(outcomes.flat().sort()).toEqual([
      ...Array(50).fill('CommitConflict'),
      ...Array(50).fill(true),
    ]);
  });
});

it('sends the commits of one turn as one transaction, less those overtaken', async ({
  database,
}) => {
  const transactions = [];
  const rig = await storeRig(openPostgres(database, types, (ms) => transactions.push(ms)));
  const tables = await Promise.all(countTo(50).map(() => rig.put(opening(['ann']))));
  await rig.put(joining(tables[7], 'cy'));
  transactions.length = 0;
  const outcomes = await Promise.all(tables.map((table) => race([rig], [joining(table, 'bob')])));
  expect(outcomes.flat()).toEqual(tables.map((_, at) => (at === 7 ? 'CommitConflict' : true)));
  expect(transactions).toHaveLength(1);
  const writers = await ask(
    database,
    `select distinct xmin::text from players where account = 'bob'`,
  );
  expect(writers).toHaveLength(1);
});

it('takes a long queue of reads for no outage, and lets a move pass it', async ({ database }) => {
  const rig = await storeRig(openPostgres(database, types));
  let answered = 0;
  const read = () => rig.postgres.query('select pg_sleep(0.2)').then(() => answered++);
  const reads = countTo(200).map(read);
  await rig.put(opening(['ann']));
  expect(answered).toBeLessThan(150);
  await Promise.all(reads);
});

it('waits for the disk, even where the database is set not to', async ({ database }) => {
  await ask(database, `alter database ${database.split('/').at(-1)} set synchronous_commit = off`);
  const { postgres } = await closedLater(openPostgres(database, types));
  expect((await postgres.query('show synchronous_commit')).rows).toEqual([
    { synchronous_commit: 'on' },
  ]);
});

it('finishes the commits that are under way before it closes', async ({ database }) => {
  const [reader, writer] = [
    await storeRig(openPostgres(database, types)),
    await openPostgres(database, types),
  ];
  const commit = opening(['ann']);
  const [isStored] = await Promise.all([writer.games.commit(commit), writer.close()]);
  expect([isStored, await reader.games.list({ limit: 9 })]).toEqual([true, [commit.game]]);
});

describe('at the start', () => {
  it('nodes that come together migrate once', async ({ database }) => {
    const nodes = await Promise.all(
      countTo(6).map(() => closedLater(openPostgres(database, types))),
    );
    await Promise.all(nodes.map((node) => node.probe()));
    expect(await ask(database, 'select count(*)::int from accounts')).toEqual([{ count: 3 }]);
  });

  it("a newer release's database is refused", async ({ database }) => {
    await (await openPostgres(database, types)).close();
    await ask(database, `insert into ${LEDGER} values (99999999999999, 'hash')`);
    const failure = await failureOf(openPostgres(database, types));
    expect(failure).toBeInstanceOf(UnfitDatabase);
    expect(failure.message).toBe('a newer release has written it');
  });

  it("another program's database is refused and left alone", async ({ database }) => {
    await ask(database, 'create table invoices (id int)');
    await expect(openPostgres(database, types)).rejects.toThrow('it is no Wardroom database');
    const tables = await ask(
      database,
      `select tablename from pg_tables where schemaname = 'public'`,
    );
    expect(tables).toEqual([{ tablename: 'invoices' }]);
  });

  it('a database that cannot hold every name is refused', async ({ emptyDatabase }) => {
    const latin = await emptyDatabase(`encoding 'LATIN1'`);
    await expect(openPostgres(latin, types)).rejects.toThrow('its encoding is not UTF8');
  });
});

describe('when PostgreSQL', () => {
  const everyKindOfCall = ({ games, accounts, probe }, game) => [
    games.commit(opening(['ann'])),
    games.commit(ending(game, 1)),
    games.load(game.config.id),
    games.list({ limit: 9 }),
    accounts.holderOf('ann'),
    accounts.removeToken('eve'),
    probe(),
  ];

  async function expectOutage(calls, message) {
    for (const failure of await Promise.all(calls.map(failureOf))) {
      expect(failure).toBeInstanceOf(StoreFailure);
      expect(failure).not.toBeInstanceOf(CommitConflict);
      if (message) expect(failure.message).toBe(message);
    }
  }

  it('is down, every call fails, and afterwards all is there', async ({ postgres }) => {
    const outages = [];
    const rig = await storeRig(
      openPostgres(postgres.url, types, (_, outage) => outages.push(outage)),
    );
    const game = await rig.put(opening(['ann', 'bob']));
    await postgres.stop();
    await expectOutage(everyKindOfCall(rig, game));
    expect(outages.at(-1)).toBeInstanceOf(StoreFailure);
    await postgres.start();
    await expect.poll(() => failureOf(rig.probe())).toBeNull();
    expect(await rig.games.list({ limit: 9 })).toEqual([game]);
    await Promise.all(everyKindOfCall(rig, game));
    expect(outages.at(-1)).toBeNull();
  });

  it('is frozen, the first calls time out and later ones are not sent', async ({ postgres }) => {
    const rig = await storeRig(openPostgres(postgres.url, types));
    const game = await rig.put(opening(['ann', 'bob']));
    await postgres.freeze();
    await expectOutage([rig.probe(), rig.games.commit(opening(['nobody']))]);
    const trials = [rig.probe(), rig.games.commit(opening(['nobody']))].map(failureOf);
    await new Promise((resolve) => setTimeout(resolve, 600));
    await expectOutage(everyKindOfCall(rig, game), 'PostgreSQL does not answer');
    await postgres.thaw();
    await Promise.all(trials);
    await expect.poll(() => failureOf(rig.probe())).toBeNull();
    expect(await rig.games.list({ limit: 9 })).toEqual([game]);
  });

  it('takes no writes, the probe fails', async ({ database }) => {
    await (await openPostgres(database, types)).close();
    const readOnly = `${database}?options=${encodeURIComponent('-c default_transaction_read_only=on')}`;
    const { probe } = await closedLater(openPostgres(readOnly, types));
    await expect(probe()).rejects.toThrow('read-only');
  });

  it('keeps one commit waiting for a lock, others pass it', async ({ database }) => {
    const rig = await storeRig(openPostgres(database, types));
    const game = await rig.put(opening(['ann', 'bob']));
    const blocker = await sessionTo(database, { idle_in_transaction_session_timeout: 0 });
    onTestFinished(() => blocker.client.end());
    await blocker.query('begin; select from game_status for update');
    const blocked = rig.games.commit(ending(game, null));
    await new Promise(setImmediate);
    await rig.put(opening(['cy']));
    await blocker.query('rollback');
    expect(await blocked).toBe(true);
  });

  it('has a game locked by a frozen node, the next commit outlasts it', async ({ database }) => {
    const rig = await storeRig(openPostgres(database, types));
    const game = await rig.put(opening(['ann', 'bob']));
    const frozen = await sessionTo(database);
    onTestFinished(() => frozen.client.end());
    await frozen.query('begin; update game_status set version = version + 1');
    expect(await rig.games.commit(ending(game, null))).toBe(true);
  });
});
