import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { packageFile } from '../../api/package-file.ts';

export const folderOf = (version) => packageFile('test', 'releases', version);

export const filesOf = (folder) => ({
  database: join(folder, 'wardroom.sqlite'),
  told: join(folder, 'told.json.gz'),
  postgres: join(folder, 'postgres.sql.gz'),
  toldOnPostgres: join(folder, 'told-on-postgres.json.gz'),
  plugin: join(folder, 'plugin.js'),
  schema: join(folder, 'schema.graphql'),
  migrations: join(folder, 'migrations.json'),
});

/** Every release that was recorded, as its version and its files. */
export const releases = () =>
  readdirSync(folderOf(''))
    .filter((name) => /^\d/.test(name))
    .map((version) => [version, filesOf(folderOf(version))]);

/**
 * For each folder of migrations under `root`, what the migrator goes by: their order, their times
 * and their SQL. Line endings are left out, since git may change them.
 */
export function migrationsIn(root = packageFile('db')) {
  const journalOf = (folder) => join(root, folder, 'meta', '_journal.json');
  const sha256Of = (file) => hash('sha256', readFileSync(file, 'utf8').replaceAll('\r\n', '\n'));
  const entriesOf = (folder) =>
    JSON.parse(readFileSync(journalOf(folder), 'utf8')).entries.map(({ tag, when }) => ({
      tag,
      when,
      sha256: sha256Of(join(root, folder, `${tag}.sql`)),
    }));
  return Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((folder) => existsSync(journalOf(folder)))
      .sort()
      .map((folder) => [folder.replaceAll(sep, posix.sep), entriesOf(folder)]),
  );
}
