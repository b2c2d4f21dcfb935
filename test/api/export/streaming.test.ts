import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, onTestFinished, vi } from 'vitest';
import { StoreFailure } from '../../../db/errors.ts';
import { exported, fetchExport } from '../../rig/exports.ts';
import { guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';
import { ask } from '../../rig/servers.ts';
import { it } from '../../rig/with-servers.ts';

const GAMES = 1200;

/** Games of a missing plug-in and forfeits by turns, seven of each to a millisecond. */
function archive(padding = 0) {
  const numbers = `with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < ${GAMES - 1})`;
  return `
    ${numbers} insert into game_status (id, mode, settings, host, is_private, code, seed, commitment,
      created_at, kept_seats, status, result, version, details, last_change, ended_at)
    select 10000 + n, case when n = 1100 then 'RARE' else 'GONE' end, '"${'x'.repeat(padding)}"', 'house-easy',
      false, n, '', '', 0, '[]', 'ENDED', 'PLAYED_OUT', 0, '{}', 0, n / 7 from numbers;
    insert into tournaments (id, name, mode, settings, format, games_per_pairing, host, is_private, code,
      created_at, status, round, entrant_count, is_active, version)
    values ('t', '', 'GONE', '{}', 'LADDER', 1, 'house-easy', false, '', 0, 'FINISHED', 0, 0, false, 1);
    ${numbers} insert into results (tournament, version, round, place, number, first_account,
      second_account, outcome, ended_at)
    select 't', 1, n, 0, 0, 'house-easy', 'house-hard', 'BOTH_FORFEITED', n / 7 from numbers`;
}

async function serveArchive(options, padding) {
  const server = await serve(options);
  const sqlite = new Database(server.database);
  sqlite.exec(archive(padding)).close();
  return { ...server, games: server.store.games };
}

/** 60 MB, which no socket's buffers hold. */
const serveLarge = (options) => serveArchive(options, 50_000);

/** A response that is left unread. */
async function unread(url, headers) {
  const request = get(`${url}/export/games.jsonl`, { headers }).on('error', () => {});
  onTestFinished(() => request.destroy());
  const [response] = await once(request, 'response');
  return response.on('error', () => {});
}

/** The number of calls, once it has stopped growing. */
async function settled({ mock }) {
  for (let seen = -1; seen !== mock.calls.length; await setTimeout(500)) seen = mock.calls.length;
  return mock.calls.length;
}

it.for(['SQLite', 'PostgreSQL'])(
  'loses and repeats nothing between its pages on %s',
  async (form, { database }) => {
    const { url } = form === 'SQLite' ? await serveArchive() : await serve({ database });
    if (form === 'PostgreSQL') await ask(database, archive());
    const expected = [];
    for (let first = 0; first < GAMES; first += 7) {
      const tied = Array.from({ length: Math.min(7, GAMES - first) }, (_, index) => first + index);
      expected.push(...tied.map((n) => `${10000 + n}`), ...tied.map((n) => `forfeit ${n}`));
    }
    const rows = await exported(url, 'games.csv');
    expect(rows.map(({ game, round }) => game || `forfeit ${round}`)).toEqual(expected);
    expect(await exported(url, 'games.jsonl?mode=rare')).toMatchObject([{ id: '11100' }]);
  },
);

it('reads no further than its reader, and stops when the reader goes', async () => {
  const { url, games, logged } = await serveLarge();
  const reads = vi.spyOn(games, 'events');
  const response = await unread(url);
  const whileStalled = await settled(reads);
  expect(whileStalled).toBeGreaterThan(0);
  expect(whileStalled).toBeLessThan(GAMES / 3);
  response.resume();
  await expect.poll(() => reads.mock.calls.length, { interval: 5 }).toBeGreaterThan(whileStalled);
  response.destroy();
  expect(await settled(reads)).toBeLessThan(GAMES);
  expect(logged.join()).not.toContain('"err"');
});

it('breaks the connection if the database fails, so that no part passes for the whole', async () => {
  const { url, games, logged } = await serveArchive();
  vi.spyOn(games, 'events').mockResolvedValueOnce([]).mockRejectedValue(new StoreFailure('Down.'));
  await expect(exported(url, 'games.jsonl')).rejects.toThrow('terminated');
  expect(logged.join()).toContain('Down.');
});

it('ends with its token, and lets the server close', async () => {
  const { url, close, logged } = await serveLarge();
  const ann = await guest(url, 'Ann');
  const response = await unread(url, { authorization: `Bearer ${ann.token}` });
  await ann.send('mutation { signOut }');
  await new Promise((resolve) => response.resume().on('close', resolve));
  expect(response.complete).toBe(false);
  (await unread(url)).resume();
  await close();
  await setTimeout(300);
  expect(logged.join()).not.toContain('"err"');
});

it.for(['addressExports', 'serverExports'])(
  'holds to %s, and frees the place of one that is dropped',
  async (name) => {
    const { url } = await serveLarge({ limits: { [name]: 1 } });
    const first = await unread(url);
    const refused = await fetchExport(url, 'games.csv');
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '5']);
    first.destroy();
    await expect
      .poll(async () => (await fetchExport(url, 'games.csv', null, { method: 'HEAD' })).status)
      .toBe(200);
  },
);

it('counts the exports of ten minutes, and lets any page ask for one', async () => {
  const { url } = await serve({ limits: { exports: 1 } });
  const preflight = await fetchExport(url, 'games.csv', null, { method: 'OPTIONS' });
  expect(preflight.headers.get('access-control-allow-headers')).toBe('Authorization');
  expect(Object.fromEntries((await fetchExport(url, 'games.csv')).headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'content-disposition': 'attachment; filename="games.csv"',
    'content-type': 'text/csv; charset=utf-8',
  });
  const { errors } = await (await fetchExport(url, 'games.csv')).json();
  expect(errors[0].extensions).toMatchObject({ code: 'RATE_LIMITED', limit: 1 });
});
