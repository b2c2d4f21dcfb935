import type { RunResult } from 'better-sqlite3';
import { is, Param, Placeholder, type Query } from 'drizzle-orm';
import type { Connection } from './connection.ts';

type Row = Readonly<Record<string, unknown>>;

function readerFor(param: unknown): (row: Row) => unknown {
  if (is(param, Placeholder)) return (row) => row[param.name];
  if (!is(param, Param) || !is(param.value, Placeholder)) return () => param;
  const [{ name }, { encoder }] = [param.value, param];
  return (row) => encoder.mapToDriverValue(row[name]);
}

/**
 * Prepares a statement that takes a row. Drizzle's own works out anew what each parameter is every
 * time that it runs, which takes a third as long as SQLite's part.
 */
export function writer(db: Connection, query: { toSQL(): Query }): (row: object) => RunResult {
  const { sql, params } = query.toSQL();
  const statement = db.$client.prepare(sql);
  const readers = params.map(readerFor);
  return (row) => statement.run(...readers.map((read) => read(row as Row)));
}
