#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { sqliteWouldAbort } from '../../db/sqlite/binary.ts';
import { namesServer } from '../../db/urls.ts';
import { packageFile } from '../package-file.ts';
import { StartFailure } from '../server/start-failure.ts';
import { adminCommand } from './admin.ts';
import { arenaCommand } from './arena/command.ts';
import { backupCommand } from './backup.ts';
import { botCommand } from './bot/command.ts';
import { checkGameCommand } from './check-game.ts';
import { copyCommand } from './copy.ts';
import { newGameCommand } from './new-game.ts';
import { replayCommand } from './replay/command.ts';
import { serveCommand } from './serve.ts';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

const WITHOUT_DATABASE = ['bot', 'new-game', 'check-game'];

function checkSqlite(_: Command, command: Command): void {
  const { database = '' } = command.opts<{ database?: string }>();
  if (WITHOUT_DATABASE.includes(command.name()) || command.parent?.name() === 'admin') return;
  if (namesServer(database) || !sqliteWouldAbort()) return;
  command.error(
    'error: better-sqlite3 crashes when compiled for Node 24.19 to 24.21; install Node 24.22 or later, and run npm rebuild better-sqlite3.',
  );
}

const program = new Command('wardroom')
  .description(description)
  .version(version)
  .hook('preAction', checkSqlite)
  .addCommand(serveCommand())
  .addCommand(adminCommand())
  .addCommand(backupCommand())
  .addCommand(botCommand())
  .addCommand(arenaCommand())
  .addCommand(replayCommand())
  .addCommand(copyCommand())
  .addCommand(newGameCommand())
  .addCommand(checkGameCommand());

await program.parseAsync().catch((error: unknown) => {
  if (error instanceof StartFailure) program.error(`error: ${error.message}`);
  throw error;
});
