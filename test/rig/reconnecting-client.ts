import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

const RETRY_MS = 20;

const isUnavailable = (errors) => errors?.[0].extensions?.code === 'UNAVAILABLE';

/** A WebSocket client that reconnects. `locate` gives the server's address, once there is a server. */
export class ReconnectingClient {
  #socket;
  #isClosed = false;

  constructor(locate, token) {
    this.#socket = createClient({
      url: async () => `${(await locate()).replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: token && { authorization: `Bearer ${token}` },
      lazyCloseTimeout: 60_000,
      retryAttempts: 0,
    });
    onTestFinished(() => {
      this.#isClosed = true;
      // It would wait for ever for a server that never comes back.
      Promise.resolve(this.#socket.dispose()).catch(() => {});
    });
  }

  /** Gives each result. After a break or an outage it starts again, with what `variables` gives. */
  async *watch(query, variables) {
    while (!this.#isClosed) {
      try {
        for await (const result of this.#socket.iterate({ query, variables: variables() })) {
          if (isUnavailable(result.errors)) throw result.errors;
          yield result;
        }
        return;
      } catch (broken) {
        if (Array.isArray(broken) && !isUnavailable(broken)) return yield { errors: broken };
        await setTimeout(RETRY_MS);
      }
    }
  }

  /** Sends until it is answered. The result comes with the times at which it was sent. */
  async send(query, variables) {
    const sentAt = [];
    const noted = () => (sentAt.push(Date.now()), variables);
    for await (const result of this.watch(query, noted)) return { ...result, sentAt };
    throw new Error('The client was closed before the answer came.');
  }

  async ask(query, variables) {
    return valueOf(await this.send(query, variables));
  }
}

export function valueOf({ data, errors }) {
  if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
  return Object.values(data)[0];
}
