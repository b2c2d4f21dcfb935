import { expect } from 'vitest';
import { postgresDialect } from '../../db/postgres/dialect.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { gameReads } from '../../db/queries/games.ts';
import { types } from '../rig/games.ts';
import { ask } from '../rig/servers.ts';
import { closedLater } from '../rig/stores.ts';
import { it } from '../rig/with-servers.ts';

/** 10,000 games of one mode. One account had all of the older half, and another the newer. */
const ARCHIVE = `
  insert into game_status (id, mode, settings, host, is_private, code, seed, commitment, created_at,
    kept_seats, status, result, version, details, last_change)
  select 10000 + n, 'BATTLESHIP', '{}', case when n < 5000 then 'house-easy' else 'house-hard' end,
    false, n, '', '', 0, '[]', 'ENDED', 'PLAYED_OUT', 0, '{}', 0 from generate_series(1, 10000) n;
  insert into players select id, 1, host, '', null, '', 0, false, '{}' from game_status;
  analyze`;

const ROWS_READ =
  'select sum(seq_tup_read + idx_tup_fetch)::int as rows from pg_stat_xact_user_tables';

it('reads a few pages of games for a listing, however many are stored', async ({ database }) => {
  const { postgres } = await closedLater(openPostgres(database, types));
  await ask(database, ARCHIVE);
  const of = { accountId: 'house-easy', viewerId: null };
  const listings = [
    ...[{}, { status: 'INITIALIZED' }, { mode: 'LUDO' }, { onlyFinished: true }],
    ...[{ olderThan: '10100' }, { of }, { of, olderThan: '10100' }],
  ];
  const reads = [
    ...listings.map((listing) => (games) => games.list({ ...listing, limit: 20 })),
    (games) => games.idsOfOpenTables({ mode: 'BATTLESHIP', isRunning: false, limit: 20 }),
    (games) => games.idsOfOpenTables({ mode: 'BATTLESHIP', isRunning: true, limit: 20 }),
    (games) => games.idsOfRunningGames('house-easy'),
    (games) => games.idByCode('1'),
  ];
  for (const [index, read] of reads.entries()) {
    const rowsRead = await postgres.transaction(async (session) => {
      const soFar = async () => (await session.query(ROWS_READ)).rows[0].rows;
      const before = await soFar();
      await read(gameReads(postgresDialect(session), types));
      return (await soFar()) - before;
    });
    expect(rowsRead, `read ${index}`).toBeLessThan(200);
  }
});
