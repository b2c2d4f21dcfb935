import { type CloseCode, createClient } from 'graphql-ws';
import { Client, subscriptionExchange } from 'urql';

const PING_MS = 10_000;
const PONG_WAIT_MS = 5000;
const LONGEST_RETRY_MS = 3000;

interface Listeners {
  readonly onConnected?: (client: Client) => void;
  readonly onClosed?: (code: CloseCode | undefined) => void;
}

/**
 * One account's operations over one socket, which reconnects for as long as it takes and then sends
 * again what had no answer. There is no cache, so that a slow answer cannot overwrite a newer update.
 */
export function openSocket(bearer: string | null, { onConnected, onClosed }: Listeners = {}) {
  let pongWait: ReturnType<typeof setTimeout> | undefined;
  let isWanted = true;
  const socket = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: bearer === null ? {} : { authorization: `Bearer ${bearer}` },
    lazy: false,
    onNonLazyError: () => undefined,
    keepAlive: PING_MS,
    retryAttempts: Infinity,
    shouldRetry: () => isWanted,
    retryWait(retries) {
      const ms = Math.min(200 * 2 ** retries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      return new Promise((resolve) => setTimeout(resolve, ms));
    },
    on: {
      connected() {
        onConnected?.(client);
      },
      ping(received) {
        if (received) return;
        pongWait = setTimeout(() => {
          socket.terminate();
        }, PONG_WAIT_MS);
      },
      pong() {
        clearTimeout(pongWait);
      },
      closed(event) {
        clearTimeout(pongWait);
        if (isWanted) onClosed?.((event as { code?: CloseCode }).code);
      },
    },
  });
  const client: Client = new Client({
    url: '/graphql',
    exchanges: [
      subscriptionExchange({
        enableAllOperations: true,
        forwardSubscription: (request) => ({
          subscribe: (sink) => ({
            unsubscribe: socket.subscribe({ ...request, query: request.query ?? '' }, sink),
          }),
        }),
      }),
    ],
  });

  function close(): void {
    isWanted = false;
    Promise.resolve(socket.dispose()).catch(() => undefined);
  }

  return { client, close };
}
