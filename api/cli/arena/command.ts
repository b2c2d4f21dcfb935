import { randomInt } from 'node:crypto';
import { Presets, SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import { namesServer } from '../../../db/urls.ts';
import { builtInGames } from '../../games/index.ts';
import { gamesFlag, modeFlag, notEmpty, wholeNumber } from '../flags.ts';
import { interruption } from '../interruption.ts';
import { Arena, type ArenaOptions } from './arena.ts';
import type { ProgramPlayer } from './program-player.ts';
import { counted, resultsOf, tableOf } from './report.ts';

const realTime = builtInGames.find((game) => game.arena.realTime);
const ROUND = { title: realTime?.rules.title, ...realTime?.arena.realTime?.roundSeconds };

const seconds = (flags: string, description: string, least = 1, most = 86_400) =>
  new Option(flags, description).argParser(wholeNumber(least, most));

// No flag here reads a variable: WARDROOM_DATABASE names the file of a server that may be running.
export const arenaCommand = () =>
  new Command('arena')
    .description('play bots against each other on a private server, and report their win rates')
    .argument('<PLAYER...>', 'easy, medium, hard, or a command such as "python my_bot.py"')
    .addOption(modeFlag())
    .addOption(gamesFlag('how many games to play').makeOptionMandatory())
    .addOption(
      new Option('--seed <S>', 'any text; the same seed gives the same games')
        .argParser(notEmpty)
        .default(String(randomInt(1_000_000)), 'random'),
    )
    .option('--json', 'print one JSON object in place of the table')
    .option('--database <FILE>', 'keep the games in this file, for `wardroom serve`', notEmpty)
    .addOption(
      seconds('--turn-seconds <N>', 'the time for a move, or for placing ships').default(5),
    )
    .addOption(seconds('--connect-seconds <N>', "the time for a command's first call").default(15))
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
      'how many games at once (default: 1; in real time 10)',
      wholeNumber(1, 100),
    )
    .action(runArena);

function faultIn(players: readonly string[], options: ArenaOptions): string | null {
  const { mode, roundSeconds, database } = options;
  if (database !== undefined && namesServer(database)) return '--database takes a SQLite file.';
  const { title, realTime } = mode.rules;
  const most = mode.arena.mostPlayers;
  if (players.length < 2 || players.length > most) {
    const advice = 'put a command that has spaces in quotes';
    return `${title} takes ${most > 2 ? `2 to ${most}` : 2} players, not ${players.length}; ${advice}.`;
  }
  if (players.some((name) => name.trim() === '')) return 'A PLAYER cannot be empty.';
  if (roundSeconds !== undefined && !realTime)
    return `${title} has no rounds; leave --round-seconds out.`;
  return null;
}

type Ending = { exitCode: number } | { program: ProgramPlayer; problem: string };

/** Plays until the games are done, a command fails, or a signal comes. No process outlasts it. */
async function play(
  arena: Arena,
  { games }: ArenaOptions,
  signal: Promise<number>,
): Promise<Ending> {
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const look = { format, clearOnComplete: true, linewrap: null, etaBuffer: 100 };
  const bar = process.stderr.isTTY ? new SingleBar(look, Presets.shades_classic) : null;
  bar?.start(games, 0);
  try {
    return await Promise.race([
      arena
        .play(() => bar?.increment())
        .then((): Ending => {
          for (const program of arena.programs) {
            const problem = program.hangAtEnd();
            if (problem !== null) return { program, problem };
          }
          return { exitCode: 0 };
        }),
      signal.then((exitCode) => ({ exitCode })),
      ...arena.programs.map(async (program) => ({ program, problem: await program.failed })),
    ]);
  } finally {
    bar?.stop();
    await arena.close();
  }
}

async function runArena(names: string[], flags: ArenaOptions & { json?: true }, command: Command) {
  const fault = faultIn(names, flags);
  if (fault !== null) command.error(`error: ${fault}`);
  if (flags.mode.rules.realTime && command.getOptionValueSource('turnSeconds') === 'cli') {
    command.error(`error: ${flags.mode.rules.title} has no turns; leave --turn-seconds out.`);
  }
  const signal = interruption();
  const arena = await Arena.open(flags, names);
  const ending = await play(arena, flags, signal);
  const { players, programs, played } = arena;
  if ('program' in ending) {
    if (played > 0) console.error(`${tableOf(players, played, flags)}\n`);
    command.error(`error: ${ending.program.describe(ending.problem)}`);
  }
  process.exitCode = ending.exitCode;
  if (played === 0) return;
  console.log(
    flags.json
      ? JSON.stringify(resultsOf(players, played, flags.seed))
      : tableOf(players, played, flags),
  );
  for (const each of programs.filter(({ timeouts, refusals }) => timeouts + refusals > 0)) {
    const lapses = `had ${counted(each.timeouts, 'timeout')} and ${counted(each.refusals, 'refused move')}`;
    console.error(`\nwarning: ${each.describe(lapses)}`);
  }
}
