import { once } from 'node:events';
import WebSocket from 'ws';
import { SIGN_IN } from './protocol.js';

/** A socket that the server closes would stall its game unnoticed, so that ends the benchmark. */
export function openSocket(url, protocol) {
  const socket = new WebSocket(url, protocol, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  const lost = (code) => {
    throw new Error(`The server closed a socket with the code ${code}.`);
  };
  socket.once('open', () => socket.on('close', lost));
  function close() {
    socket.off('close', lost).removeAllListeners('message');
    socket.on('error', () => {}).terminate();
  }
  return { socket, close };
}

const quotedQueries = new Map();

function quoted(query) {
  if (!quotedQueries.has(query)) quotedQueries.set(query, JSON.stringify(query));
  return quotedQueries.get(query);
}

/** A minimal graphql-transport-ws client, so that the driver's own cost hides as little as it can. */
export async function connect(url, token) {
  const { socket, close } = openSocket(`${url}/graphql`, 'graphql-transport-ws');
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

  function send(query, variables = {}, listener) {
    const id = String(++lastId);
    listeners.set(id, listener);
    const payload = `{"query":${quoted(query)},"variables":${JSON.stringify(variables)}}`;
    socket.send(`{"id":"${id}","type":"subscribe","payload":${payload}}`);
    return id;
  }

  return {
    socket,
    send,
    ask: (query, variables) => new Promise((resolve) => send(query, variables, resolve)),
    close,
  };
}

const AT_ONCE = 50;

/** Makes `count` things, few enough at a time that no listen queue overflows. */
export async function many(count, make) {
  const made = [];
  let next = 0;
  async function work() {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return made;
}

export async function guestTokens(url, count) {
  const anonymous = await connect(url);
  const tokens = await many(count, async () => (await anonymous.ask(SIGN_IN)).signInAsGuest.token);
  anonymous.close();
  return tokens;
}
