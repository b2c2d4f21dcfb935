import { once } from 'node:events';
import { expect, it } from 'vitest';
import WebSocket from 'ws';
import { HEARTBEAT_MS } from '../../../api/server/websocket/heartbeat.ts';
import { httpClient, rawSocket } from '../../rig/clients.ts';
import { StillTime } from '../../rig/runtime.ts';
import { firingGame } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

/** A game with long turns, and a socket of each player that answers no ping. */
async function silentPlayers() {
  const time = new StillTime();
  const { url } = await serve({}, { time });
  const table = await firingGame(url, httpClient, { turnSeconds: 3600 });
  async function silent({ token }) {
    const { ws } = await rawSocket(url, { payload: { authorization: token }, autoPong: false });
    return ws;
  }
  const sockets = { thinking: await silent(table.first), waiting: await silent(table.second) };
  return { ...table, ...sockets, time };
}

it('keeps a silent socket through its turn, and drops one that has no turn', async () => {
  const { time, thinking, waiting } = await silentPlayers();
  const dropped = once(waiting, 'close');
  await time.pass(10 * HEARTBEAT_MS);
  await dropped;
  thinking.send(JSON.stringify({ type: 'ping' }));
  expect(String((await once(thinking, 'message'))[0])).toContain('pong');
});

it('drops it once that turn is over, though its account has another by then', async () => {
  const { time, thinking, first, second, gameId } = await silentPlayers();
  await time.pass(3 * HEARTBEAT_MS);
  expect(thinking.readyState).toBe(WebSocket.OPEN);
  for (const each of [first, second]) await each.fire({ gameId, target: 'J10' });
  const dropped = once(thinking, 'close');
  await time.pass(HEARTBEAT_MS);
  expect((await dropped)[0]).toBe(1006);
});
