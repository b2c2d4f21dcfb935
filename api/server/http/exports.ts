import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { GraphQLError } from 'graphql';
import type { GameTypes } from '../../engine/game-type.ts';
import { orThrow, Refusal } from '../../engine/refusal.ts';
import { anyOf } from '../../engine/words.ts';
import type { ExportContext } from '../../export/context.ts';
import { EXPORT_FILES } from '../../export/files.ts';
import { Throttle } from '../../limits/throttle.ts';
import type { Services } from '../../schema/context.ts';
import type { Backend } from '../backend.ts';
import { ConcurrencyLimit } from '../limits/concurrency-limit.ts';
import { sendError } from './responses.ts';
import { pathOf, type Route } from './router.ts';

const FOLDER = '/export/';
const METHODS = 'GET, HEAD, OPTIONS';

/** Any page may fetch an export, which is safe because no cookie carries a token. */
const CORS = new Map([
  ['Access-Control-Allow-Origin', '*'],
  ['Access-Control-Allow-Headers', 'Authorization'],
  ['Access-Control-Expose-Headers', 'Content-Disposition, Retry-After'],
]);

const RETRY_SECONDS = 5;

interface Dependencies {
  readonly backend: Backend;
  readonly services: Services;
  readonly types: GameTypes;
  readonly mask: (error: unknown) => GraphQLError;
}

export function exportRoute({ backend, services, types, mask }: Dependencies): Route {
  const { limits, sessions, lowPriority } = services;
  const begun = new Throttle(backend.cluster.counters, limits, 'exports');
  const byAddress = new ConcurrencyLimit(limits, 'addressExports', RETRY_SECONDS);
  const inAll = new ConcurrencyLimit(limits, 'serverExports', RETRY_SECONDS);

  /** Counts an export until its response closes. */
  async function admit(response: ServerResponse, address: string): Promise<void> {
    orThrow(byAddress.refusalFor(address) ?? inAll.refusalFor(''));
    const count = (amount: number) => {
      byAddress.add(address, amount);
      inAll.add('', amount);
    };
    count(1);
    response.once('close', () => {
      count(-1);
    });
    await begun.spend(address);
  }

  async function contextFor(
    { headers, socket }: IncomingMessage,
    response: ServerResponse,
    address: string,
  ): Promise<ExportContext> {
    const session = orThrow(await sessions.identify(headers.authorization));
    if (session && !socket.destroyed) {
      response.once(
        'close',
        sessions.onRevoked(session, () => response.destroy()),
      );
    }
    return {
      store: backend.store,
      types,
      accounts: services.accounts,
      tournaments: services.tournaments.queries,
      viewerId: session?.accountId ?? null,
      startedAt: services.runtime.time.now(),
      async pace(points) {
        await lowPriority.enter(address, points);
        if (socket.destroyed) throw new Error('The reader has gone.');
      },
    };
  }

  async function send(request: IncomingMessage, response: ServerResponse, address: string) {
    const path = pathOf(request);
    const name = path.slice(FOLDER.length);
    const file = EXPORT_FILES.get(name);
    if (!file) {
      throw new Refusal(
        'NOT_FOUND',
        `There is no such export; ask for ${anyOf(EXPORT_FILES.keys())}.`,
      );
    }
    await admit(response, address);
    const query = new URLSearchParams(request.url?.slice(path.length));
    const text = await file.open(await contextFor(request, response, address), query);
    response.writeHead(200, {
      'Cache-Control': 'no-store',
      'Content-Disposition': `attachment; filename="${name}"`,
      'Content-Type': file.contentType,
      'X-Content-Type-Options': 'nosniff',
    });
    // A rare match can be seconds away.
    response.flushHeaders();
    if (request.method === 'HEAD') response.end();
    else await pipeline(logged(text, request), response);
  }

  /** The pipeline then breaks the connection, so that no client takes a part for the whole. */
  async function* logged(text: AsyncIterable<string>, { socket }: IncomingMessage) {
    try {
      yield* text;
    } catch (fault) {
      throw socket.destroyed ? fault : mask(fault);
    }
  }

  return {
    path: `${FOLDER}*`,
    async serve(request, response, { address }) {
      const { method } = request;
      response.setHeaders(CORS).setHeader('Allow', METHODS);
      if (method === 'OPTIONS') response.writeHead(204).end();
      else if (method !== 'GET' && method !== 'HEAD') {
        sendError(response, mask(new Refusal('BAD_INPUT', 'An export is fetched with GET.')), 405);
      } else {
        await send(request, response, address).catch((error: unknown) => {
          if (!response.headersSent) sendError(response, mask(error));
        });
      }
    },
  };
}
