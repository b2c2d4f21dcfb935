import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { printSchema } from 'graphql';
import { pino } from 'pino';
import { packageFile } from '../../api/package-file.ts';
import { startServer } from '../../api/server/server.ts';
import { backUp } from '../../db/sqlite/files/backup.ts';
import { gamesWith, SEALED_BIDS } from '../rig/plugin-games.ts';
import { schema } from '../rig/schema.ts';
import { startPostgres } from '../rig/servers.ts';
import { filesOf, folderOf, migrationsIn } from './releases.ts';
import { playSamples } from './samples.ts';

const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
const folder = folderOf(version);
if (existsSync(folder)) {
  console.error(
    `${version} is recorded. Raise the version or, if it was never released, delete ${folder}.`,
  );
  process.exit(1);
}

/** Fills the database, and gives the record of what its server answered. */
async function fill(database) {
  const options = { database, port: 0, host: '127.0.0.1', botDelay: 0, rateLimits: false };
  const games = gamesWith([SEALED_BIDS]);
  const server = await startServer({ ...options, games }, pino({ level: 'error' }));
  return gzipSync(JSON.stringify(await playSamples(server.url).finally(() => server.close())));
}

/** Plain statements, without the lines that only psql or the newest PostgreSQL would take. */
function dump(postgres, url) {
  const flags = ['--rows-per-insert=500', '--no-owner', '--no-privileges', url];
  const text = execFileSync(postgres.program('pg_dump'), flags, { maxBuffer: Infinity });
  return gzipSync(`${text}`.replace(/^(\\(un)?restrict |SET transaction_timeout ).*\n/gm, ''));
}

const scratch = mkdtempSync(join(tmpdir(), 'wardroom-'));
const postgres = await startPostgres();
try {
  const made = filesOf(scratch);
  const file = join(scratch, 'live.db');
  writeFileSync(made.told, await fill(file));
  const { games } = backUp(file, made.database);
  const url = await postgres.database();
  writeFileSync(made.toldOnPostgres, await fill(url));
  writeFileSync(made.postgres, dump(postgres, url));
  copyFileSync(SEALED_BIDS, made.plugin);
  writeFileSync(made.schema, `${printSchema(schema)}\n`);
  writeFileSync(made.migrations, `${JSON.stringify(migrationsIn(), null, 2)}\n`);

  mkdirSync(folder);
  for (const [name, file] of Object.entries(filesOf(folder))) copyFileSync(made[name], file);
  console.log(`Recorded ${version}, with ${games} games, in ${folder}. Commit it.`);
} finally {
  await postgres.remove();
  rmSync(scratch, { recursive: true });
}
