import { delimiter, dirname } from 'node:path';
import { shownPath } from '../plugins/places.ts';

const quotedForShell = (word: string) =>
  /^[\w./:\\@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A `wardroom` command that can be pasted, whether this one came from a clone or an installation. */
export function commandLine(...words: readonly (string | number)[]): string {
  const script = process.argv[1] ?? '';
  // npm and npx add to the PATH only for as long as they run.
  const isOnPath =
    !process.env.npm_command && process.env.PATH?.split(delimiter).includes(dirname(script));
  const command = isOnPath ? ['wardroom'] : ['node', shownPath(script)];
  return [...command, ...words].map(String).map(quotedForShell).join(' ');
}
