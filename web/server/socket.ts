import { type CloseCode, createClient, type Sink, type SubscribePayload } from 'graphql-ws';
import { Client, subscriptionExchange } from 'urql';
import { sleep } from './sleep.ts';

const PING_MS = 5000;
const PONG_WAIT_MS = 4000;
const ACK_WAIT_MS = 10_000;
const LONGEST_RETRY_MS = 3000;

/** After this long, whoever pressed a button no longer expects it to act. */
const STALE_MS = 5000;

interface Unanswered {
  /** Whether to send it again when the connection is back. */
  readonly isWanted: () => boolean;
  readonly fail: () => void;
}

/** The server drops such a mutation once its turn is over, so it is safe to send at any time. */
const namesTurn = ({ variables }: SubscribePayload) =>
  (variables?.input as { expectedTurn?: number | null } | undefined)?.expectedTurn != null;

interface Listeners {
  readonly onConnected?: (client: Client) => void;
  readonly onClosed?: (code: CloseCode | undefined) => void;
  /** After one of the few close codes that graphql-ws does not reconnect from. */
  readonly onGaveUp?: () => void;
}

/**
 * One account's operations over one socket. It reconnects for as long as it takes, and then resends
 * what had no answer. A mutation that names no turn could act long after it was asked for, so it fails
 * if it is made offline, or is unanswered and stale. There is no cache, so a slow answer cannot
 * overwrite a newer update.
 */
export function openSocket(bearer: string | null, listeners: Listeners = {}) {
  const { onConnected, onClosed, onGaveUp } = listeners;
  let pongWait: ReturnType<typeof setTimeout> | undefined;
  let isInUse = true;
  let isDown = false;
  const unanswered = new Set<Unanswered>();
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
        isDown = false;
        dropUnwanted();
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
        isDown = true;
        dropUnwanted();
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
            const payload = { ...request, query: request.query ?? '' };
            const start = kind === 'mutation' ? sendMutation : socket.subscribe.bind(socket);
            return { unsubscribe: start(payload, sink) };
          },
        }),
      }),
    ],
  });

  /** Gives a function that withdraws it. urql does not call that once the sink has ended. */
  function sendMutation(payload: SubscribePayload, sink: Sink): () => void {
    const staleAt = isDown ? 0 : Date.now() + STALE_MS;
    const entry: Unanswered = {
      isWanted: () => namesTurn(payload) || Date.now() < staleAt,
      fail() {
        end(new Error('The connection is lost.'));
      },
    };
    const stop = socket.subscribe(payload, {
      next(result) {
        unanswered.delete(entry);
        sink.next(result);
      },
      error: end,
      complete() {
        sink.complete();
      },
    });
    function withdraw(): void {
      unanswered.delete(entry);
      stop();
    }
    function end(error: unknown): void {
      withdraw();
      sink.error(error);
    }
    unanswered.add(entry);
    if (isDown) dropUnwanted();
    return withdraw;
  }

  function dropUnwanted(): void {
    for (const { isWanted, fail } of unanswered) if (!isWanted()) fail();
  }

  /** A broken connection can look open for minutes. */
  function terminate(): void {
    socket.terminate();
  }
  addEventListener('offline', terminate);

  function close(): void {
    removeEventListener('offline', terminate);
    isInUse = false;
    // Otherwise the callers of these mutations would wait for ever.
    for (const { fail } of unanswered) fail();
    Promise.resolve(socket.dispose()).catch(() => undefined);
  }

  return { client, close };
}
