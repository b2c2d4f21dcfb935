import { setTimeout } from 'node:timers/promises';
import type { Metrics } from '../metrics.ts';
import { sendText } from './responses.ts';
import type { Route } from './router.ts';

/** A readiness check writes to the database, and collecting the metrics takes milliseconds. */
const CALL_INTERVAL_MS = 100;

/** Callers share the next call, so that a flood makes few of them and no answer is out of date. */
function batched<Result>(call: () => Promise<Result>): () => Promise<Result> {
  let next: Promise<Result> | undefined;
  let notBefore = 0;
  return () =>
    (next ??= setTimeout(Math.max(0, notBefore - performance.now())).then(() => {
      next = undefined;
      notBefore = performance.now() + CALL_INTERVAL_MS;
      return call();
    }));
}

export const liveness: Route = {
  path: '/healthz',
  kind: 'monitoring',
  serve(_, response) {
    sendText(response, 200, 'ok');
  },
};

export function readiness(isReady: () => Promise<boolean>): Route {
  const check = batched(isReady);
  return {
    path: '/readyz',
    kind: 'monitoring',
    async serve(_, response) {
      if (await check()) sendText(response, 200, 'ready');
      else sendText(response, 503, 'not ready');
    },
  };
}

export function metricsRoute({ text, contentType }: Metrics): Route {
  const collect = batched(async () => Buffer.from(await text()));
  return {
    path: '/metrics',
    async serve(_, response) {
      const body = await collect();
      response.writeHead(200, { 'Content-Type': contentType }).end(body);
    },
  };
}
