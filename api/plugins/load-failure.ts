import { inert } from '../engine/refusal.ts';
import { StartFailure } from '../server/start-failure.ts';
import { placeInStack, shownPath } from './places.ts';

/** Why a plug-in cannot be served. `files` are those of it that were read until then. */
export class LoadFailure extends StartFailure {
  readonly files: string[] = [];

  constructor(place: string, problem: string) {
    super(inert(place ? `${place}: ${problem}` : problem));
  }

  having(files: Iterable<string>): this {
    this.files.push(...files);
    return this;
  }
}

type Sources = ReadonlyMap<string, string>;

/** The first line in any of the files that `fits`. */
function placeOfLine(sources: Sources, fits: (line: string) => boolean): string | undefined {
  for (const [path, source] of [...sources].reverse()) {
    const index = source.split('\n').findIndex(fits);
    if (index >= 0) return `${shownPath(path)}:${index + 1}`;
  }
  return undefined;
}

function adviceOnImport(missing: string): string {
  if (missing.startsWith('.')) return 'check its path';
  if (missing === 'zod' || missing.startsWith('wardroom'))
    return "import defineGame, refuse and z from 'wardroom-server/game'";
  return 'install it in the folder of the game';
}

/** From whatever compiling or running a plug-in's files threw. */
export function failureOf(error: unknown, file: string, sources: Sources): LoadFailure {
  if (error instanceof LoadFailure) return error;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  // Jiti ends the message of a syntax error with its place.
  const [, problem = '', path, line = ''] = /^\w+: (.*?)\s*\n (.*):(\d+):\d+$/s.exec(message) ?? [];
  if (path) return new LoadFailure(`${shownPath(path)}:${line}`, `Syntax error: ${problem}`);
  // Node begins that of a bad JSON file with its path.
  const [, json, fault = ''] = /^(.*?\.json): (.*)/.exec(message) ?? [];
  if (json && name === 'SyntaxError') return new LoadFailure(shownPath(json), fault).having([json]);
  const place = placeInStack(error, file, sources.keys());
  const [, missing] = /^Cannot find (?:module|package) '(.*?)'/.exec(message) ?? [];
  if (missing) {
    const isImport = (text: string) =>
      [`'${missing}'`, `"${missing}"`].some((each) => text.includes(each));
    const advice = `Cannot find ${missing}; ${adviceOnImport(missing)}.`;
    return new LoadFailure(placeOfLine(sources, isImport) ?? place, advice);
  }
  return new LoadFailure(place, `${name}: ${message.split('\n')[0] ?? ''}`);
}
