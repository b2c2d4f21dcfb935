import { readFileSync } from 'node:fs';
import { CsvError, parse } from 'csv-parse/sync';
import { inert, quoted } from '../../engine/refusal.ts';
import { Failure } from '../failure.ts';
import { type Entrant, entrantFor } from './entrant.ts';

/** A spreadsheet chooses by its locale. The one that splits the header is the file's. */
const DELIMITERS = [',', ';', '\t', '|'];

interface Row {
  readonly record: readonly string[];
  readonly info: { readonly lines: number };
}

const columnOf = ({ record }: Row, heading: string) =>
  record.findIndex((cell) => cell.trim().toLowerCase() === heading);

const isHeader = (row: Row) => columnOf(row, 'name') >= 0 && columnOf(row, 'command') >= 0;

const rowsIn = (bytes: Buffer, delimiter: string, skipsErrors: boolean) =>
  parse(bytes, {
    delimiter,
    bom: true,
    info: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_column_count: true,
    // A command that was typed by hand may have quotes in it.
    relax_quotes: true,
    skip_records_with_empty_values: true,
    skip_records_with_error: skipsErrors,
  }) as unknown as Row[];

function entrantsIn(bytes: Buffer): Entrant[] {
  const delimiter = DELIMITERS.find((each) => rowsIn(bytes, each, true).some(isHeader));
  const all = delimiter === undefined ? [] : rowsIn(bytes, delimiter, false);
  const header = all.find(isHeader);
  if (!header) {
    throw new Failure('no row has the headings Name and Command; add them, and save it as CSV');
  }
  const linesByName = new Map<string, number>();
  const rows = all.slice(all.indexOf(header) + 1);
  if (rows.length === 0) throw new Failure('it has no players under its headings');
  return rows.map(({ record, info: { lines: line } }) => {
    const cell = (heading: string) => record[columnOf(header, heading)]?.trim().normalize() ?? '';
    const [name, command] = [cell('name'), record[columnOf(header, 'command')]?.trim() ?? ''];
    const fault = (problem: string) => new Failure(`line ${line} ${problem}`);
    if ((name + command).includes('\ufffd'))
      throw fault('is not UTF-8; save the file as "CSV UTF-8"');
    if (record.slice(header.record.length).join('').trim() !== '') {
      throw fault(
        `has more cells than there are headings; put a cell with "${delimiter ?? ''}" in quotes`,
      );
    }
    if (name === '') throw fault('has no Name; give one, or delete the row');
    if (command === '')
      throw fault(`has no Command for ${quoted(name)}; give one, or delete the row`);
    const earlier = linesByName.get(name);
    if (earlier) throw fault(`has ${quoted(name)}, as line ${earlier} does; rename one of them`);
    linesByName.set(name, line);
    return entrantFor(command, name);
  });
}

/** The players in a CSV file with the columns Name and Command. A command is any PLAYER. */
export function readRoster(file: string): Entrant[] {
  try {
    return entrantsIn(readFileSync(file));
  } catch (error) {
    const isExplained = error instanceof Failure || error instanceof CsvError;
    const { message, code = message } = error as NodeJS.ErrnoException;
    const problem = isExplained ? inert(message) : `it cannot be read (${code})`;
    throw new Failure(`Cannot use the roster ${inert(file)}: ${problem}.`);
  }
}
