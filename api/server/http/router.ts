import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { GraphQLError } from 'graphql';
import type { Limits } from '../../limits/limits.ts';
import type { Addresses } from '../limits/addresses.ts';
import { type FairScheduler, unitsFor } from '../limits/fair-scheduler.ts';
import { RateLimit } from '../limits/rate-limit.ts';
import { afterEarlierResponses } from './pipelining.ts';
import { refuseUpgrade, refuseUpgradeForNow, sendNotFound, sendText } from './responses.ts';

/** Who sent a request that the limits have let in. */
export interface Caller {
  readonly address: string;
  /** Runs further work for this request when it is its address's turn again. */
  readonly schedule: (units: number, work: () => void) => void;
}

export type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  caller: Caller,
) => void | Promise<void>;

export type UpgradeHandler = (
  request: IncomingMessage,
  stream: Duplex,
  head: Buffer,
  caller: Caller,
) => void;

export interface Route {
  /** The whole path, or its beginning and a `*`. */
  readonly path: string;
  readonly when?: (request: IncomingMessage) => boolean;
  /**
   * Every request waits for its address's turn, and counts towards `addressRequests`, except:
   * - `api`, whose operations have limits of their own. Only these routes may read a body.
   * - `monitoring`, which is never refused and waits apart from its address's other requests,
   *   since the operator may share a proxy's address with a flood. It must be cheap to answer.
   */
  readonly kind?: 'api' | 'monitoring';
  readonly serve: Handler;
  /** Takes WebSockets at this path, whatever `when` and `kind` say. */
  readonly upgrade?: UpgradeHandler;
}

interface RouterOptions {
  readonly limits: Limits;
  readonly addresses: Addresses;
  readonly scheduler: FairScheduler;
  /** Logs a fault, or counts a refusal. */
  readonly mask: (error: unknown) => GraphQLError;
}

/** What a request costs the scheduler, apart from its body. */
const REQUEST_UNITS = 8;

export const notFound = (path: string): Route => ({
  path,
  serve(_, response) {
    sendNotFound(response);
  },
});

export function pathOf({ url = '' }: IncomingMessage): string {
  const query = url.indexOf('?');
  return query < 0 ? url : url.slice(0, query);
}

const covers = ({ path }: Route, asked: string) =>
  path.endsWith('*') ? asked.startsWith(path.slice(0, -1)) : asked === path;

const hasBody = ({ headers }: IncomingMessage) =>
  'transfer-encoding' in headers || Number(headers['content-length']) > 0;

/** Gives each request to the first route that fits it, once it has passed the limits. */
export function serveRoutes(server: Server, routes: readonly Route[], options: RouterOptions) {
  const { limits, addresses, scheduler, mask } = options;
  const requestRate = new RateLimit<string>(limits, 'addressRequests');

  function callerOf(request: IncomingMessage, kind?: Route['kind']): Caller {
    const { socket } = request;
    const address = addresses.of(request);
    const queue = kind === 'monitoring' ? `${kind} ${address}` : address;
    return {
      address,
      schedule(units, work) {
        scheduler.admit(queue, socket, units, () => {
          // A handler would wait for ever for the `close` of a client that has gone.
          if (socket.destroyed) return;
          try {
            work();
          } catch (fault) {
            mask(fault);
            socket.destroy();
          }
        });
      },
    };
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const path = pathOf(request);
    const { kind, serve } =
      routes.find((route) => covers(route, path) && (route.when?.(request) ?? true)) ??
      notFound(path);
    // To keep the connection, Node would read a body of any length and throw it away.
    if (kind !== 'api' && hasBody(request)) response.setHeader('Connection', 'close');
    const bytes = kind === 'api' ? Number(request.headers['content-length'] ?? 0) : 0;
    const caller = callerOf(request, kind);
    caller.schedule(REQUEST_UNITS + unitsFor(Math.min(limits.requestBytes, bytes)), () => {
      const refusal = kind ? null : requestRate.spend(caller.address);
      if (refusal) {
        response.setHeader('Retry-After', String(refusal.details?.retryAfter));
        sendText(response, 429, mask(refusal).message);
        return;
      }
      serve(request, response, caller)?.catch((fault: unknown) => {
        mask(fault);
        response.destroy();
      });
    });
  }

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    // Node has taken its own listener off, and a reset would end the process.
    stream.on('error', () => undefined);
    const path = pathOf(request);
    const upgrade = routes.find((route) => route.upgrade && covers(route, path))?.upgrade;
    const caller = callerOf(request);
    caller.schedule(REQUEST_UNITS, () => {
      const refusal = requestRate.spend(caller.address);
      if (refusal) refuseUpgradeForNow(stream, mask(refusal));
      else if (upgrade) upgrade(request, stream, head, caller);
      else refuseUpgrade(stream, 404);
    });
  }

  // Node would answer an `Expect` that it does not know by itself, outside the limits.
  for (const event of ['request', 'checkExpectation']) {
    server.removeAllListeners(event).on(event, afterEarlierResponses(answer));
  }
  // With no listener, Node takes an upgrade for an ordinary request.
  server.removeAllListeners('upgrade');
  if (routes.some((route) => route.upgrade)) server.on('upgrade', onUpgrade);
}
