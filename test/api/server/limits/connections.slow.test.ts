import { once } from 'node:events';
import { expect, it } from 'vitest';
import { eventStream, httpClient, rawSocket, socketClient } from '../../../rig/clients.ts';
import { WATER } from '../../../rig/fleets.ts';
import { countTo, firingGame, GAME_UPDATED, versionsIn } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';

/** Each starts a subscription, stops reading, and gives a way to learn whether it was dropped. */
const stalled = {
  async 'a socket'(url, query) {
    const { ws, start } = await rawSocket(url);
    start(query);
    await once(ws, 'message');
    ws.on('error', () => {}).pause();
  },
  'an event stream': async (url, query) => (await eventStream(url, query)).pause(),
};

it.each(Object.keys(stalled))('drops %s that nobody reads; it can resume', async (kind) => {
  const { url, metricsUrl } = await serve({ metricsPort: 0, limits: { stallMs: 500, cost: 1e6 } });
  const { first, second, gameId } = await firingGame(url, httpClient);
  const padding = countTo(50).map((n) => `cells${n}: cells { coordinate state ship }`);
  const state = `state { ... on BattleshipState { boards { ${padding} } } }`;
  await stalled[kind](
    url,
    `subscription { gameUpdated(gameId: "${gameId}") { game { ${state} } } }`,
  );
  const sockets = async () =>
    /^wardroom_sockets (\d+)/m.exec(await (await fetch(metricsUrl)).text())[1];
  expect(await sockets()).toBe('1');
  for (const target of WATER.slice(0, 80)) {
    for (const each of [first, second]) await each.fire({ gameId, target });
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await expect.poll(sockets).toBe('0');
  const resumed = await socketClient(url).watch(GAME_UPDATED, { gameId, afterVersion: 5 }).next();
  expect(versionsIn([resumed.value.data.gameUpdated])).toEqual(countTo(165, 6));
});
