import { type CloseCode, createClient } from 'graphql-ws';
import { Client, subscriptionExchange } from 'urql';
import { sleep } from './sleep.ts';

const PING_MS = 5000;
const PONG_WAIT_MS = 4000;
const ACK_WAIT_MS = 10_000;
const LONGEST_RETRY_MS = 3000;

interface Listeners {
  readonly onConnected?: (client: Client) => void;
  readonly onClosed?: (code: CloseCode | undefined) => void;
  /** After one of the few close codes that graphql-ws does not reconnect from. */
  readonly onGaveUp?: () => void;
}

/**
 * One account's operations over one socket. It reconnects for as long as it takes, and then resends
 * what had no answer. There is no cache, so a slow answer cannot overwrite a newer update.
 */
export function openSocket(bearer: string | null, listeners: Listeners = {}) {
  const { onConnected, onClosed, onGaveUp } = listeners;
  let pongWait: ReturnType<typeof setTimeout> | undefined;
  let isInUse = true;
  const unanswered = new Set<{ error: (error: Error) => void }>();
  const socket = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: bearer === null ? {} : { authorization: `Bearer ${bearer}` },
    lazy: false,
    onNonLazyError() {
      if (isInUse) onGaveUp?.();
    },
    connectionAckWaitTimeout: ACK_WAIT_MS,
    keepAlive: PING_MS,
    retryAttempts: Infinity,
    shouldRetry: () => isInUse,
    retryWait(retries) {
      const ms = Math.min(200 * 2 ** retries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      return sleep(ms);
    },
    on: {
      connected() {
        onConnected?.(client);
      },
      ping(received) {
        if (received) return;
        pongWait = setTimeout(terminate, PONG_WAIT_MS);
      },
      pong() {
        clearTimeout(pongWait);
      },
      closed(event) {
        clearTimeout(pongWait);
        if (isInUse) onClosed?.((event as { code?: CloseCode }).code);
      },
    },
  });
  const client: Client = new Client({
    url: '/graphql',
    exchanges: [
      subscriptionExchange({
        enableAllOperations: true,
        forwardSubscription: (request, { kind }) => ({
          subscribe(sink) {
            const stop = socket.subscribe({ ...request, query: request.query ?? '' }, sink);
            if (kind === 'mutation') unanswered.add(sink);
            return {
              unsubscribe() {
                unanswered.delete(sink);
                stop();
              },
            };
          },
        }),
      }),
    ],
  });

  /** A broken connection can look open for minutes. */
  function terminate(): void {
    socket.terminate();
  }
  addEventListener('offline', terminate);

  function close(): void {
    removeEventListener('offline', terminate);
    isInUse = false;
    // Otherwise the callers of these mutations would wait for ever.
    for (const sink of unanswered) sink.error(new Error('The socket was closed.'));
    Promise.resolve(socket.dispose()).catch(() => undefined);
  }

  return { client, close };
}
