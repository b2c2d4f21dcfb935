import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { playground, wantsPlayground } from './playground/serve.ts';

export interface Routes {
  readonly api: RequestListener;
  readonly files: RequestListener;
  /** Only if they are public. */
  readonly metrics: RequestListener | undefined;
  readonly isReady: () => Promise<boolean>;
  readonly report: (fault: unknown) => void;
}

/** Pipelined requests that may wait on one connection, past which it is closed. */
const MOST_WAITING = 64;

export function pathOf({ url = '' }: IncomingMessage): string {
  const query = url.indexOf('?');
  return query < 0 ? url : url.slice(0, query);
}

/** A program need know only the server's address: the root takes the API's sockets and POSTs. */
export const API_PATHS = ['/graphql', '/graphql/', '/'];

export function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(`${text}\n`);
}

export const notFound: RequestListener = (_, response) => {
  say(response, 404, 'not found');
};

export function router({ api, files, metrics = notFound, isReady, report }: Routes) {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    if (path === '/' && request.method === 'POST') {
      api(Object.assign(request, { url: '/graphql' }), response);
    } else if (path !== '/' && API_PATHS.includes(path)) {
      if (wantsPlayground(request)) await playground(request, response);
      else api(request, response);
    } else if (path === '/healthz') {
      say(response, 200, 'ok');
    } else if (path === '/readyz') {
      if (await isReady()) say(response, 200, 'ready');
      else say(response, 503, 'not ready');
    } else {
      (path === '/metrics' ? metrics : files)(request, response);
    }
  }

  const waiting = new WeakMap<object, number>();
  return (request: IncomingMessage, response: ServerResponse) => {
    const { socket } = request;
    const answer = () => {
      route(request, response).catch((fault: unknown) => {
        report(fault);
        response.destroy();
      });
    };
    if (response.socket) {
      answer();
      return;
    }
    // A pipelined request waits for the answers before it, which would else pile up unread.
    const count = (waiting.get(socket) ?? 0) + 1;
    waiting.set(socket, count);
    if (count > MOST_WAITING) socket.destroy();
    response.once('socket', () => {
      waiting.set(socket, (waiting.get(socket) ?? 1) - 1);
      setImmediate(answer);
    });
  };
}
