import {
  getTableColumns,
  getTableName,
  type Placeholder,
  type Query,
  type SQL,
  sql,
  type SQLWrapper,
  type Table,
} from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type * as tables from '../sqlite/tables.ts';

export type Values = Record<string, unknown>;

/** One statement of a transaction. If a required one changes no row, that is a CommitConflict. */
export type Statement = Query & { readonly isRequired?: boolean };

/**
 * What differs between SQLite and PostgreSQL, so that each query is written once. Drizzle's builders
 * for the two have the same methods but no common type, so both go under SQLite's.
 */
export interface Dialect {
  /** Only for building queries, which `prepare` and `write` run. */
  readonly db: BetterSQLite3Database;
  readonly tables: typeof tables;
  /** With `isPlannedEachTime`, the best plan may depend on the values. */
  readonly prepare: <Rows>(
    query: PromiseLike<Rows> & { toSQL(): Query },
    options?: { isPlannedEachTime: boolean },
  ) => (values: Values) => Promise<Rows>;
  /** Runs these in one transaction, and gives the rows that each returns, by column name. */
  readonly write: (statements: readonly Statement[]) => Promise<Values[][]>;
  /** Locks the rows that a subquery selects, and passes over those that are locked already. */
  readonly skipLocked: <Select extends SQLWrapper>(select: Select) => Select;
  readonly isIn: (column: SQLWrapper, subquery: SQLWrapper) => SQL;
  /** Many strings as one parameter, so that one statement takes a list of any length. */
  readonly list: (strings: readonly string[]) => unknown;
  /** A subquery for the strings in such a parameter. */
  readonly items: (list: SQLWrapper) => SQL;
  /** A game's id, as the indexes for listings order it. */
  readonly byAge: (column: SQLWrapper) => SQLWrapper;
  /** The SQL functions that make a JSON array of values and of rows, and how to read the result. */
  readonly json: { array: string; aggregate: string; parse: (result: never) => unknown[][] };
}

/**
 * The value named `limit`. Given a bare parameter there, SQLite compiles the statement again for each
 * run, which takes ten times as long as a short list. Drizzle takes any SQL here, though its type does not.
 */
export const LIMIT = sql`cast(${sql.placeholder('limit')} as bigint)` as unknown as Placeholder;

export const required = (query: { toSQL(): Query }): Statement => ({
  ...query.toSQL(),
  isRequired: true,
});

/** The rows of a table that meet a condition, as one field of a select. */
export function nested<Rows extends Table>(
  { json }: Dialect,
  table: Rows,
  condition: string,
  order: string,
) {
  const columns = Object.entries(getTableColumns(table));
  const values = `${json.array}(${columns.map(([, { name }]) => name).join()})`;
  const rows = `select ${json.aggregate}(${values} order by ${order}) from ${getTableName(table)}`;

  function decode(fields: readonly unknown[]) {
    const row: Values = {};
    columns.forEach(([key, column], index) => {
      row[key] = fields[index] === null ? null : column.mapFromDriverValue(fields[index]);
    });
    return row;
  }

  return sql
    .raw(`coalesce((${rows} where ${condition}), '[]')`)
    .mapWith((all: never) => json.parse(all).map(decode)) as SQL<Rows['$inferSelect'][]>;
}
