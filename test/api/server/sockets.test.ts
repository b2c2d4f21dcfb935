import { once } from 'node:events';
import { expect, it, vi } from 'vitest';
import WebSocket from 'ws';
import { httpClient, rawSocket, socketClient } from '../../rig/clients.ts';
import { WATER } from '../../rig/fleets.ts';
import { countTo, firingGame, guest, versionsIn } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

it.each([
  ['Authorization', (token) => ({ payload: { Authorization: `bearer ${token}` } })],
  ['a bare token', (token) => ({ payload: { authorization: token } })],
  ['nested headers', (token) => ({ payload: { headers: { Authorization: `Bearer ${token}` } } })],
  ["the upgrade's header", (token) => ({ headers: { authorization: `Bearer ${token}` } })],
])('finds the token in %s', async (_, greeting) => {
  const { url } = await serve();
  const { ws, start } = await rawSocket(url, greeting((await guest(url, 'Ann')).token));
  start('{ me { username } }');
  const [answer] = await once(ws, 'message');
  expect(JSON.parse(answer).payload.data.me).toEqual({ username: 'Ann' });
});

it.each([
  ['a message far over the limit', 'x'.repeat(300_000), 1009],
  ['a message outside the protocol', 'hello', 4400],
])('closes a socket that sends %s, and no other', async (_, message, code) => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  const { ws } = await rawSocket(url);
  ws.send(message);
  expect((await once(ws, 'close'))[0]).toBe(code);
  expect(await ann.ask('{ me { username } }')).toEqual({ username: 'Ann' });
});

it('merges the updates of a reader that has stopped, and skips no event', async () => {
  const { url } = await serve({ limits: { aliases: 100, cost: 1e6 } });
  const { first, second, gameId } = await firingGame(url, socketClient);
  const { ws, start } = await rawSocket(url);
  // Half a megabyte an update, to fill the system's buffers within the game.
  const padding = countTo(100).map((n) => `cells${n}: cells { coordinate }`);
  const updates = [];
  ws.on('message', (text) => updates.push(JSON.parse(text).payload?.data.gameUpdated));
  start(`subscription { gameUpdated(gameId: "${gameId}") {
    events { version }
    game { state { ... on BattleshipState { boards { ${padding} } } } }
  } }`);
  await once(ws, 'message');
  ws.pause();
  for (const target of WATER.slice(0, 60)) {
    for (const each of [first, second]) await each.fire({ gameId, target });
  }
  await first.leaveGame({ gameId });
  ws.resume();

  await expect.poll(() => updates.includes(undefined)).toBe(true);
  expect(versionsIn(updates.slice(0, -1))).toEqual(countTo(127, 6));
  expect(updates.length).toBeLessThan(100);
});

it("takes the API's sockets and POSTs at the root too, and serves no file but the examples", async () => {
  const { url } = await serve();
  const ws = new WebSocket(url, 'graphql-transport-ws');
  await once(ws, 'open');
  ws.terminate();
  const posted = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams({ query: '{ me { id } }' }),
  });
  expect(await posted.json()).toEqual({ data: { me: null } });
  const paths = ['bot.ts', 'none.py', '..%2fapi.md', '..%2f..%2fpackage.json'];
  const answers = await Promise.all(paths.map((path) => fetch(`${url}/examples/${path}`)));
  expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 404]);
  expect(answers[0].headers.get('content-type')).toBe('text/plain; charset=utf-8');
});

it('answers an upgrade on another path with 404', async () => {
  const { url } = await serve();
  const [error] = await once(new WebSocket(`${url}/other`), 'error');
  expect(error.message).toContain('404');
  expect(await httpClient(url).ask('{ me { id } }')).toBeNull();
});

it('leaves what comes while it stops unanswered, for the client to send again', async () => {
  const { url, services, close } = await serve();
  const { ws, start } = await rawSocket(url);
  const answers = [];
  ws.on('message', (text) => answers.push(JSON.parse(text)));
  const closeRuntime = services.runtime.close;
  vi.spyOn(services.runtime, 'close').mockImplementation(async () => {
    start('subscription { lobbyUpdated { id } }');
    ws.ping();
    await once(ws, 'pong');
    await closeRuntime();
  });
  const [[code]] = await Promise.all([once(ws, 'close'), close()]);
  expect([code, answers]).toEqual([1001, []]);
});

it("lets a subscription's id be used again straight after its `complete`", async () => {
  const { url } = await serve();
  const { first, gameId } = await firingGame(url, httpClient);
  const { ws, start } = await rawSocket(url);
  const query = `subscription { gameUpdated(gameId: "${gameId}") { game { version } } }`;
  start(query);
  await once(ws, 'message');
  const versions = [];
  ws.on('message', (text) =>
    versions.push(JSON.parse(text).payload?.data.gameUpdated.game.version),
  );
  ws.send('{"id":"1","type":"complete"}');
  start(query);
  await expect.poll(() => versions).toEqual([5]);
  await first.fire({ gameId, target: 'A1' });
  await expect.poll(() => versions).toEqual([5, 6]);
});
