import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { flagFor, LIMITS } from '../../../../api/limits/limits.ts';
import { httpClient, rawSocket, socketClient, transports } from '../../../rig/clients.ts';
import { EXCESSES } from '../../../rig/excess.js';
import { botsGame, guest } from '../../../rig/operations.ts';
import { serve, serveProcess } from '../../../rig/server.ts';

const overEvents = (url) => ({
  send: async (...request) =>
    (
      await httpClient(url)
        .watch(...request)
        .next()
    ).value,
});

const refusalOf = async (answer) => (await answer).errors?.[0].extensions;

describe.each([...transports, ['server-sent events', overEvents]])('over %s', (_, connect) => {
  it('a request past any limit is TOO_LARGE, names the limit, and ends nothing else', async () => {
    const client = connect((await serve()).url);
    for (const [name, excess] of Object.entries(EXCESSES)) {
      const { usual: limit, what } = LIMITS[name];
      const [{ message, extensions }] = (await client.send(...excess)).errors;
      expect.soft(extensions, name).toEqual({ code: 'TOO_LARGE', limit });
      if (name !== 'page') expect.soft(message, name).toContain(what);
    }
    expect((await client.send('{ me { id } }')).data).toEqual({ me: null });
  });

  it("a subscription's cost counts too", async () => {
    const client = connect((await serve({ limits: { cost: 100 } })).url);
    const query = 'subscription { lobbyUpdated { events(first: 1000) { version } } }';
    expect(await refusalOf(client.send(query))).toEqual({ code: 'TOO_LARGE', limit: 100 });
  });
});

it("judges one text's cost anew for each page size, also when that is a default", async () => {
  const client = httpClient((await serve()).url);
  const [query] = EXCESSES.cost;
  const codeFor = async (...asked) => (await refusalOf(client.send(...asked)))?.code;
  expect([await codeFor(query, { n: 2 }), await codeFor(query, { n: 100 })]).toEqual([
    undefined,
    'TOO_LARGE',
  ]);
  expect(await codeFor(query.replace('Int', 'Int = 100'))).toBe('TOO_LARGE');
});

it('holds strings and lists in the text to the limits on those in variables', async () => {
  const client = httpClient((await serve()).url);
  const bots = `[${'EASY '.repeat(257)}]`;
  for (const [query, limit] of [
    [`{ account(username: "${'x'.repeat(1025)}") { id } }`, 1024],
    [`mutation { createGame(input: { mode: LUDO, houseBots: ${bots} }) { __typename } }`, 256],
  ]) {
    expect(await refusalOf(client.send(query))).toEqual({ code: 'TOO_LARGE', limit });
  }
});

it('refuses a fragment that spreads itself, and brackets too deep to parse', async () => {
  const client = httpClient((await serve()).url);
  for (const query of [
    '{ game(id: "") { ...F } } fragment F on Game { rematch { ...F } }',
    `{ game(id: ${'['.repeat(4900)}`,
  ]) {
    expect((await refusalOf(client.send(query))).code).toMatch(/TOO_LARGE|BAD_INPUT/);
  }
});

it('stops reading a body of unknown length at the limit', async () => {
  const { url } = await serve();
  const headers = { 'content-type': 'application/json' };
  const call = request(`${url}/graphql`, { method: 'POST', headers }).on('error', () => {});
  call.write(`{"query":"${' '.repeat(100_000)}`);
  const [response] = await once(call, 'response');
  expect([response.statusCode, await refusalOf(json(response))]).toEqual([
    413,
    { code: 'TOO_LARGE', limit: 65_536 },
  ]);
  call.destroy();
});

it('lets in the fullest introspection, and a whole game with its history', async () => {
  const { url } = await serve({ rateLimits: true });
  const all = { specifiedByUrl: true, inputValueDeprecation: true, schemaDescription: true };
  const client = await guest(url, 'Ann');
  expect((await client.ask(getIntrospectionQuery(all))).types.length).toBeGreaterThan(50);
  expect((await botsGame(client, 'LUDO')).status).toBe('ENDED');
});

it('takes a limit from its flag', async () => {
  const client = socketClient((await serveProcess({ flags: ['--max-aliases', '1'] })).url);
  expect(await refusalOf(client.send('{ a: now b: now }'))).toEqual({
    code: 'TOO_LARGE',
    limit: 1,
  });
});

it('has each limit in the manual, with its flag and value', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(
    /^\| `(--max-\S+)` +\| +([\d,]+) /gm,
  );
  expect([...rows].map(([, flag, value]) => [flag, value])).toEqual(
    Object.entries(LIMITS).map(([name, { usual }]) => [flagFor(name), usual.toLocaleString('en')]),
  );
});

it('refuses JSON of any depth, in any part of a request, on both transports', async () => {
  const { url } = await serve();
  const deep = `${'['.repeat(30_000)}${']'.repeat(30_000)}`;
  const { ws } = await rawSocket(url);
  ws.send(`{"id":"1","type":"subscribe","payload":{"query":"{ now }"},"spare":${deep}}`);
  const [answer] = await once(ws, 'message');
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: `{"query":"{ now }","extensions":{"spare":${deep}}}`,
  });
  expect([JSON.parse(answer).payload[0].extensions, await refusalOf(response.json())]).toEqual(
    Array(2).fill({ code: 'TOO_LARGE', limit: 1000 }),
  );
});

it('counts comments as tokens, and no punctuation in a string as a value', async () => {
  const client = socketClient((await serve()).url);
  const comments = (count) => refusalOf(client.send(`{ now } ${'# "[{,\\\n'.repeat(count)}`));
  expect([await comments(4997), await comments(4998)]).toEqual([
    undefined,
    { code: 'TOO_LARGE', limit: 5000 },
  ]);
});
