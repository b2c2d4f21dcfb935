import { Command } from 'commander';
import { UnfitDatabase } from '../../db/errors.ts';
import { backUp } from '../../db/sqlite/files/backup.ts';
import { namesServer } from '../../db/urls.ts';
import { GameTypes } from '../engine/game-type.ts';
import { inert } from '../engine/refusal.ts';
import { builtInGames } from '../games/index.ts';
import { flag, notEmpty } from './flags.ts';

const counted = (count: number, what: string) =>
  `${count.toLocaleString('en')} ${what}${count === 1 ? '' : 's'}`;

export const backupCommand = () =>
  new Command('backup')
    .description("copy a server's SQLite database, also while the server runs")
    .argument('<TARGET>', 'the file to write, which must not exist', notEmpty)
    .addOption(
      flag('--database <FILE>', "the server's SQLite file", notEmpty).default('wardroom.db'),
    )
    .action((target: string, { database }: { database: string }, command: Command) => {
      if (namesServer(database)) {
        command.error('error: This copies SQLite files; back up PostgreSQL with pg_dump.');
      }
      try {
        const { games, accounts } = backUp(database, target, new GameTypes(builtInGames));
        const contents = `${counted(games, 'game')} and ${counted(accounts, 'account')}`;
        console.log(inert(`Copied ${contents} to ${target}`));
      } catch (error) {
        if (!(error instanceof Error)) throw error;
        const advice = error instanceof UnfitDatabase ? error.advice : 'nothing was written';
        command.error(inert(`error: Cannot back up ${database} (${error.message}); ${advice}.`));
      }
    });
