import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { openSqlite } from '../../db/sqlite/store.ts';
import type { Store } from '../../db/store.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Sessions } from '../accounts/sessions.ts';
import { memoryThrottle, noThrottle } from '../accounts/throttle.ts';
import { openHall } from '../hall/hall.ts';
import type { Time } from '../hall/time.ts';
import type { Services } from '../schema/context.ts';
import { schema } from '../schema/schema.ts';
import { graphqlOverHttp } from './http.ts';
import { Operations, type Witness } from './operations.ts';
import { playground, wantsPlayground } from './playground/serve.ts';
import { graphqlOverSockets } from './sockets.ts';
import { cannotListen, cannotOpen } from './start-failure.ts';
import { Turnstile } from './turnstile.ts';
import { OnlyWebSocketUpgrades } from './upgrade.ts';
import { webClient } from './web-client.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  readonly botDelay: number;
  readonly rateLimits: boolean;
}

/** For a command that keeps a server to itself. */
export interface Oversight {
  readonly time?: Time;
  readonly witness?: Witness;
}

export interface RunningServer {
  readonly url: string;
  readonly services: Services;
  /** Finishes the actions that are under way, then closes every connection and the database. */
  close(): Promise<void>;
}

const isForApi = ({ url = '' }: IncomingMessage) => /^\/graphql\/?(\?|$)/.test(url);

/** A program need know only the server's address: the root takes the API's sockets and POSTs. */
const isForRoot = ({ url = '' }: IncomingMessage) => /^\/(\?|$)/.test(url);

const notYet: RequestListener = (_, response) => response.writeHead(503).end();

export async function startServer(
  options: ServerOptions,
  log: Logger,
  { time, witness }: Oversight = {},
): Promise<RunningServer> {
  const files = webClient();
  // The port comes first, so that a second server started by mistake leaves the database alone.
  const server = createServer({ IncomingMessage: OnlyWebSocketUpgrades }, notYet);
  server.listen(options.port, options.host);
  await once(server, 'listening').catch((error: unknown) => {
    throw cannotListen(error, options);
  });
  const { store, services } = await openServices(options, log, time).catch((error: unknown) => {
    server.close().closeAllConnections();
    throw cannotOpen(error, options.database);
  });

  const operations = new Operations(schema, log, witness);
  const turnstile = new Turnstile();
  const api = graphqlOverHttp(operations, services, turnstile);
  const sockets = graphqlOverSockets(operations, services, turnstile);
  server.off('request', notYet).on('request', (request, response) => {
    if (request.method === 'POST' && isForRoot(request)) request.url = '/graphql';
    if (!isForApi(request)) files(request, response);
    else if (wantsPlayground(request)) playground(request, response).catch(operations.mask);
    else api(request, response);
  });
  server.on('upgrade', (request, stream, head) => {
    if (isForApi(request) || isForRoot(request)) sockets.upgrade(request, stream, head);
    else stream.on('error', () => undefined).end('HTTP/1.1 404 Not Found\r\n\r\n');
  });

  return {
    url: urlOf(server),
    services,
    async close() {
      server.close();
      operations.close();
      await services.hall.close();
      // One more turn of the event loop lets the last answers out.
      await setImmediate();
      await sockets.close();
      server.closeAllConnections();
      await store.close();
    },
  };
}

async function openServices(
  { database, botDelay, rateLimits }: ServerOptions,
  log: Logger,
  time: Time | undefined,
): Promise<{ store: Store; services: Services }> {
  const store = await openSqlite(database);
  try {
    const hall = await openHall(store.games, {
      botDelayMs: botDelay,
      time,
      report: (err, gameId) => {
        log.error({ err, gameId }, 'A clock, a house bot or a tick could not act');
      },
    });
    const sessions = new Sessions(store.accounts);
    const accounts = new Accounts(
      store.accounts,
      sessions,
      rateLimits ? memoryThrottle : noThrottle,
    );
    return { store, services: { hall, accounts, sessions } };
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** A server that listens on every address is named by the one that always reaches it. */
function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
