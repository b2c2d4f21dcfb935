import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { inert, Refusal } from '../../engine/refusal.ts';
import { BOT_LEVELS, type BotLevel } from '../../engine/table/facts.ts';
import { anyOf } from '../../engine/words.ts';
import { apiAddress } from '../api-address.ts';
import { Failure } from '../failure.ts';
import { flag, gamesFlag, notEmpty, oneOf, wholeNumber } from '../flags.ts';
import { gameFlag, gamesFor, modeFlag, modeNamed } from '../games.ts';
import { interruption } from '../interruption.ts';
import { ApiClient } from './client.ts';
import { type BotOptions, Matchmaking } from './matchmaking.ts';
import { RemotePlayer } from './remote-player.ts';
import { runProgram } from './run-program.ts';

const GUEST = `mutation ($username: String!) {
  signInAsGuest(input: { username: $username }) { token }
}`;

/** How long it tries to leave its tables, on a connection that may be down. */
const LEAVING_MS = 2000;

const levelFlag = (flags: string, description: string) =>
  new Option(flags, `${description}: easy, medium or hard`).argParser(oneOf(BOT_LEVELS));

export const botCommand = () =>
  new Command('bot')
    .description("play a house bot's strategy, or your own program, on any server")
    .addOption(flag('--url <URL>', "the server's address", apiAddress).makeOptionMandatory())
    .addOption(gameFlag())
    .addOption(modeFlag())
    .addOption(levelFlag('--level <LEVEL>', 'how well to play'))
    .addOption(
      new Option(
        '--run <COMMAND>',
        'a program that reads a line and prints a line, in place of --level',
      )
        .argParser((typed) => notEmpty(typed.replace(/^\s*stdio:/i, '')))
        .conflicts('level'),
    )
    .addOption(flag('--token <T>', 'the account to play as; a new guest if left out', notEmpty))
    .addOption(gamesFlag('how many games to finish; it plays until stopped if left out'))
    .addOption(levelFlag('--against <LEVEL>', 'challenge a house bot in place of quick play'))
    .addOption(
      new Option(
        '--wait',
        'look for no games; play only challenges and tournament games',
      ).conflicts('against'),
    )
    .option('--no-challenges', 'decline challenges and rematches, as it does with --against')
    .addOption(
      new Option('--at-once <N>', 'decline challenges while it has this many games')
        .argParser(wholeNumber(1, 100))
        .default(8),
    )
    .action((flags: Flags, command: Command) =>
      runBot(flags, command).catch((fault: unknown) => {
        if (fault instanceof Failure || fault instanceof Refusal)
          command.error(`error: ${fault.message}`);
        throw fault;
      }),
    );

interface Flags extends Omit<BotOptions, 'against'> {
  readonly game?: string[];
  readonly token?: string;
  readonly level?: BotLevel;
  readonly run?: string;
  readonly against?: BotLevel;
}

async function askOnce<Field>(url: URL, query: string, variables?: Record<string, unknown>) {
  const client = new ApiClient(url);
  const field = await client.ask<Field>(query, variables);
  await client.close();
  return field;
}

async function guestToken({ url, level }: Flags): Promise<string> {
  const kind = level ? `${level.charAt(0)}${level.slice(1).toLowerCase()}` : 'Program';
  const username = `${kind} guest ${randomInt(1000, 10_000)}`;
  const { token } = await askOnce<{ token: string }>(url, GUEST, { username });
  console.log(`Signed in as ${username}, whose games are not rated.`);
  return token;
}

/** A program needs only what the server sends, so it can play a plug-in without that game's file. */
async function modeOnServer({ url, mode: typed }: Flags) {
  const modes = await askOnce<{ mode: string; minPlayers: number }[]>(
    url,
    '{ modes { mode minPlayers } }',
  );
  const spelled = (name: string) => inert(name).trim().toLowerCase().replaceAll('_', '-');
  const found = modes.find(({ mode }) => spelled(mode) === spelled(typed));
  if (found) return found;
  const advice = `give ${anyOf(modes.map(({ mode }) => spelled(mode)))}`;
  throw new Failure(`This server has no game ${spelled(typed)}; ${advice}.`);
}

async function gameFor(flags: Flags, command: Command) {
  const { games } = await gamesFor(flags.game);
  if (flags.run === undefined) return modeNamed(command, games, flags.mode);
  const { mode, minPlayers } = await modeOnServer(flags);
  const seats = Math.max(2, minPlayers);
  const against = (level: BotLevel) => ({
    seats,
    houseBots: Array<BotLevel>(seats - 1).fill(level),
  });
  return games.find((game) => game.mode === mode) ?? { mode, remote: { against } };
}

async function runBot(flags: Flags, command: Command): Promise<void> {
  const { url, token, level, run, against } = flags;
  if (!level && run === undefined)
    throw new Failure('Give --level for a house bot, or --run for your own program.');
  if (flags.wait && token === undefined) {
    throw new Failure('Nobody can challenge a guest; give --token along with --wait.');
  }
  const game = await gameFor(flags, command);
  const loaded = 'rules' in game ? game : undefined;
  const client = new ApiClient(url, token ?? (await guestToken(flags)));
  const signal = interruption();
  const program = run === undefined ? null : runProgram(client, run, loaded);
  const player = program?.player ?? (loaded && level && new RemotePlayer(client, loaded, level));
  if (!player) throw new Error('A house bot needs its game.');
  const options = { ...flags, mode: game.mode, against: against && game.remote.against(against) };
  const matchmaking = new Matchmaking(client, player, options);
  let exitCode;
  try {
    const endings = [
      matchmaking.play().then(() => 0),
      signal,
      ...(program ? [program.failed] : []),
    ];
    exitCode = await Promise.race(endings);
  } finally {
    // An account can come back to its games. A guest's token is lost with this process.
    const leaving = matchmaking.leave(token === undefined).catch(() => undefined);
    await Promise.all([Promise.race([leaving, sleep(LEAVING_MS)]), program?.player.stop()]);
  }
  process.exit(exitCode);
}
