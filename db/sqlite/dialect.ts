import { sql } from 'drizzle-orm';
import type { Dialect, Values } from '../queries/dialect.ts';
import { attempt, type Connection } from './connection.ts';
import * as tables from './tables.ts';

/** `beforeRead` throws if the database must not be read. */
export const sqliteDialect = (
  db: Connection,
  write: Dialect['write'],
  beforeRead: () => void,
): Dialect => ({
  db,
  tables,
  write,
  prepare<Rows>(query: object) {
    const statement = (query as { prepare(): { all(values: Values): Rows } }).prepare();
    return (values: Values) =>
      attempt(() => {
        beforeRead();
        return statement.all(values);
      });
  },
  // A transaction has the whole database to itself.
  skipLocked: (select) => select,
  isIn: (column, subquery) => sql`${column} in ${subquery}`,
  list: (strings) => JSON.stringify(strings),
  items: (list) => sql`(select value from json_each(${list}))`,
  byAge: (column) => column,
  json: {
    array: 'json_array',
    aggregate: 'json_group_array',
    parse: (text: string) => JSON.parse(text) as unknown[][],
  },
});
