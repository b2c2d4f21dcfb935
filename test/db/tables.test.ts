import { readdirSync, readFileSync } from 'node:fs';
import { generateDrizzleJson, generateMigration } from 'drizzle-kit/api';
import { getTableColumns, getTableName } from 'drizzle-orm';
import * as pgCore from 'drizzle-orm/pg-core';
import * as sqliteCore from 'drizzle-orm/sqlite-core';
import { expect, onTestFinished } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { TABLES } from '../../db/copy/copy.ts';
import { LEDGER, migrate } from '../../db/postgres/migrate.ts';
import * as postgresTables from '../../db/postgres/tables.ts';
import { connect } from '../../db/sqlite/migrate.ts';
import * as sqliteTables from '../../db/sqlite/tables.ts';
import { ask } from '../rig/servers.ts';
import { it } from '../rig/with-servers.ts';

const ONLY_FOR_NODES = ['pulse'];

/** A unique index that only several nodes need, since one process sees to it in memory. */
const ONLY_FOR_RACES = ['one_live_code'];

const names = (columns) => columns.map(({ name }) => name).join();

/** All that decides which rows a table takes. Other indexes may suit each database. */
function shapeOf(table, { getTableConfig }) {
  const { indexes, primaryKeys, foreignKeys } = getTableConfig(table);
  const columns = Object.entries(getTableColumns(table)).map(([key, column]) => {
    const { name, dataType, notNull, primary, isUnique, default: fallback } = column;
    const type = dataType === 'custom' ? 'string' : dataType;
    const isFraction = /real|double/.test(column.getSQLType());
    return [key, { name, type, isFraction, notNull, primary, isUnique, fallback }];
  });
  return {
    name: getTableName(table),
    columns: Object.fromEntries(columns),
    key: primaryKeys.map((key) => names(key.columns)),
    unique: indexes
      .filter(({ config }) => config.unique && !ONLY_FOR_RACES.includes(config.name))
      .map(({ config }) => names(config.columns)),
    references: foreignKeys
      .map((key) => key.reference())
      .map(({ columns, foreignTable }) => `${names(columns)} ${getTableName(foreignTable)}`),
  };
}

const shapesOf = (tables, dialect) =>
  Object.fromEntries(
    Object.entries(tables)
      .filter(([key]) => !ONLY_FOR_NODES.includes(key))
      .map(([key, table]) => [key, shapeOf(table, dialect)]),
  );

it('declares the same tables, columns and keys for both databases', () => {
  expect(shapesOf(postgresTables, pgCore)).toEqual(shapesOf(sqliteTables, sqliteCore));
});

it('migrates both databases to the same columns', async ({ database }) => {
  const sqlite = connect(':memory:').$client;
  onTestFinished(() => sqlite.close());
  const inSqlite = sqlite.prepare(`
    select t.name || '.' || c.name || iif(c."notnull", '!', '')
    from sqlite_master t, pragma_table_info(t.name) c
    where t.type = 'table' and t.name not glob '__*' and t.name not glob 'sqlite_*'
      and t.name <> 'journal'`);
  await migrate(database);
  const inPostgres = await ask(
    database,
    `select table_name || '.' || column_name || case is_nullable when 'NO' then '!' else '' end name
     from information_schema.columns where table_schema = 'public' and table_name <> all($1)`,
    [[LEDGER, ...ONLY_FOR_NODES]],
  );
  expect(inPostgres.map(({ name }) => name).sort()).toEqual(inSqlite.pluck().all().sort());
});

it("has a migration for every change to PostgreSQL's tables", async () => {
  const meta = packageFile('db', 'postgres', 'migrations', 'meta');
  const snapshots = readdirSync(meta).filter((name) => name.includes('snapshot'));
  const migrated = JSON.parse(readFileSync(`${meta}/${snapshots.sort().at(-1)}`, 'utf8'));
  expect(await generateMigration(migrated, generateDrizzleJson(postgresTables))).toEqual([]);
});

it('leaves no table out of a copy', () => {
  expect([...TABLES].sort()).toEqual(Object.keys(sqliteTables).sort());
});
