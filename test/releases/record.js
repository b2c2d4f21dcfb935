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
import { builtInGames } from '../../api/games/index.ts';
import { packageFile } from '../../api/package-file.ts';
import { startServer } from '../../api/server/server.ts';
import { backUp } from '../../db/sqlite/files/backup.ts';
import { schema } from '../rig/schema.ts';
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

const scratch = mkdtempSync(join(tmpdir(), 'wardroom-'));
try {
  const database = join(scratch, 'live.db');
  const options = { database, port: 0, host: '127.0.0.1', botDelay: 0, rateLimits: false };
  const server = await startServer({ ...options, games: builtInGames }, pino({ level: 'error' }));
  const told = await playSamples(server.url).finally(() => server.close());

  const made = filesOf(scratch);
  const { games } = backUp(database, made.database);
  writeFileSync(made.told, gzipSync(JSON.stringify(told)));
  writeFileSync(made.schema, `${printSchema(schema)}\n`);
  writeFileSync(made.migrations, `${JSON.stringify(migrationsIn(), null, 2)}\n`);

  mkdirSync(folder);
  for (const [name, file] of Object.entries(filesOf(folder))) copyFileSync(made[name], file);
  console.log(`Recorded ${version}, with ${games} games, in ${folder}. Commit it.`);
} finally {
  rmSync(scratch, { recursive: true });
}
