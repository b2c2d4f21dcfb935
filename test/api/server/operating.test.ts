import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { createLog } from '../../../api/server/log.ts';
import { health, socketClient, statusOf } from '../../rig/clients.ts';
import { firingGame, guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

describe('metrics', () => {
  it('are off the public port unless they are asked for there', async () => {
    const [side, open] = [await serve({ metricsPort: 0 }), await serve({ publicMetrics: true })];
    const addresses = [side.metricsUrl, `${side.url}/metrics`, `${open.url}/metrics`];
    expect(await Promise.all(addresses.map(statusOf))).toEqual([200, 404, 200]);
  });

  it('take no probe for a commit', async () => {
    const { url, metricsUrl } = await serve({ metricsPort: 0 });
    for (let count = 0; count < 20; count++) await health(url);
    const [, commits] = /^wardroom_commit_seconds_count (\d+)/m.exec(
      await (await fetch(metricsUrl)).text(),
    );
    expect(Number(commits)).toBeLessThan(5);
  });

  it('count what happens', async () => {
    const { url, metricsUrl } = await serve({ metricsPort: 0 });
    const { first, second, gameId } = await firingGame(url, socketClient);
    await first.createGame({ mode: 'TERRITORY' });
    await second.fire({ gameId, target: 'A1' }).catch(() => {});
    const read = async () => {
      const lines = (await (await fetch(metricsUrl)).text()).split('\n');
      return Object.fromEntries(
        lines.map((line) => [line.split(' ')[0], Number(line.split(' ')[1])]),
      );
    };
    await expect
      .poll(async () => (await read()).wardroom_tick_lateness_seconds_count)
      .toBeGreaterThan(0);
    const figures = await read();
    expect(figures).toMatchObject({
      'wardroom_games{mode="BATTLESHIP"}': 1,
      'wardroom_games{mode="LUDO"}': 0,
      wardroom_sockets: 2,
      'wardroom_actions_total{mode="BATTLESHIP"}': 4,
      'wardroom_refusals_total{code="NOT_YOUR_TURN"}': 1,
      nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    });
    expect(figures.wardroom_commit_seconds_count).toBeGreaterThan(4);
  });
});

describe('no token, password, seed, stack or SQL', () => {
  const TELLTALES = /\.[jt]s:\d|\binsert into\b|\bselect \W|\bupdate \W/i;

  it('reaches a client or the log when every statement fails', async () => {
    const { url, database, logged } = await serve();
    const ann = await guest(url, 'Ann');
    const sqlite = new Database(database);
    await ann.createGame({ mode: 'LUDO' });
    const seed = sqlite.prepare('select seed from game_status').pluck().get();
    sqlite.exec('alter table events rename to a; alter table tokens rename to b').close();
    const password = 'correct horse';
    const calls = [
      ann.createGame({ mode: 'LUDO' }),
      ann.register({ username: 'Ann', password }),
      ann.register({ password }),
      ann.register({ username: 'Ann', password: [password] }),
    ];
    const told = await Promise.all(calls.map((call) => call.catch((error) => error.message)));
    expect(logged.join()).toContain('no such table');
    for (const text of [...told, ...logged]) {
      expect(text).not.toMatch(TELLTALES);
      for (const secret of [ann.token, password, seed]) expect(text).not.toContain(secret);
    }
  });

  it('is logged from a fault that quotes one, and a flood of one fault is one line', () => {
    const lines = [];
    const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
    for (let count = 0; count < 5; count++)
      log.error({ err: new Error(`seed ${'ab'.repeat(32)}`) }, 'Failed');
    expect(lines.map(({ err }) => [err.message, err.stack])).toEqual([['seed …', undefined]]);
  });
});
