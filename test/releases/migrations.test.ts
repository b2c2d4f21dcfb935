import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { migrationsIn, releases } from './releases.ts';

/** The migrator runs only what is newer than the last that a database has had. */
function faultsIn(now, released) {
  return Object.entries(released).flatMap(([folder, old]) => {
    const entries = now[folder] ?? [];
    const changed = old.filter(
      (entry, at) => JSON.stringify(entry) !== JSON.stringify(entries[at]),
    );
    const skipped = entries.slice(old.length).filter(({ when }) => when <= old.at(-1).when);
    return [
      ...changed.map(
        ({ tag }) => `${folder}/${tag} was released; undo the change, and add a migration`,
      ),
      ...skipped.map(
        ({ tag }) => `${folder}/${tag} is dated before a released one, and would never run`,
      ),
    ];
  });
}

it('has a record of at least one release', () => {
  expect(releases()).not.toEqual([]);
});

it.each(releases())('keeps the migrations of %s as they were', (_, files) => {
  expect(faultsIn(migrationsIn(), JSON.parse(readFileSync(files.migrations, 'utf8')))).toEqual([]);
});

const inJournal = (change) => (folder) => {
  const file = join(folder, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(file, 'utf8'));
  change(journal.entries, folder);
  writeFileSync(file, JSON.stringify(journal));
};

const adding = (later) =>
  inJournal((entries, folder) => {
    writeFileSync(join(folder, 'new.sql'), 'select 1;');
    entries.push({ tag: 'new', when: entries.at(-1).when + later });
  });

it.each([
  [
    'an edit',
    (folder) => appendFileSync(join(folder, '0000_tables.sql'), ' '),
    ['0000_tables was released'],
  ],
  ['a new date', inJournal((entries) => entries[0].when++), ['0000_tables was released']],
  ['a removal', inJournal((entries) => entries.pop()), ['was released']],
  ['a new migration with an old date', adding(0), ['new is dated before']],
  ['no fault in a new migration', adding(1), []],
])('would notice %s', (_, change, faults) => {
  const root = scratchFolder();
  cpSync(packageFile('db', 'migrations'), join(root, 'migrations'), { recursive: true });
  const released = migrationsIn(root);
  change(join(root, 'migrations'));
  expect(faultsIn(migrationsIn(root), released)).toEqual(
    faults.map((each) => expect.stringContaining(each)),
  );
});
