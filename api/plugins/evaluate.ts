import { createJiti, type JitiOptions } from 'jiti';
import * as authoring from './game.ts';

/** A plug-in's files as JavaScript, by their paths. */
export type Compiled = ReadonlyMap<string, string>;

/** Nothing is cached, so that a file which was saved again is read again. */
export const newJiti = (options?: JitiOptions) =>
  createJiti(import.meta.url, {
    fsCache: false,
    moduleCache: false,
    // A file in a bare folder has no node_modules in which to find it.
    virtualModules: { 'wardroom-server/game': authoring },
    ...options,
  });

/** Runs a file, and gives its default export. `compile` is asked for each file that it imports too. */
export function evaluate(file: string, compile: NonNullable<JitiOptions['transform']>): unknown {
  const exported = newJiti({ transform: compile }).evalModule('', {
    filename: file,
    forceTranspile: true,
  });
  return (exported as { default?: unknown } | null)?.default;
}
