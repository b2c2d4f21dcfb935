// Many rows in one value, so that one statement can write them all.
import { getTableColumns, getTableName } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { escaped } from './strings.ts';

type Row = Readonly<Record<string, unknown>>;

/** Some columns of a table, as the pieces of a statement that takes its rows as JSON. */
export interface Records {
  readonly names: string;
  /** The rows in a parameter, as a relation `r` with the table's own column names. */
  readonly from: (parameter: string) => string;
  readonly insert: (parameter: string) => string;
  readonly encode: (rows: readonly object[]) => string;
}

export function recordsOf<Table extends PgTable>(
  table: Table,
  keys?: readonly (keyof Table['$inferSelect'])[],
  extras: Readonly<Record<string, string>> = {},
): Records {
  const columns = Object.entries(getTableColumns(table))
    .filter(([key]) => keys?.includes(key) ?? true)
    .map(([key, column]) => ({ key, name: column.name, type: column.getSQLType() }));
  const more = Object.entries(extras).map(([key, type]) => ({ key, name: key, type }));
  const fields = [...columns, ...more];
  const names = columns.map(({ name }) => name).join();
  // JSON goes as a string within the JSON, or PostgreSQL would decode its \u0000 and refuse it.
  const declared = fields.map(({ name, type }) => `${name} ${type === 'json' ? 'text' : type}`);
  const cast = fields.map(({ name, type }) => (type === 'json' ? `${name}::json` : name));
  const from = (parameter: string) =>
    `(select ${cast.join()} from json_to_recordset(${parameter}) as given(${declared.join()})) r`;

  function record(row: object) {
    const encoded: Record<string, unknown> = {};
    for (const { key, name, type } of fields) {
      const value = (row as Row)[key];
      if (type === 'json') encoded[name] = JSON.stringify(value);
      else if (value !== null) encoded[name] = escaped(value);
    }
    return encoded;
  }

  return {
    names,
    from,
    insert: (parameter) =>
      `insert into ${getTableName(table)} (${names}) select ${names} from ${from(parameter)}`,
    encode: (rows) => JSON.stringify(rows.map(record)),
  };
}
