import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Time } from '../hall/time.ts';
import type { Services } from '../schema/context.ts';
import { schema } from '../schema/schema.ts';
import { graphqlOverHttp } from './http.ts';
import { type Limits, limitsWith } from './limits/table.ts';
import { Turnstile } from './limits/turnstile.ts';
import { Operations, type Witness } from './operations.ts';
import { playground, wantsPlayground } from './playground/serve.ts';
import { openServices, type ServiceOptions } from './services.ts';
import { graphqlOverSockets } from './sockets.ts';
import { cannotListen, cannotOpen } from './start-failure.ts';
import { OnlyWebSocketUpgrades } from './upgrade.ts';
import { webClient } from './web-client.ts';

export interface ServerOptions extends ServiceOptions {
  readonly port: number;
  readonly host: string;
  readonly rateLimits: boolean;
  readonly limits?: Partial<Limits>;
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
  const limits = limitsWith(options.limits ?? {}, options.rateLimits);
  const opened = await openServices(options, { limits, log, time }).catch((error: unknown) => {
    server.close().closeAllConnections();
    throw cannotOpen(error, options.database);
  });

  const { store, services } = opened;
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
      await opened.stop();
      // One more turn of the event loop lets the last answers out.
      await setImmediate();
      await sockets.close();
      server.closeAllConnections();
      await store.close();
    },
  };
}

/** A server that listens on every address is named by the one that always reaches it. */
function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
