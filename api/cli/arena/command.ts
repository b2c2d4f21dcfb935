import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { builtInGames } from '../../games/index.ts';
import { Failure } from '../failure.ts';
import { gamesFlag, notEmpty, wholeNumber } from '../flags.ts';
import { gameFlag, gamesFor, modeFlag, modeNamed } from '../games.ts';
import type { Hypotheses } from '../statistics/sprt.ts';
import { type Flags, planFor } from './plan.ts';

const realTime = builtInGames.find((game) => game.arena.realTime);
const ROUND = { title: realTime?.rules.title, ...realTime?.arena.realTime?.roundSeconds };

const MOST_ELO = 1000;

const seconds = (flags: string, description: string, least = 1, most = 86_400) =>
  new Option(flags, description).argParser(wholeNumber(least, most));

function hypotheses(typed: string): Hypotheses {
  const numbers = typed.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const [elo0 = NaN, elo1 = NaN] = numbers;
  if (numbers.length === 2 && -MOST_ELO <= elo0 && elo0 < elo1 && elo1 <= MOST_ELO)
    return { elo0, elo1 };
  const range = `from -${MOST_ELO} to ${MOST_ELO}`;
  throw new InvalidArgumentError(`Give two numbers ${range}, the lower first, such as 0,20.`);
}

const names = (typed: string) => typed.split(',').map((name) => notEmpty(name).trim());

// No flag here reads a variable: WARDROOM_DATABASE names the file of a server that may be running.
export const arenaCommand = () =>
  new Command('arena')
    .description('play bots against each other, and report which is stronger')
    .argument(
      '[PLAYER...]',
      'easy, medium or hard; "stdio:COMMAND" for a program that reads a line and prints a line; or a command that uses the API',
    )
    .addOption(gameFlag())
    .addOption(modeFlag())
    .addOption(
      gamesFlag(
        'how many games to play; in a round robin or a gauntlet, for each two players',
      ).makeOptionMandatory(),
    )
    .addOption(
      new Option('--seed <S>', 'any text; the same seed gives the same games')
        .argParser(notEmpty)
        .default(String(randomInt(1_000_000)), 'random'),
    )
    .option('--round-robin', 'play every two players, as with more players than seats')
    .addOption(
      new Option('--gauntlet', 'play the first player against each of the others').conflicts(
        'roundRobin',
      ),
    )
    .option('--names <A,B,…>', 'what to call the players in the report', names)
    .option(
      '--roster <FILE>',
      'more players, from a CSV with the columns Name and Command',
      notEmpty,
    )
    .option('--keep-going', 'a program that crashes or hangs forfeits that game, and starts again')
    .option(
      '--sprt <ELO0,ELO1>',
      "stop once it is clear which of these the first player's lead is nearer to",
      hypotheses,
    )
    .option('--no-pairs', 'give each game a seed of its own, in place of two games on one')
    .option('--json', 'print one JSON object in place of the tables')
    .option(
      '--out <FILE>',
      'write each game to this file as a line, for `wardroom replay`',
      notEmpty,
    )
    .option('--database <FILE>', 'keep the games in this file, for `wardroom serve`', notEmpty)
    .addOption(
      seconds('--turn-seconds <N>', 'the time for a move, or for placing ships').default(5),
    )
    .addOption(
      seconds('--connect-seconds <N>', "the time for a program's first answer or call").default(15),
    )
    .addOption(
      seconds(
        '--round-seconds <N>',
        `the length of a round of ${ROUND.title ?? ''} (default: ${ROUND.usual ?? ''})`,
        ROUND.least,
        ROUND.most,
      ),
    )
    .option(
      '--parallel <N>',
      'how many games at once (default: one for each core; with a command that uses the API 1, or in real time 10)',
      wholeNumber(1, 100),
    )
    .action(async (players: string[], flags: Flags, command: Command) => {
      const loaded = await gamesFor(flags.game, availableParallelism());
      const mode = modeNamed(command, loaded.games, flags.mode);
      const hasTurnSeconds = command.getOptionValueSource('turnSeconds') === 'cli';
      try {
        const plan = await planFor(mode, players, flags, hasTurnSeconds);
        const { runArena } = await import('./arena.ts');
        await runArena(mode, loaded, plan, flags);
      } catch (error) {
        if (error instanceof Failure) command.error(`error: ${error.message}`);
        throw error;
      }
    });
