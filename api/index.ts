// The package's `wardroom-server`: the server of `wardroom serve`, started from code.
import { z } from 'zod';
import { MIN_ADMIN_TOKEN } from './accounts/operator.ts';
import { LIMIT_NAMES, type Limits } from './limits/limits.ts';
import { loadGames } from './plugins/games.ts';
import { optionsBy } from './plugins/options.ts';
import { createLog, LOG_LEVELS } from './server/log.ts';
import { startServer as start } from './server/server.ts';

/** Each is the flag of `wardroom serve` with that name, and has its default. No variable is read. */
export interface ServerOptions {
  /** Plug-in games: files, from the working folder or as URLs, or installed packages. */
  readonly games?: readonly (string | URL)[] | undefined;
  /** 0 picks a free one. */
  readonly port?: number | undefined;
  readonly host?: string | undefined;
  /** A SQLite file, `:memory:`, or postgres://… */
  readonly database?: string | undefined;
  readonly redis?: string | undefined;
  /** In milliseconds. */
  readonly botDelay?: number | undefined;
  readonly botThreads?: number | undefined;
  readonly rateLimits?: boolean | undefined;
  /** `requestBytes` is the flag `--max-request-bytes`, and so on. */
  readonly limits?: Partial<Limits> | undefined;
  readonly trustProxy?: readonly string[] | undefined;
  readonly metricsPort?: number | undefined;
  readonly metricsHost?: string | undefined;
  readonly publicMetrics?: boolean | undefined;
  readonly tokenDays?: number | undefined;
  readonly guestDays?: number | undefined;
  readonly adminToken?: string | undefined;
  readonly logLevel?: 'info' | 'warn' | 'error' | 'silent' | undefined;
}

export interface Server {
  /** Of the web client. The API is at `/graphql` under it. */
  readonly url: string;
  readonly metricsUrl: string | null;
  /** Finishes the actions that are under way, then closes every connection and the database. */
  readonly close: () => Promise<void>;
}

const text = z.string().trim().min(1);
const port = z.int().min(0).max(65_535);
const days = z.int().min(1).max(36_500);

const OPTIONS = z.strictObject({
  games: z.array(z.union([text, z.instanceof(URL)], 'Give a file or a package')).default([]),
  port: port.default(4000),
  host: text.default('127.0.0.1'),
  database: text.default('wardroom.db'),
  redis: text.optional(),
  botDelay: z.int().min(0).max(60_000).default(700),
  botThreads: z.int().min(1).max(256).optional(),
  rateLimits: z.boolean().default(true),
  limits: z.partialRecord(z.enum(LIMIT_NAMES), z.int().min(1).max(500_000_000)).optional(),
  trustProxy: z.array(text).optional(),
  metricsPort: port.optional(),
  metricsHost: text.optional(),
  publicMetrics: z.boolean().optional(),
  tokenDays: days.optional(),
  guestDays: days.optional(),
  adminToken: text.min(MIN_ADMIN_TOKEN).optional(),
  logLevel: z.enum(LOG_LEVELS).default('info'),
});

/** Resolves once the server listens. It handles no signal, and never ends the process. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const chosen = optionsBy(OPTIONS, options);
  const { games } = loadGames(chosen.games, chosen.botThreads);
  const server = await start({ ...chosen, games }, createLog(chosen.logLevel));
  let closing: Promise<void> | undefined;
  const { url, metricsUrl } = server;
  return { url, metricsUrl, close: () => (closing ??= server.close()) };
}
