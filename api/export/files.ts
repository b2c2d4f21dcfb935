import type { ExportContext } from './context.ts';
import { gamesCsv, standingsCsv } from './csv.ts';
import { gamesJsonl } from './jsonl.ts';
import { selectionIn, tournamentIn } from './parameters.ts';

export interface ExportFile {
  readonly contentType: string;
  /** Refuses a bad query. No game is read until the first piece of the text is asked for. */
  readonly open: (context: ExportContext, query: URLSearchParams) => Promise<AsyncIterable<string>>;
}

const file = <Asked>(
  contentType: string,
  read: (context: ExportContext, query: URLSearchParams) => Promise<Asked>,
  write: (context: ExportContext, asked: Asked) => AsyncIterable<string>,
): ExportFile => ({
  contentType,
  open: async (context, query) => write(context, await read(context, query)),
});

const CSV = 'text/csv; charset=utf-8';

/** By name. */
export const EXPORT_FILES: ReadonlyMap<string, ExportFile> = new Map([
  ['standings.csv', file(CSV, tournamentIn, standingsCsv)],
  ['games.csv', file(CSV, selectionIn, gamesCsv)],
  ['games.jsonl', file('application/x-ndjson; charset=utf-8', selectionIn, gamesJsonl)],
]);
