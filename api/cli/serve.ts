import { Command } from 'commander';
import { destination, pino } from 'pino';
import { type ServerOptions, startServer } from '../server/server.ts';
import { StartFailure } from '../server/start-failure.ts';
import { flag, notEmpty, switchVariable, wholeNumber } from './flags.ts';

const NO_RATE_LIMITS = 'WARDROOM_NO_RATE_LIMITS';

export const serveCommand = () =>
  new Command('serve')
    .description('serve the API, the playground and the web client')
    .addOption(
      flag('--port <N>', 'the port to listen on; 0 picks a free one')
        .argParser(wholeNumber(0, 65_535))
        .default(4000),
    )
    .addOption(
      flag('--host <H>', 'the address to listen on; 0.0.0.0 lets other machines in')
        .argParser(notEmpty)
        .default('127.0.0.1'),
    )
    .addOption(
      flag('--database <FILE|URL>', 'a SQLite file, created if it is missing, or postgres://…')
        .argParser(notEmpty)
        .default('wardroom.db'),
    )
    .addOption(
      flag('--redis <URL>', 'redis://…, which carries the news between nodes').argParser(notEmpty),
    )
    .addOption(
      flag('--bot-delay <MS>', 'how long a house bot waits before its move')
        .argParser(wholeNumber(0, 60_000))
        .default(700),
    )
    .option(
      '--no-rate-limits',
      `turn off all rate limits, for tests and benchmarks (env: ${NO_RATE_LIMITS}=1)`,
    )
    .action(serve);

async function serve(flags: ServerOptions, command: Command): Promise<void> {
  const rateLimits = flags.rateLimits && !switchVariable(command, NO_RATE_LIMITS);
  const log = pino(destination({ dest: process.stderr.fd, sync: true }));
  const server = await startServer({ ...flags, rateLimits }, log).catch((error: unknown) => {
    if (error instanceof StartFailure) command.error(`error: ${error.message}`);
    throw error;
  });

  // A Ctrl+C under npm arrives twice: from the terminal, and passed on by npm.
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (closing ??= server.close()));
  }

  console.log(`Web client  ${server.url}`);
  console.log(`Playground  ${server.url}/graphql`);
}
