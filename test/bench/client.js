import { once } from 'node:events';
import WebSocket from 'ws';

/** The least of graphql-transport-ws, so that the driver's own cost hides as little as it can. */
export async function connect(url, token) {
  const socket = new WebSocket(`${url}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: token } }));
  await once(socket, 'message');

  const listeners = new Map();
  let lastId = 0;
  socket.on('message', (text) => {
    const { id, type, payload } = JSON.parse(text);
    if (type === 'complete') listeners.delete(id);
    else if (type === 'next' && !payload.errors) listeners.get(id)(payload.data, text.length);
    else throw new Error(`The server answered ${text}`);
  });

  function send(query, variables, listener) {
    const id = String(++lastId);
    listeners.set(id, listener);
    socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
  }

  return {
    socket,
    send,
    ask: (query, variables) => new Promise((resolve) => send(query, variables, resolve)),
    close: () => socket.terminate(),
  };
}
