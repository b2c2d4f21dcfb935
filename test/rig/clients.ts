import { once } from 'node:events';
import { request } from 'node:http';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

/** Both clients have `send`, which gives the whole result, and `ask`, which expects no error. */
const withAsk = (client) =>
  Object.assign(client, {
    async ask(query, variables) {
      const { data, errors } = await client.send(query, variables);
      if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
      return Object.values(data)[0];
    },
  });

export function httpClient(url, token, headers) {
  const post = (query, variables, { signal, accept = 'application/json' } = {}) =>
    fetch(`${url}/graphql`, {
      method: 'POST',
      signal,
      headers: {
        accept,
        'content-type': 'application/json',
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
  return withAsk({
    token,
    send: async (query, variables) => (await post(query, variables)).json(),

    /** A subscription over server-sent events. */
    async *watch(query, variables) {
      const { body } = await post(query, variables, { accept: 'text/event-stream' });
      let unread = '';
      for await (const text of body.pipeThrough(new TextDecoderStream())) {
        const messages = (unread + text).split('\n\n');
        unread = messages.pop();
        for (const message of messages) {
          if (message.startsWith('event: next')) yield JSON.parse(message.split('data: ')[1]);
        }
      }
    },
  });
}

export function socketClient(url, token) {
  const closings = [];
  const socket = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: token && { authorization: `Bearer ${token}` },
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
    on: { closed: ({ code }) => closings.push(code) },
  });
  onTestFinished(() => socket.dispose().catch(() => {}));
  return withAsk({
    token,
    /** The codes that the socket has closed with. */
    closings,
    close: () => socket.dispose(),
    watch: (query, variables) => socket.iterate({ query, variables }),
    send: (query, variables) =>
      new Promise((resolve, reject) => {
        const error = (errors) => (Array.isArray(errors) ? resolve({ errors }) : reject(errors));
        socket.subscribe({ query, variables }, { next: resolve, error, complete() {} });
      }),
  });
}

/** A socket past its greeting, for what a well-behaved client library would not do. */
export async function rawSocket(url, { payload, ...options } = {}) {
  const ws = new WebSocket(`${url}/graphql`, 'graphql-transport-ws', options);
  onTestFinished(() => ws.terminate());
  await once(ws, 'open');
  ws.send(JSON.stringify({ type: 'connection_init', payload }));
  await once(ws, 'message');
  const start = (query) =>
    ws.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
  return { ws, start };
}

export const transports = [
  ['HTTP', httpClient],
  ['a socket', socketClient],
];

/** The response to a subscription over HTTP, for a test to read or to leave unread. */
export async function eventStream(url, query) {
  const headers = { accept: 'text/event-stream' };
  const call = request(`${url}/graphql?query=${encodeURIComponent(query)}`, { headers }).end();
  onTestFinished(() => call.destroy());
  const [response] = await once(call, 'response');
  return response.on('error', () => {});
}

export const statusOf = async (address) => (await fetch(address)).status;

export const health = async (url) => [
  await statusOf(`${url}/healthz`),
  await statusOf(`${url}/readyz`),
];
