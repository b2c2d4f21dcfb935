import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { USUAL_DAYS } from '../accounts/cleanup.ts';
import { MIN_ADMIN_TOKEN } from '../accounts/operator.ts';
import { createLog, LOG_LEVELS } from '../server/log.ts';
import type { ServerOptions } from '../server/server.ts';
import { flag, notEmpty, switchVariable, wholeNumber } from './flags.ts';
import { gameFlag, gamesFor } from './games.ts';
import { limitFlags, limitsIn, proxyList } from './limit-flags.ts';
import { startWatching } from './watch.ts';

const NO_RATE_LIMITS = 'WARDROOM_NO_RATE_LIMITS';

const PUBLIC_METRICS = 'WARDROOM_PUBLIC_METRICS';

interface Flags extends ServerOptions {
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly game?: string[];
  readonly watch?: boolean;
  readonly botThreads?: number;
}

const port = wholeNumber(0, 65_535);
const days = wholeNumber(1, 36_500);

const serverFlags = () => [
  flag('--port <N>', 'the port to listen on; 0 picks a free one', port).default(4000),
  flag('--host <H>', 'the address to listen on; 0.0.0.0 lets other machines in', notEmpty).default(
    '127.0.0.1',
  ),
  flag(
    '--database <FILE|URL>',
    'a SQLite file, created if it is missing, or postgres://…',
    notEmpty,
  ).default('wardroom.db'),
  flag('--redis <URL>', 'redis://…, which carries the news between nodes', notEmpty),
  gameFlag().env('WARDROOM_GAME'),
  new Option('--watch', 'load each --game again when one of its files is saved'),
  flag(
    '--bot-threads <N>',
    "how many threads the plug-ins' house bots think on (default: the cores less one, at most 4)",
    wholeNumber(1, 256),
  ),
  flag(
    '--bot-delay <MS>',
    'how long a house bot waits before its move',
    wholeNumber(0, 60_000),
  ).default(700),
  flag(
    '--trust-proxy [LIST]',
    'believe X-Forwarded-For from these addresses or networks',
    proxyList,
  ).preset('loopback'),
  flag('--metrics-port <N>', 'serve /metrics on this port', port),
  flag('--metrics-host <H>', 'the address for --metrics-port', notEmpty).default('127.0.0.1'),
  new Option('--public-metrics', `serve /metrics on the main port (env: ${PUBLIC_METRICS}=1)`),
  flag('--log-level <LEVEL>', 'what to log').choices(LOG_LEVELS).default('info'),
  flag('--token-days <N>', "how long a person's token lasts without use", days).default(
    USUAL_DAYS.tokenDays,
  ),
  flag('--guest-days <N>', 'how long an idle guest who never played is kept', days).default(
    USUAL_DAYS.guestDays,
  ),
  flag(
    '--admin-token <SECRET>',
    `the secret for wardroom admin, of ${MIN_ADMIN_TOKEN} characters or more`,
  ),
  new Option(
    '--no-rate-limits',
    `turn off all rate limits, for tests and benchmarks (env: ${NO_RATE_LIMITS}=1)`,
  ),
];

export function serveCommand(): Command {
  const command = new Command('serve');
  for (const option of [...limitFlags(), ...serverFlags()]) command.addOption(option);
  return command.description('serve the API, the playground and the web client').action(serve);
}

async function serve(flags: Flags, command: Command): Promise<void> {
  // Not in the flag's parser, whose refusal would print the secret.
  if (flags.adminToken !== undefined && flags.adminToken.trim().length < MIN_ADMIN_TOKEN) {
    command.error(
      `error: --admin-token needs at least ${MIN_ADMIN_TOKEN} characters; openssl rand -hex 24 makes one.`,
    );
  }
  const loaded = await gamesFor(flags.game, flags.botThreads);
  const options = {
    ...flags,
    games: loaded.games,
    rateLimits: flags.rateLimits && !switchVariable(command, NO_RATE_LIMITS),
    publicMetrics: flags.publicMetrics ?? switchVariable(command, PUBLIC_METRICS),
    limits: limitsIn(flags),
  };
  // The main thread and the writer's fill two cores. The garbage collector's helper threads would
  // only wait for one, which costs a tenth of a move's CPU.
  if (availableParallelism() <= 2) setFlagsFromString('--no-parallel-scavenge');
  const log = createLog(flags.logLevel);
  // Node would print the stack and the error's every property. All that was acknowledged is stored.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The server has failed');
    process.exit(1);
  });
  // Loading the server takes a second, which the other commands and a mistyped flag are spared.
  const { startServer } = await import('../server/server.ts');
  const start = (changed?: Partial<ServerOptions>) => startServer({ ...options, ...changed }, log);
  const server = await (flags.watch ? startWatching(flags, loaded, start) : start());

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
