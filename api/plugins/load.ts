import { hash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { PluginGame } from '../engine/plugin/game.ts';
import { type Compiled, evaluate, newJiti } from './evaluate.ts';
import { failureOf, LoadFailure } from './load-failure.ts';
import { placeOfKeys, shownPath } from './places.ts';
import { BadDefinition, type CheckedDefinition, checkedDefinition, gameOf } from './shape.ts';

/** A game from an author's file. */
export interface Plugin {
  readonly file: string;
  /** The text of that file and of those that it imports, by their paths. */
  readonly sources: ReadonlyMap<string, string>;
  readonly compiled: Compiled;
  /** A hash of the sources and the screen, whichever line endings they have and wherever they lie. */
  readonly version: string;
  readonly definition: CheckedDefinition;
  readonly game: PluginGame;
  readonly screen: { readonly file: string; readonly code: string } | null;
}

/** Says where in a plug-in's files its definition has a fault. */
export function definitionFailure(
  { file, sources }: Pick<Plugin, 'file' | 'sources'>,
  { path, message }: BadDefinition,
): LoadFailure {
  return new LoadFailure(file && placeOfKeys(file, sources, path), message).having(sources.keys());
}

function textOf(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true })
      .decode(readFileSync(file))
      .replace(/\r\n?/g, '\n');
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const problem = code.startsWith('ERR_ENCODING')
      ? 'is not UTF-8; save it as UTF-8'
      : `cannot be read (${code})`;
    throw new LoadFailure(shownPath(file), `The file ${problem}.`);
  }
}

const resolvedFrom = (folder: string, specifier: string) =>
  newJiti().esmResolve(specifier, { parentURL: pathToFileURL(join(folder, '_')), try: true });

/** A package's `exports` count only for its name, which can be imported from within it too. */
function entryOf(folder: string): string | undefined {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return undefined;
  const { name, exports } = JSON.parse(textOf(manifest)) as { name?: string; exports?: unknown };
  return name && exports ? resolvedFrom(folder, name) : undefined;
}

/** A file, with or without its extension; a folder; or the name of a package installed here. */
function fileNamed(named: string): string {
  const path = resolve(named);
  const found =
    entryOf(path) ?? resolvedFrom(process.cwd(), path) ?? resolvedFrom(process.cwd(), named);
  // For the name of one of Node's own modules, jiti gives a file that does not exist.
  if (!found || !existsSync(new URL(found))) {
    const problem = existsSync(path)
      ? "This folder has no index file, and no package.json that names one; give the game's file."
      : 'There is no such file or installed package; check the path, or write a game with `wardroom new-game NAME`.';
    throw new LoadFailure(named, problem);
  }
  const file = realpathSync(fileURLToPath(found));
  if (/^\.[cm]?[jt]s$/.test(extname(file))) return file;
  const problem = 'A game is a TypeScript or JavaScript file; end its name in .ts or .js.';
  throw new LoadFailure(shownPath(file), problem);
}

function screenOf(file: string, path: string | undefined): Plugin['screen'] {
  if (path === undefined) return null;
  const screen = resolve(dirname(file), path);
  if (!existsSync(screen))
    throw new BadDefinition(['screen'], `names ${shownPath(screen)}, which does not exist`);
  if (/\.m?js$/.test(screen)) return { file: screen, code: textOf(screen) };
  throw new BadDefinition(
    ['screen'],
    'must name a .js or .mjs file, since the browser runs it as it is',
  );
}

/** Finds the syntax errors that Babel lets through, for which jiti would give no line. */
function checkSyntax(code: string, filename: string): void {
  try {
    compileFunction(code, [], { filename });
  } catch (error) {
    const { message, stack = '' } = error as SyntaxError;
    const [, line = '1', text = ''] = /:(\d+)\n(.*)/.exec(stack) ?? [];
    const problem = /\bawait\b/.test(text)
      ? 'A game cannot use await outside an async function; read what it needs with import or readFileSync.'
      : `Syntax error: ${message}.`;
    throw new LoadFailure(`${shownPath(filename)}:${line}`, problem);
  }
}

const { cache } = createRequire(import.meta.url);

/** Jiti leaves JSON and CommonJS to Node. Those count as sources too, and must be read anew next time. */
function uncache(before: ReadonlySet<string>): string[] {
  const isOwn = (path: string) => !before.has(path) && !path.split(sep).includes('node_modules');
  const paths = Object.keys(cache).filter(isOwn);
  for (const path of paths) Reflect.deleteProperty(cache, path);
  return paths;
}

/** Gives a file's default export, and fills the two maps with each file that it needs. */
function run(file: string, sources: Map<string, string>, compiled: Map<string, string>): unknown {
  const [compiler, cached] = [newJiti(), new Set(Object.keys(cache))];
  try {
    return evaluate(file, ({ filename = file, ...options }) => {
      sources.set(filename, '');
      const source = textOf(filename);
      sources.set(filename, source);
      const code = compiler.transform({ ...options, filename, source });
      checkSyntax(code, filename);
      compiled.set(filename, code);
      return { code };
    });
  } finally {
    for (const path of uncache(cached)) sources.set(path, textOf(path));
  }
}

/** Runs the author's file, with all the rights of this process. */
export function loadPlugin(named: string | URL): Plugin {
  const [sources, compiled] = [new Map<string, string>(), new Map<string, string>()];
  let file = named instanceof URL ? fileURLToPath(named) : named;
  try {
    file = fileNamed(file);
    const definition = checkedDefinition(run(file, sources, compiled));
    const [game, screen] = [gameOf(definition), screenOf(file, definition.screen)];
    const version = hash('sha256', [...sources.values(), screen?.code].join('\0'));
    return { file, sources, compiled, version, definition, game, screen };
  } catch (error) {
    if (error instanceof BadDefinition) throw definitionFailure({ file, sources }, error);
    throw failureOf(error, file, sources).having(sources.keys());
  }
}

/** From a definition whose file is not known. It can be checked, but no thread could load it. */
export function pluginOf(exported: unknown): Plugin {
  const definition = checkedDefinition(exported);
  const nowhere = { file: '', sources: new Map(), compiled: new Map(), version: '', screen: null };
  return { ...nowhere, definition, game: gameOf(definition) };
}
