import { Presets, SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { isDatabaseError } from '../../db/errors.ts';
import { namesServer, withoutPassword } from '../../db/urls.ts';
import { GameTypes } from '../engine/game-type.ts';
import { inert } from '../engine/refusal.ts';
import { builtInGames } from '../games/index.ts';
import { adviceIn } from '../server/start-failure.ts';
import { notEmpty } from './flags.ts';
import { interruption } from './interruption.ts';

export const copyCommand = () =>
  new Command('copy')
    .description('copy an installation from SQLite to an empty PostgreSQL database')
    .requiredOption('--from <FILE>', 'the SQLite file, which stays as it is', notEmpty)
    .requiredOption('--to <URL>', 'postgres://USER:PASSWORD@HOST:PORT/NAME', notEmpty)
    .action(run);

function explained(error: Error, otherwise: string): string {
  return `(${error.message}); ${adviceIn(error) ?? otherwise}.`;
}

async function run({ from, to }: { from: string; to: string }, command: Command): Promise<void> {
  if (namesServer(from)) command.error('error: --from takes a SQLite file, and --to the URL.');
  // No other command on SQLite needs PostgreSQL's client.
  const { copy, SourceFailure } = await import('../../db/copy/copy.ts');

  const stopping = new AbortController();
  void interruption().then((exitCode) => {
    process.exitCode = exitCode;
    stopping.abort();
  });
  const format = '{bar} {value}/{total} rows, {eta_formatted} left';
  const look = { format, clearOnComplete: true, linewrap: null };
  const bar = process.stderr.isTTY ? new SingleBar(look, Presets.shades_classic) : null;
  function onProgress(copied: number, total: number) {
    if (copied === 0) bar?.start(total, 0);
    else bar?.update(copied);
  }

  try {
    const { signal } = stopping;
    const counts = await copy(from, to, new GameTypes(builtInGames), {
      onProgress,
      signal,
    }).finally(() => bar?.stop());
    process.exitCode = 0;
    for (const [table, count] of counts) console.log(`${`${count}`.padStart(10)}  ${table}`);
    console.log(inert(`Copied ${from} to ${withoutPassword(to)}. The counts agree.`));
  } catch (error) {
    if (stopping.signal.aborted) {
      console.error('Stopped. Nothing was copied.');
    } else if (error instanceof SourceFailure) {
      command.error(
        inert(`error: Cannot copy from ${from} ${explained(error.cause, 'check --from')}`),
      );
    } else if (isDatabaseError(error)) {
      const why = explained(error, 'check --to, and that PostgreSQL is running');
      command.error(inert(`error: Cannot copy to the database ${withoutPassword(to)} ${why}`));
    } else {
      throw error;
    }
  }
}
