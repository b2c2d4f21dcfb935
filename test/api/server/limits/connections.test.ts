import { once } from 'node:events';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { eventStream, httpClient, rawSocket, socketClient } from '../../../rig/clients.ts';
import { WATER } from '../../../rig/fleets.ts';
import { countTo, firingGame, guest } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';

const LOBBY = 'subscription { lobbyUpdated { id } }';

const limited = (limit) => ({ code: 'RATE_LIMITED', limit, retryAfter: expect.any(Number) });

const refusalOf = async (answer) => (await answer).errors?.[0].extensions;

function tcp(url) {
  const stream = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => stream.destroy());
  return Object.assign(stream.resume(), { ended: new Promise((end) => stream.on('close', end)) });
}

it('closes a socket and an HTTP connection that do not say hello in time, and no idle stream', async () => {
  const { url } = await serve({ limits: { helloMs: 1000 } });
  const stream = await eventStream(url, LOBBY);
  const ws = new WebSocket(`${url}/graphql`, 'graphql-transport-ws');
  const [silent, slowHead, slowBody] = [tcp(url), tcp(url), tcp(url)];
  slowHead.write('POST /graphql HTTP/1.1\r\n');
  slowBody.write(
    'POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
  );
  const [[code]] = await Promise.all([
    once(ws, 'close'),
    silent.ended,
    slowHead.ended,
    slowBody.ended,
  ]);
  expect([code, stream.destroyed]).toEqual([4408, false]);
});

it('refuses an operation past those that a socket may have open, until one ends', async () => {
  const client = socketClient((await serve({ limits: { operations: 2 } })).url);
  const [first] = [client.watch(LOBBY), client.watch(LOBBY)];
  expect(await refusalOf(client.send('{ now }'))).toEqual(limited(2));
  await first.return();
  await expect.poll(() => refusalOf(client.send('{ now }'))).toBeUndefined();
});

it('refuses the messages of a second past the limit, and only on that socket', async () => {
  const { url } = await serve({ limits: { messages: 20 } });
  const [loud, quiet] = [socketClient(url), socketClient(url)];
  const refusals = await Promise.all(countTo(300).map(() => refusalOf(loud.send('{ now }'))));
  // The greeting is a message too.
  expect(refusals.slice(0, 19)).toEqual(Array(19).fill(undefined));
  expect(refusals).toContainEqual({ code: 'RATE_LIMITED', limit: 20, retryAfter: 1 });
  expect(await refusalOf(quiet.send('{ now }'))).toBeUndefined();
});

it('answers 429 with Retry-After over HTTP', async () => {
  const { url } = await serve({ limits: { addressMessages: 1 } });
  const answers = await Promise.all(countTo(30).map(() => fetch(`${url}/graphql?query={now}`)));
  const refused = answers.find(({ status }) => status === 429);
  expect(refused.headers.get('retry-after')).toBe('1');
  expect(await refusalOf(refused.json())).toEqual(limited(1));
});

it('does not count the moves that it accepts', async () => {
  const { url } = await serve({ limits: { messages: 5 } });
  const { first, second, gameId } = await firingGame(url, socketClient);
  let last;
  for (const target of WATER.slice(0, 30)) {
    for (const each of [first, second]) last = await each.fire({ gameId, target });
  }
  expect(last.game.version).toBe(65);
});

it("counts an address's sockets and event streams together, and frees their places", async () => {
  const { url } = await serve({ limits: { sockets: 2 } });
  const { ws } = await rawSocket(url);
  await eventStream(url, LOBBY);
  const extra = new WebSocket(`${url}/graphql`, 'graphql-transport-ws');
  const [, response] = await once(extra, 'unexpected-response');
  expect([response.statusCode, await refusalOf(json(response))]).toEqual([429, limited(2)]);
  expect(await refusalOf((await httpClient(url).watch(LOBBY).next()).value)).toEqual(limited(2));
  expect((await eventStream(url, LOBBY)).statusCode).toBe(429);
  ws.terminate();
  await expect.poll(() => rawSocket(url).then(Boolean, () => false)).toBe(true);
});

it("closes an account's extra socket so that its client tries again later", async () => {
  const { url } = await serve({ limits: { accountSockets: 1 } });
  const ann = await guest(url, 'Ann');
  await ann.ask('{ now }');
  const { closings } = socketClient(url, ann.token);
  await expect.poll(() => closings).toEqual([1013]);
  expect(ann.closings).toEqual([]);
});

it("drops an address's connection past the limit", async () => {
  const { url } = await serve({ limits: { addressConnections: 1 } });
  const first = tcp(url);
  await once(first, 'connect');
  await tcp(url).ended;
  first.write('GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n');
  expect(String(await once(first, 'data'))).toContain('200 OK');
});

it.each([
  ['pings past its rate limit', 1013, Array(200).fill({ type: 'ping' })],
  [
    'a ping past the size of a request',
    1009,
    [{ type: 'ping', payload: { a: 'x'.repeat(70_000) } }],
  ],
  ["a server's message", 4400, [{ id: '1', type: 'next', payload: { data: {} } }]],
])('closes a socket that sends %s, and logs no fault', async (_, code, messages) => {
  const { url, logged } = await serve({ limits: { messages: 20 } });
  const { ws } = await rawSocket(url);
  for (const message of messages) ws.send(JSON.stringify(message));
  expect([(await once(ws, 'close'))[0], logged]).toEqual([code, []]);
});

it('counts an accepted mutation that is no move', async () => {
  const { url } = await serve({ limits: { messages: 5 } });
  const ann = await guest(url, 'Ann');
  const gameId = (await ann.createGame({ mode: 'LUDO' })).game.id;
  const again = async () => {
    for (let count = 0; count < 500; count++) await ann.joinGame({ gameId, requestId: `${count}` });
  };
  await expect(again()).rejects.toMatchObject(limited(5));
});
