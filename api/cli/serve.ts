import { Command } from 'commander';
import { USUAL_DAYS } from '../accounts/cleanup.ts';
import { builtInGames } from '../games/index.ts';
import { createLog, LOG_LEVELS } from '../server/log.ts';
import type { ServerOptions } from '../server/server.ts';
import { StartFailure } from '../server/start-failure.ts';
import { flag, notEmpty, switchVariable, wholeNumber } from './flags.ts';
import { limitFlags, limitsIn, proxyList } from './limit-flags.ts';

const NO_RATE_LIMITS = 'WARDROOM_NO_RATE_LIMITS';

const PUBLIC_METRICS = 'WARDROOM_PUBLIC_METRICS';

interface Flags extends ServerOptions {
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

const withLimits = (command: Command) =>
  limitFlags().reduce((sofar, option) => sofar.addOption(option), command);

export const serveCommand = () =>
  withLimits(new Command('serve'))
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
    .addOption(
      flag('--trust-proxy [LIST]', 'believe X-Forwarded-For from these addresses or networks')
        .preset('loopback')
        .argParser(proxyList),
    )
    .addOption(
      flag('--metrics-port <N>', 'serve /metrics on this port').argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      flag('--metrics-host <H>', 'the address for --metrics-port')
        .argParser(notEmpty)
        .default('127.0.0.1'),
    )
    .option('--public-metrics', `serve /metrics on the main port (env: ${PUBLIC_METRICS}=1)`)
    .addOption(flag('--log-level <LEVEL>', 'what to log').choices(LOG_LEVELS).default('info'))
    .addOption(
      flag('--token-days <N>', "how long a person's token lasts without use")
        .argParser(wholeNumber(1, 36_500))
        .default(USUAL_DAYS.tokenDays),
    )
    .addOption(
      flag('--guest-days <N>', 'how long an idle guest who never played is kept')
        .argParser(wholeNumber(1, 36_500))
        .default(USUAL_DAYS.guestDays),
    )
    .option(
      '--no-rate-limits',
      `turn off all rate limits, for tests and benchmarks (env: ${NO_RATE_LIMITS}=1)`,
    )
    .action(serve);

async function serve(flags: Flags, command: Command): Promise<void> {
  const options = {
    ...flags,
    games: builtInGames,
    rateLimits: flags.rateLimits && !switchVariable(command, NO_RATE_LIMITS),
    publicMetrics: flags.publicMetrics ?? switchVariable(command, PUBLIC_METRICS),
    limits: limitsIn(flags),
  };
  const log = createLog(flags.logLevel);
  // Node would print the stack and the error's every property. All that was acknowledged is stored.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The server has failed');
    process.exit(1);
  });
  // Loading the server takes a second, which the other commands and a mistyped flag are spared.
  const { startServer } = await import('../server/server.ts');
  const server = await startServer(options, log).catch((error: unknown) => {
    if (error instanceof StartFailure) command.error(`error: ${error.message}`);
    throw error;
  });

  // A Ctrl+C under npm arrives twice: from the terminal, and passed on by npm.
  let isStopping = false;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      log.info({ signal }, 'Stopping');
      void server.close();
    });
  }

  const metrics = server.metricsUrl ? `\nMetrics     ${server.metricsUrl}` : '';
  console.log(`Web client  ${server.url}\nPlayground  ${server.url}/graphql${metrics}`);
  log.info({ url: server.url }, 'Listening');
}
