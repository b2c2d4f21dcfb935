import { getTableName } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { TABLES } from '../../../db/copy/copy.ts';
import { openPostgres } from '../../../db/postgres/store.ts';
import * as postgresTables from '../../../db/postgres/tables.ts';
import * as sqliteTables from '../../../db/sqlite/tables.ts';
import { types } from '../../rig/games.ts';
import { PASSWORD } from '../../rig/servers.ts';
import { closedLater } from '../../rig/stores.ts';
import { it } from '../../rig/with-servers.ts';
import { copying, hashesBeside, installation } from './copy-source.ts';

it('copies every row, reports the counts, and leaves the source as it was', async ({
  database,
}) => {
  const file = await installation();
  const before = hashesBeside(file);
  const { code, stdout, stderr } = await copying(file, database).exit;
  expect({ code, stderr, hashes: hashesBeside(file) }).toEqual({
    code: 0,
    stderr: '',
    hashes: before,
  });
  expect(stdout).not.toContain(PASSWORD);

  const source = drizzle(file);
  onTestFinished(() => source.$client.close());
  const { postgres } = await closedLater(openPostgres(database, types));
  const sorted = (rows) => rows.map((row) => JSON.stringify(Object.entries(row).sort())).sort();
  for (const key of TABLES) {
    const rows = source.select().from(sqliteTables[key]).all();
    expect(rows).not.toEqual([]);
    expect(sorted(await postgres.db.select().from(postgresTables[key]))).toEqual(sorted(rows));
    expect(stdout).toContain(` ${rows.length}  ${getTableName(sqliteTables[key])}\n`);
  }
});
