// Where in an author's files something went wrong, as FILE:LINE.
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BadFunction } from '../engine/plugin/errors.ts';
import { packageFile } from '../package-file.ts';

/** From the working folder, if it lies within that. */
export function shownPath(file: string): string {
  const near = relative(process.cwd(), file);
  return near.startsWith(`..${sep}`) ? file : near;
}

/** The innermost call in one of `files`. Without one, just the plug-in's own `file`. */
export function placeInStack(thrown: unknown, file: string, files: Iterable<string>): string {
  const paths = [...files];
  for (const frame of (thrown instanceof Error && thrown.stack?.split('\n')) || []) {
    const path = paths.find((each) => frame.includes(`${each}:`));
    const line = /^\s+at .*:(\d+):\d+\)?$/.exec(frame)?.[1];
    if (path && line) return `${shownPath(path)}:${line}`;
  }
  return shownPath(file);
}

/** For code whose files are not known: the innermost call that is not Node's, ours or a library's. */
export function placeOutsideWardroom(thrown: unknown): string | null {
  const ours = ['api', 'dist'].map((folder) => packageFile(folder) + sep);
  for (const frame of (thrown instanceof Error && thrown.stack?.split('\n')) || []) {
    const [, where = '', line] = /^\s+at (?:.*? \()?(.*):(\d+):\d+\)?$/.exec(frame) ?? [];
    const path = where.startsWith('file:') ? fileURLToPath(where) : where;
    const isForeign = path.includes('node_modules') || ours.some((each) => path.startsWith(each));
    if (isAbsolute(path) && !isForeign) return `${shownPath(path)}:${line ?? ''}`;
  }
  return null;
}

/** Looks for each key after the one before, from the call of `defineGame` on. */
export function placeOfKeys(
  file: string,
  sources: ReadonlyMap<string, string>,
  keys: readonly string[],
) {
  const CALL = /\bdefineGame\s*\(/;
  const [path, source] = [...sources].find(([, text]) => CALL.test(text)) ?? [
    file,
    sources.get(file) ?? '',
  ];
  let at = Math.max(0, source.search(CALL));
  for (const key of keys) {
    const name = key.replace(/\W/g, '.');
    at += Math.max(0, source.slice(at).search(new RegExp(`(?<![\\w.])${name}['"]?\\s*[:(,}]`)));
  }
  return `${shownPath(path)}:${source.slice(0, at).split('\n').length}`;
}

/** An error in a plug-in. The log shows its `place`. */
export class PluginFault extends Error {
  constructor(
    message: string,
    readonly place: string,
  ) {
    super(message);
  }
}

interface Sources {
  readonly file: string;
  readonly sources: ReadonlyMap<string, string>;
}

/** Whatever the author's code threw, with its place. Wardroom's own checks name the function at fault. */
export function faultIn(plugin: Sources, thrown: unknown) {
  if (thrown instanceof PluginFault) return thrown;
  const { file, sources } = plugin;
  const place =
    thrown instanceof BadFunction
      ? placeOfKeys(file, sources, thrown.key.split('.'))
      : placeInStack(thrown, file, sources.keys());
  return new PluginFault(thrown instanceof Error ? thrown.message : String(thrown), place);
}

/** The same object, but what its functions throw says where in the author's files that happened. */
export function withPlaces<Calls extends object>(
  plugin: Sources,
  calls: Calls,
  names: readonly (keyof Calls)[],
) {
  const placed = { ...calls };
  for (const name of names) {
    const call = calls[name] as (...given: unknown[]) => unknown;
    placed[name] = ((...given: unknown[]) => {
      try {
        return call(...given);
      } catch (error) {
        throw faultIn(plugin, error);
      }
    }) as Calls[keyof Calls];
  }
  return placed;
}
