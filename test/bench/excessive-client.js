// A client that goes past one kind of limit until it is told to stop, in a process of its own. It
// then reports how long its refusals took.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { EXCESSES } from '../rig/excess.js';
import { CREATE_ROUND, SIGN_IN, WATCH_ARENA } from './protocol.js';

const [url, kind, address] = process.argv.slice(2);
const headers = { 'x-forwarded-for': address };
const refusalMs = [];

async function timed(call) {
  const start = performance.now();
  const answer = await call();
  const code = answer.errors?.[0].extensions.code;
  if (code === 'TOO_LARGE' || code === 'RATE_LIMITED') refusalMs.push(performance.now() - start);
  return answer;
}

const post = (query, variables, authorization = '') =>
  timed(async () => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { ...headers, authorization, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  });

async function socket() {
  const ws = new WebSocket(`${url}/graphql`, 'graphql-transport-ws', { headers });
  ws.on('error', () => {});
  await once(ws, 'open');
  ws.send('{"type":"connection_init"}');
  await once(ws, 'message');
  let id = 0;
  const send = (query, variables, onSent) =>
    ws.send(
      JSON.stringify({ id: `${++id}`, type: 'subscribe', payload: { query, variables } }),
      onSent,
    );
  return { ws, send };
}

async function again(times, call) {
  await Promise.all(
    Array.from({ length: times }, async () => {
      for (let count = 0; ; count++) await call(count);
    }),
  );
}

const names = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');

const KINDS = {
  nothing: () => {},

  requests() {
    const all = Object.values(EXCESSES);
    return again(1, (count) => post(...all[count % all.length]));
  },

  async manyValues() {
    const spare = Array(21_000).fill({});
    const body = JSON.stringify({ query: '{ now }', variables: { spare } });
    const init = {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body,
    };
    await again(300, async () => (await fetch(`${url}/graphql`, init)).text());
  },

  signUps: () => again(4, () => post(SIGN_IN)),

  async messages() {
    const { send } = await socket();
    await again(1, async () => {
      for (let count = 0; count < 200; count++) send('{ now }');
      await new Promise((resolve) => send('{ now }', {}, resolve));
      await sleep(10);
    });
  },

  texts: () =>
    again(2, () =>
      post(
        `{ ${names(50, (n) => `a${n}x${Math.random().toString(36).slice(2)}: me { id username kind }`)} }`,
      ),
    ),

  costs: () =>
    again(8, () =>
      post('{ games(first: 10) { edges { node { events(first: 900) { version } } } } }'),
    ),

  async readers() {
    const { token } = (await post(SIGN_IN)).data.signInAsGuest;
    const gameId = (await post(CREATE_ROUND, {}, token)).data.createGame.game.id;
    for (let count = 0; count < 450; count++) {
      const { ws, send } = await socket();
      for (let each = 0; each < 12; each++) send(WATCH_ARENA, { gameId });
      ws.pause();
    }
  },
};

process.on('message', () => process.send(refusalMs, () => process.exit()));
await KINDS[kind]();
