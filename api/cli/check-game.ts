import { Command } from 'commander';
import { inert } from '../engine/refusal.ts';
import { allOf } from '../engine/words.ts';
import type { CheckOptions } from '../plugins/check/index.ts';
import { reportOf } from '../plugins/check/report.ts';
import { commandLine } from './command-line.ts';
import { gamesFlag, notEmpty, wholeNumber } from './flags.ts';

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

async function check(file: string, flags: CheckOptions): Promise<void> {
  const { CheckFailure, checkGame } = await import('../plugins/check/index.ts');
  try {
    const { title, games, moves, unplayed } = checkGame(file, flags);
    const played = `${counted(games, 'random game')}, with ${counted(moves, 'move')}`;
    console.log(`${inert(title)}: no problem in ${played}.`);
    if (unplayed.length > 0) console.log(`None of them came to play ${allOf(unplayed)}.`);
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    const limit = flags.maxMoves ? ['--max-moves', flags.maxMoves] : [];
    const again = (seed: number) =>
      commandLine('check-game', file, '--seed', seed, '--games', 1, ...limit);
    console.log(`${reportOf(error.problems, again)}\n`);
    console.log(`${counted(error.problems.length, 'problem')} found.`);
    process.exitCode = 1;
  }
}

export const checkGameCommand = () =>
  new Command('check-game')
    .description('play random games of a plug-in, and report what goes wrong')
    .argument('<FILE>', 'a file or an installed package', notEmpty)
    .addOption(gamesFlag('how many games to play (default: 100)'))
    .option(
      '--seed <N>',
      'that of the first game; the others count on from it (default: 1)',
      wholeNumber(1, 2 ** 32),
    )
    .option(
      '--max-moves <N>',
      'a longer game counts as endless (default: 5000)',
      wholeNumber(1, 1_000_000),
    )
    .action(check);
