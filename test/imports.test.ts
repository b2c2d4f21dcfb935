import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { packageFile } from '../api/package-file.ts';

const sources = ['api', 'db', 'web'].flatMap((folder) =>
  readdirSync(packageFile(folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name)),
);

/** Imports of types count too. */
const imports = new Map(
  sources.map((file) => {
    const { importedFiles } = ts.preProcessFile(readFileSync(packageFile(file), 'utf8'));
    const paths = importedFiles.map(({ fileName }) => join(dirname(file), fileName));
    return [file, paths.filter((path) => sources.includes(path))];
  }),
);

function cyclesIn(graph) {
  const [cycles, done] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const next of graph.get(file)) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

it('has no import cycle', () => {
  const ring = Object.entries({ a: ['b'], b: ['a'] });
  expect([cyclesIn(new Map(ring)), cyclesIn(imports)]).toEqual([['a → b → a'], []]);
});

it('reaches games/ only from the commands, the plug-ins and the entry of the client', () => {
  const isGames = (file) => /^(api|web).games/.test(file);
  const importers = sources.filter((file) => !isGames(file) && imports.get(file).some(isGames));
  expect(importers.filter((file) => !/^api.(cli|plugins)/.test(file))).toEqual([
    join('web', 'main.tsx'),
  ]);
});
