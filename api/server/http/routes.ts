import type { IncomingMessage } from 'node:http';
import { liveness } from './monitoring.ts';
import { sendText } from './responses.ts';
import { type Handler, notFound, type Route, type UpgradeHandler } from './router.ts';

interface Parts {
  readonly api: Handler;
  readonly upgrade: UpgradeHandler;
  readonly files: Handler;
  readonly playground: Handler;
  readonly exports: Route;
  readonly ready: Route;
  /** Only if they are public. */
  readonly metrics: Route | undefined;
}

const wantsPage = ({ method, headers }: IncomingMessage) =>
  method === 'GET' && (headers.accept?.includes('text/html') ?? false);

/** A persisted query has `extensions` and no `query`. Before a call, a browser may send OPTIONS. */
function callsApi(request: IncomingMessage): boolean {
  const { method, url = '' } = request;
  if (method !== 'GET') return method === 'POST' || method === 'OPTIONS';
  return /[?&](?:query|extensions)=/.test(url) && !wantsPage(request);
}

export const publicRoutes = ({
  api,
  upgrade,
  files,
  playground,
  exports,
  ready,
  metrics,
}: Parts): Route[] => [
  ...['/graphql', '/graphql/'].flatMap((path): Route[] => [
    { path, when: wantsPage, serve: playground },
    { path, kind: 'api', serve: api, upgrade },
  ]),
  // A program need know only the server's address.
  { path: '/', when: callsApi, kind: 'api', serve: api, upgrade },
  exports,
  liveness,
  ready,
  metrics ?? notFound('/metrics'),
  { path: '*', serve: files },
];

/** Strangers cannot use up this port's connections, so health can be checked here too. */
export const metricsPortRoutes = (ready: Route, metrics: Route): Route[] => [
  liveness,
  ready,
  metrics,
];

const starting: Handler = (_, response) => {
  sendText(response, 503, 'starting');
};

/** Until the database is open. */
export const startingRoutes: Route[] = [
  liveness,
  { path: '/readyz', kind: 'monitoring', serve: starting },
  { path: '*', serve: starting },
];
