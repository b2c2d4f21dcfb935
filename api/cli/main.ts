#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../../db/package-file.ts';
import { arenaCommand } from './arena/command.ts';
import { backupCommand } from './backup.ts';
import { botCommand } from './bot/command.ts';
import { copyCommand } from './copy.ts';
import { serveCommand } from './serve.ts';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

await new Command('wardroom')
  .description(description)
  .version(version)
  .addCommand(serveCommand())
  .addCommand(backupCommand())
  .addCommand(botCommand())
  .addCommand(arenaCommand())
  .addCommand(copyCommand())
  .parseAsync();
