import { spawn } from 'node:child_process';
import { Command, Option } from 'commander';
import { inert } from '../../engine/refusal.ts';
import { Failure } from '../failure.ts';
import { wholeNumber } from '../flags.ts';
import { gameFlag, gamesFor } from '../games.ts';
import { interruption } from '../interruption.ts';

interface Flags {
  readonly game?: string[];
  readonly line?: number;
  readonly port: number;
  readonly open: boolean;
}

const MOST_WARNINGS = 5;

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** The address is printed too, so it does no harm if there is no browser to start. */
function openInBrowser(url: string): void {
  const opener = process.env.BROWSER ?? OPENERS[process.platform] ?? 'xdg-open';
  if (opener === '') return;
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

async function replay(path: string, { game, line, port, open }: Flags): Promise<void> {
  const { games } = await gamesFor(game, 1);
  // Zod and the server take a second to load, which the other commands are spared.
  const [{ GameFile }, { serveFile }] = await Promise.all([
    import('./game-file.ts'),
    import('./file-server.ts'),
  ]);
  const file = await GameFile.read(path, games);
  if (line !== undefined) file.gameAt(line);
  const { faults } = file;
  for (const fault of faults.slice(0, MOST_WARNINGS)) console.error(`warning: ${fault}`);
  if (faults.length > MOST_WARNINGS) {
    console.error(`warning: ${faults.length - MOST_WARNINGS} more lines cannot be shown.`);
  }
  const server = await serveFile(file, games, port);
  const url = `${server.url}/${line ?? ''}`;
  const count = file.listed.length;
  const found = `${count.toLocaleString('en')} ${count === 1 ? 'game' : 'games'} in ${inert(path)}`;
  console.log(`${found}: ${url}\nPress Ctrl+C to stop.`);
  if (open && (process.stdout.isTTY || process.env.BROWSER)) openInBrowser(url);
  await interruption();
  await server.close();
}

export const replayCommand = () =>
  new Command('replay')
    .description('open the games of a file in the browser')
    .argument('<FILE>', 'from `wardroom arena --out`, or from /export/games.jsonl')
    .addOption(
      new Option('--line <N>', 'open the game on this line of the file, from 1').argParser(
        wholeNumber(1, 1_000_000_000),
      ),
    )
    .addOption(gameFlag())
    .addOption(
      new Option('--port <N>', 'the port to listen on, at 127.0.0.1')
        .argParser(wholeNumber(0, 65_535))
        .default(0, 'a free one'),
    )
    .option('--no-open', 'only print the address')
    .action((path: string, flags: Flags, command: Command) =>
      replay(path, flags).catch((error: unknown) => {
        if (error instanceof Failure) command.error(`error: ${error.message}`);
        throw error;
      }),
    );
