import { randomInt } from 'node:crypto';
import { Presets, SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import { namesServer } from '../../../db/urls.ts';
import { type Mode, modes } from '../../games/index.ts';
import { RANGES } from '../../games/territory/rules/settings.ts';
import { StartFailure } from '../../server/start-failure.ts';
import { gamesFlag, modeFlag, notEmpty, wholeNumber } from '../flags.ts';
import { interruption } from '../interruption.ts';
import { Arena, type Programme } from './arena.ts';
import type { Challenger } from './program-player.ts';
import { counted, resultsOf, tableOf } from './report.ts';

const MOST_PLAYERS: Partial<Record<Mode, number>> = { LUDO: 4, TERRITORY: RANGES.bots.most };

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
        `the length of a round of Territory (default: ${RANGES.roundSeconds.usual})`,
        RANGES.roundSeconds.least,
        RANGES.roundSeconds.most,
      ),
    )
    .option(
      '--parallel <N>',
      'how many games at once (default: 1; in Territory 10)',
      wholeNumber(1, 100),
    )
    .action(hold);

function faultIn(players: readonly string[], programme: Programme): string | null {
  const { mode, roundSeconds, database } = programme;
  if (database !== undefined && namesServer(database)) return '--database takes a SQLite file.';
  const { title, realTime } = modes[mode];
  const most = MOST_PLAYERS[mode] ?? 2;
  if (players.length < 2 || players.length > most) {
    const advice = 'put a command that has spaces in quotes';
    return `${title} takes ${most > 2 ? `2 to ${most}` : 2} players, not ${players.length}; ${advice}.`;
  }
  if (players.some((name) => name.trim() === '')) return 'A PLAYER cannot be empty.';
  if (roundSeconds !== undefined && !realTime)
    return `${title} has no rounds; leave --round-seconds out.`;
  return null;
}

type Ending = { exitCode: number } | { culprit: Challenger; deed: string };

/** Plays until the games are done, a command fails, or a signal comes. No process outlasts it. */
async function play(arena: Arena, { games }: Programme, signal: Promise<number>): Promise<Ending> {
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const look = { format, clearOnComplete: true, linewrap: null, etaBuffer: 100 };
  const bar = process.stderr.isTTY ? new SingleBar(look, Presets.shades_classic) : null;
  bar?.start(games, 0);
  try {
    return await Promise.race([
      arena
        .play(() => bar?.increment())
        .then((): Ending => {
          for (const culprit of arena.challengers) {
            const deed = culprit.verdict();
            if (deed !== null) return { culprit, deed };
          }
          return { exitCode: 0 };
        }),
      signal.then((exitCode) => ({ exitCode })),
      ...arena.challengers.map(async (culprit) => ({ culprit, deed: await culprit.failed })),
    ]);
  } finally {
    bar?.stop();
    await arena.close();
  }
}

async function hold(players: string[], flags: Programme & { json?: true }, command: Command) {
  const fault = faultIn(players, flags);
  if (fault !== null) command.error(`error: ${fault}`);
  if (modes[flags.mode].realTime && command.getOptionValueSource('turnSeconds') === 'cli') {
    command.error(`error: ${modes[flags.mode].title} has no turns; leave --turn-seconds out.`);
  }
  const signal = interruption();
  const arena = await Arena.open(flags, players).catch((error: unknown) => {
    if (error instanceof StartFailure) command.error(`error: ${error.message}`);
    throw error;
  });
  const ending = await play(arena, flags, signal);
  const { contestants, challengers, played } = arena;
  if ('culprit' in ending) {
    if (played > 0) console.error(`${tableOf(contestants, played, flags)}\n`);
    command.error(`error: ${ending.culprit.account(ending.deed)}`);
  }
  process.exitCode = ending.exitCode;
  if (played === 0) return;
  console.log(
    flags.json
      ? JSON.stringify(resultsOf(contestants, played, flags.seed))
      : tableOf(contestants, played, flags),
  );
  for (const each of challengers.filter(({ timeouts, refusals }) => timeouts + refusals > 0)) {
    const lapses = `had ${counted(each.timeouts, 'timeout')} and ${counted(each.refusals, 'refused move')}`;
    console.error(`\nwarning: ${each.account(lapses)}`);
  }
}
