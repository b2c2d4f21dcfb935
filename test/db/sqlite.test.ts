import { readdirSync, readFileSync, statSync } from 'node:fs';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { DuplicateKey } from '../../db/errors.ts';
import { journal } from '../../db/sqlite/journal/table.ts';
import { connect } from '../../db/sqlite/migrate.ts';
import * as tables from '../../db/sqlite/tables.ts';
import { CommitGroup } from '../../db/sqlite/writer/commit-group.ts';
import { countTo } from '../rig/operations.ts';
import { scratchDatabase } from '../rig/scratch.ts';

function open() {
  const file = scratchDatabase();
  const db = connect(file);
  onTestFinished(() => db.$client.close());
  return { file, db, sqlite: db.$client };
}

it('syncs every commit to disk, and checks foreign keys once it has migrated', () => {
  const { sqlite } = open();
  const pragmas = ['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys'];
  expect(pragmas.map((name) => sqlite.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1]);
});

it('has a migration for every change to the tables; if not, `npm run migration` writes it', async () => {
  const meta = packageFile('db', 'migrations', 'meta');
  const latest = readdirSync(meta)
    .filter((name) => name.includes('snapshot'))
    .sort()
    .at(-1);
  const migrated = JSON.parse(readFileSync(`${meta}/${latest}`, 'utf8'));
  const wanted = await generateSQLiteDrizzleJson({ ...tables, journal });
  expect(await generateSQLiteMigration(migrated, wanted)).toEqual([]);
});

it('keeps the tables with a key of several columns WITHOUT ROWID', () => {
  const clustered = open()
    .sqlite.pragma('table_list')
    .filter(({ wr }) => wr);
  expect(clustered.map(({ name }) => name).sort()).toEqual([
    'blocks',
    'board',
    'entrants',
    'events',
    'invitations',
    'pairings',
    'players',
    'ratings',
    'requests',
    'results',
    'wins',
  ]);
});

describe('a group of commits', () => {
  function groupOnNotes() {
    const { file, db, sqlite } = open();
    sqlite.exec('create table notes (n integer primary key)');
    const group = new CommitGroup(db, undefined, () => null);
    const insert = sqlite.prepare('insert into notes values (?)');
    return {
      logBytes: () => statSync(`${file}-wal`).size,
      note: (...numbers) => group.write(() => numbers.forEach((n) => insert.run(n))),
      notes: () => sqlite.prepare('select n from notes').pluck().all(),
    };
  }

  it('costs fifty writes of one turn no more log than one', async () => {
    const { logBytes, note, notes } = groupOnNotes();
    const start = logBytes();
    await note(0);
    const ofOne = logBytes() - start;
    await Promise.all(countTo(50).map((n) => note(n)));
    expect([logBytes() - start, notes()]).toEqual([2 * ofOne, countTo(50, 0)]);
  });

  it('undoes all of a faulty write, and keeps its neighbors', async () => {
    const { note, notes } = groupOnNotes();
    const [, faulty] = await Promise.allSettled([note(1), note(2, 1), note(3)]);
    expect(faulty.reason).toBeInstanceOf(DuplicateKey);
    expect(notes()).toEqual([1, 3]);
  });
});
