import { CloseCode, createClient } from 'graphql-ws';
import { Client, subscriptionExchange } from 'urql';
import { graphql } from './graphql.ts';
import { token } from './token.ts';
import { codeOf } from './use-action.ts';
import { Watched } from './watched.ts';

const PING_MS = 10_000;
const PONG_WAIT_MS = 5000;
const LONGEST_RETRY_MS = 3000;

export const isOffline = new Watched(false);

let clockOffset = 0;

/** The server's time, whatever this device's clock says. */
export const serverNow = () => performance.now() + performance.timeOrigin + clockOffset;

const Greeting = graphql(`
  query Greeting {
    now
    me {
      id
    }
  }
`);

/** After each connect: sets the clock, and drops a token that this server does not know. */
async function greet(client: Client): Promise<void> {
  const asked = serverNow();
  const { data, error } = await client.query(Greeting, {});
  if (data) clockOffset += Date.parse(data.now) - (asked + serverNow()) / 2;
  if (codeOf(error) === 'UNAUTHENTICATED') token.set(null);
}

/**
 * Everything goes over one socket, which reconnects for as long as it takes and then sends again
 * what had no answer. There is no cache, so that a slow answer cannot overwrite a newer update.
 */
function connect(bearer: string | null) {
  let pongWait: ReturnType<typeof setTimeout> | undefined;
  const isCurrent = () => token.get() === bearer;
  const socket = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: bearer === null ? {} : { authorization: `Bearer ${bearer}` },
    lazy: false,
    onNonLazyError: () => undefined,
    keepAlive: PING_MS,
    retryAttempts: Infinity,
    shouldRetry: isCurrent,
    retryWait(retries) {
      const ms = Math.min(200 * 2 ** retries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      return new Promise((resolve) => setTimeout(resolve, ms));
    },
    on: {
      connected() {
        isOffline.set(false);
        void greet(client);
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
        if (!isCurrent()) return;
        if ((event as { code?: CloseCode }).code === CloseCode.Unauthorized) token.set(null);
        else isOffline.set(true);
      },
    },
  });
  const client = new Client({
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
  return { client, socket, bearer };
}

/** A new token gets a new socket. */
export const connection = new Watched(connect(token.get()));

token.listen(() => {
  Promise.resolve(connection.get().socket.dispose()).catch(() => undefined);
  connection.set(connect(token.get()));
});
