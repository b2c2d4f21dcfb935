import { hash } from 'node:crypto';
import { type Query, sql } from 'drizzle-orm';
import type { PgSelect } from 'drizzle-orm/pg-core';
import { CommitConflict } from '../errors.ts';
import type { Dialect, Statement, Values } from '../queries/dialect.ts';
import { attempt, type Postgres, type Session } from './connection.ts';
import { byAge } from './order.ts';
import * as tables from './tables.ts';

async function executeAll({ query }: Session, statements: readonly Statement[]) {
  const results = [];
  for (const { sql, params, isRequired } of statements) {
    const { rows, rowCount } = await query<Values>(sql, params);
    if (isRequired && !rowCount) throw new CommitConflict('The row has changed since it was read.');
    results.push(rows);
  }
  return results;
}

export const postgresDialect = (postgres: Omit<Postgres, 'close'>): Dialect => ({
  db: postgres.db as unknown as Dialect['db'],
  tables: tables as unknown as Dialect['tables'],
  prepare<Rows>(query: { toSQL(): Query }, options?: { isPlannedEachTime: boolean }) {
    // A connection keeps the plan of a statement that has a name.
    const name = options?.isPlannedEachTime ? '' : hash('sha1', query.toSQL().sql);
    const statement = (query as unknown as Pick<PgSelect, 'prepare'>).prepare(name);
    return (values: Values) => attempt(() => statement.execute(values)) as Promise<Rows>;
  },
  write: (statements) =>
    statements.length === 1
      ? executeAll(postgres, statements)
      : postgres.transaction((session) => executeAll(session, statements)),
  skipLocked: (select) =>
    (select as unknown as PgSelect).for('update', { skipLocked: true }) as never,
  // With `in`, PostgreSQL may walk a whole table and look for each row in the list.
  isIn: (column, subquery) => sql`${column} = any(array${subquery})`,
  list: (strings) => strings,
  items: (list) => sql`(select unnest(${list}::text[]))`,
  byAge,
  json: { array: 'json_build_array', aggregate: 'json_agg', parse: (rows: unknown[][]) => rows },
});
