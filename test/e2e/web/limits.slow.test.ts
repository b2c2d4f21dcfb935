import { expect } from 'vitest';
import { LIMITS } from '../../../api/limits/limits.ts';
import { it } from '../../rig/browser.ts';
import { httpClient, rawSocket } from '../../rig/clients.ts';
import { countTo, guest } from '../../rig/operations.ts';
import { asProgram, named } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

it.for(['BATTLESHIP', 'TERRITORY', null])(
  'one address fits as many pages of %s as it may have sockets',
  async (mode, { visit }) => {
    // The test opens them faster than people could.
    const { url } = await serve({ rateLimits: true, limits: { addressMessages: 1e6 } });
    const page = await named(await visit(url), 'Ann');
    const ann = await asProgram(page);
    const terms = {
      mode,
      houseBots: ['EASY'],
      territory: mode === 'TERRITORY' ? { size: 25, bots: 0, speed: 1 } : null,
    };
    const path = mode ? `/games/${(await ann.createGame(terms)).game.id}` : '/';
    const subscriptions = [];
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        if (JSON.parse(payload).payload?.query?.startsWith('subscription'))
          subscriptions.push(payload);
      }),
    );
    await page.goto(url + path);
    await expect
      .poll(() => subscriptions.join())
      .toMatch({ TERRITORY: 'arenaTicked', BATTLESHIP: 'offlineSeats' }[mode] ?? 'Updated');
    await expect.poll(() => subscriptions.join()).toMatch('myNotices');
    await page.goto('about:blank');

    // Signed in, as `myNotices` needs. One account may have only half of these sockets.
    const others = [await guest(url, 'Bob', httpClient), await guest(url, 'Cy', httpClient)];
    const refusals = [];
    for (const count of countTo(LIMITS.sockets.usual - 1)) {
      const authorization = `Bearer ${others[count % 2].token}`;
      const { ws } = await rawSocket(url, { payload: { authorization } });
      const answered = new Promise((resolve) =>
        ws.on('message', (text) => {
          if (text.includes('RATE_LIMITED')) refusals.push(`${count}: ${text}`);
          if (text.includes('"id":"last"')) resolve();
        }),
      );
      for (const message of subscriptions) ws.send(message);
      ws.send(JSON.stringify({ id: 'last', type: 'subscribe', payload: { query: '{ now }' } }));
      await answered;
    }
    expect(refusals).toEqual([]);
  },
);
