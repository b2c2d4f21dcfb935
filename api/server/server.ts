import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from '../../db/store.ts';
import type { Time } from '../concurrency/time.ts';
import { GameTypes } from '../engine/game-type.ts';
import { type Limits, limitsWith } from '../limits/limits.ts';
import type { Services } from '../schema/context.ts';
import type { GameApi } from '../schema/modes.ts';
import { buildSchema } from '../schema/schema.ts';
import { closeBackend } from './backend.ts';
import { maskedError } from './graphql/errors.ts';
import { type CallListener, Operations } from './graphql/operations.ts';
import { exportRoute } from './http/exports.ts';
import { graphqlOverHttp } from './http/graphql.ts';
import { metricsRoute, readiness } from './http/monitoring.ts';
import { type Route, serveRoutes } from './http/router.ts';
import { metricsPortRoutes, publicRoutes, startingRoutes } from './http/routes.ts';
import { webClient } from './http/web-client.ts';
import { Addresses } from './limits/addresses.ts';
import { guardConnections } from './limits/connections.ts';
import { FairScheduler } from './limits/fair-scheduler.ts';
import { playgroundFor } from './playground/serve.ts';
import type { GamePlayground } from './playground/tabs.ts';
import { openServices, type ServiceOptions } from './services.ts';
import { cannotListen, cannotOpen } from './start-failure.ts';
import { graphqlOverSockets } from './websocket/sockets.ts';
import { OnlyWebSocketUpgrades } from './websocket/upgrade.ts';

export interface ServerOptions extends ServiceOptions {
  readonly games: readonly (GameApi & GamePlayground)[];
  readonly port: number;
  readonly host: string;
  readonly rateLimits: boolean;
  readonly limits?: Partial<Limits>;
  /** The proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  readonly metricsPort?: number;
  readonly metricsHost?: string;
  readonly publicMetrics?: boolean;
}

/** For a command that keeps a server to itself. */
interface ServerHooks {
  readonly time?: Time;
  readonly onCall?: CallListener;
  /** They come before the usual ones. */
  readonly routes?: (store: Store) => readonly Route[];
  /** Which of the web client's apps its pages start, in place of the usual one. */
  readonly app?: string;
}

export interface RunningServer {
  readonly url: string;
  readonly metricsUrl: string | null;
  readonly services: Services;
  readonly store: Store;
  /** Finishes the actions that are under way, then closes every connection and the database. */
  close(): Promise<void>;
}

/** Docker allows ten seconds before it kills. */
const DRAIN_MS = 5000;

async function listen(server: Server, host: string, port: number, flag = ''): Promise<void> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw cannotListen(error, { host, port, flag });
  });
}

function limitedServer(
  routes: readonly Route[],
  limits: Limits,
  addresses: Addresses,
  log: Logger,
): Server {
  const server = createServer({
    IncomingMessage: OnlyWebSocketUpgrades,
    headersTimeout: limits.helloMs,
    requestTimeout: limits.helloMs,
    connectionsCheckingInterval: Math.min(1000, limits.helloMs),
  });
  guardConnections(server, limits, addresses);
  const mask = (error: unknown) => maskedError(error, log);
  serveRoutes(server, routes, { limits, addresses, scheduler: new FairScheduler(), mask });
  // Accepting fails when the process is out of file descriptors, and works again later.
  return server.once('listening', () => server.on('error', mask));
}

export async function startServer(
  options: ServerOptions,
  log: Logger,
  { time, onCall, routes: ownRoutes, app }: ServerHooks = {},
): Promise<RunningServer> {
  const { metricsPort, metricsHost = '127.0.0.1', publicMetrics } = options;
  const [types, schema] = [new GameTypes(options.games), buildSchema(options.games)];
  const limits = limitsWith(options.limits ?? {}, options.rateLimits);
  const addresses = new Addresses(options.trustProxy ?? []);
  const files = webClient(options.games, app);
  const hasMetrics = publicMetrics === true || metricsPort !== undefined;
  const metrics = hasMetrics ? new (await import('./metrics.ts')).Metrics(types.modes) : undefined;
  const scrape = metrics && metricsRoute(metrics);
  let isReady = () => Promise.resolve(false);
  const ready = readiness(() => isReady());
  const server = limitedServer(startingRoutes, limits, addresses, log);
  const metricsServer =
    scrape && metricsPort !== undefined
      ? limitedServer(metricsPortRoutes(ready, scrape), limits, addresses, log)
      : undefined;

  async function open() {
    // The ports come first, so that a second server started by mistake leaves the database alone.
    await listen(server, options.host, options.port);
    if (metricsServer) await listen(metricsServer, metricsHost, metricsPort ?? 0, 'metrics-');
    return openServices(options, { types, limits, log, metrics, time }).catch((error: unknown) => {
      throw cannotOpen(error, options.database);
    });
  }
  const opened = await open().catch((error: unknown) => {
    for (const each of [server, metricsServer]) each?.close().closeAllConnections();
    throw error;
  });

  const { backend, services } = opened;
  const observers = { log, onCall, onRefusal: metrics?.onRefusal };
  const operations = new Operations(schema, services, limits, observers);
  const sockets = graphqlOverSockets(operations);
  metrics?.registerGauges({
    unfinished: (mode) => services.runtime.quota.unfinished(mode),
    sockets: () => operations.traffic.socketsByAddress.total(),
  });
  isReady = async () =>
    !operations.isClosed &&
    backend.store.probe().then(
      () => true,
      () => false,
    );
  const { traffic, mask } = operations;
  const routes = publicRoutes({
    api: graphqlOverHttp(operations),
    upgrade: sockets.upgrade,
    files,
    playground: playgroundFor(options.games),
    exports: exportRoute({ backend, services, types, mask }),
    ready,
    metrics: publicMetrics ? scrape : undefined,
  });
  routes.unshift(...(ownRoutes?.(backend.store) ?? []));
  serveRoutes(server, routes, { limits, addresses, scheduler: traffic.scheduler, mask });

  return {
    url: urlOf(server),
    metricsUrl: metricsServer ? `${urlOf(metricsServer)}/metrics` : null,
    services,
    store: backend.store,
    async close() {
      server.close();
      await operations.close(DRAIN_MS);
      await opened.stop();
      // One more turn of the event loop lets the last answers out.
      await setImmediate();
      await sockets.close();
      server.closeAllConnections();
      metricsServer?.close().closeAllConnections();
      await closeBackend(backend);
    },
  };
}

/** A server that listens on every address is named by the one that always reaches it. */
function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
