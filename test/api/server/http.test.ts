import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { auditServer } from 'graphql-http';
import { describe, expect, it, vi } from 'vitest';
import { LobbyFeed } from '../../../api/runtime/feeds/lobby-feed.ts';
import { serve } from '../../rig/server.ts';

const post = (url, body, headers) =>
  fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });

it("passes all of graphql-http's audit", async () => {
  const results = await auditServer({ url: `${(await serve()).url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  const failed = results.filter(({ status }) => status !== 'ok');
  expect(failed.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

it.each([
  ['a body that is not JSON', '{"query":', 400, 'BAD_INPUT'],
  ['a body with no query', '{}', 400, 'BAD_INPUT'],
  ['a batch', '[{"query":"{now}"}]', 400, 'BAD_INPUT'],
])('gives %s one of our codes', async (_, body, status, code) => {
  const response = await post((await serve()).url, body);
  expect([response.status, (await response.json()).errors[0].extensions]).toEqual([
    status,
    { code },
  ]);
});

it('answers whatever the Host, and says so when the variables in a URL are not JSON', async () => {
  const { url } = await serve();
  const call = request(`${url}/graphql?query={me{id}}`, { headers: { host: '[' } });
  expect(await json((await once(call.end(), 'response'))[0])).toEqual({ data: { me: null } });
  const { errors } = await (await fetch(`${url}/graphql?query={now}&variables={`)).json();
  expect(errors[0].message).toContain('must be JSON');
});

it('lets any origin call, and without credentials', async () => {
  const { headers } = await fetch(`${(await serve()).url}/graphql?query={now}`, {
    headers: { origin: 'https://example.org' },
  });
  expect(headers.get('access-control-allow-origin')).toBe('https://example.org');
  expect(headers.get('access-control-allow-credentials')).toBeNull();
});

it('answers a client that offers HTTP/2, and one that adds a slash', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const call = request(`${(await serve()).url}/graphql/`, { method: 'POST', headers });
  const [response] = await once(call.end('{"query":"{ me { id } }"}'), 'response');
  expect(await json(response)).toEqual({ data: { me: null } });
});

describe('with an Accept header that it cannot meet', () => {
  it('still tells what a mutation did', async () => {
    const query = 'mutation { signInAsGuest(input: { username: "Ann" }) { account { kind } } }';
    const response = await post((await serve()).url, JSON.stringify({ query }), {
      accept: 'text/plain',
    });
    expect((await response.json()).data.signInAsGuest.account.kind).toBe('GUEST');
  });

  it('closes a subscription, and says what to accept', async () => {
    const close = vi.spyOn(LobbyFeed.prototype, 'close');
    const body = JSON.stringify({ query: 'subscription { lobbyUpdated { id } }' });
    const response = await post((await serve()).url, body, { accept: 'application/json' });
    expect([response.status, close.mock.calls.length]).toEqual([406, 1]);
    expect((await response.json()).errors[0].message).toContain('text/event-stream');
  });
});

it('sends the playground compressed, and only once', async () => {
  const { url } = await serve();
  const get = (headers) =>
    fetch(`${url}/graphql`, { headers: { accept: 'text/html', ...headers } });
  const { headers, body } = await get();
  await body.cancel();
  expect(headers.get('content-encoding')).toBe('gzip');
  expect((await get({ 'if-none-match': headers.get('etag') })).status).toBe(304);
});

describe('the web client', () => {
  it.each(['/', '/games/abc', '/join/ABCDEF'])('is served at %s', async (path) => {
    const response = await fetch((await serve()).url + path);
    expect(await response.text()).toContain('<title>Wardroom</title>');
    expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  });

  it('has no page for a missing asset', async () => {
    expect((await fetch(`${(await serve()).url}/assets/gone.js`)).status).toBe(404);
  });

  it.each(['/..%2fwardroom.js', '/%zz'])(
    'gives the page, and no other file, for %s',
    async (path) => {
      expect(await (await fetch((await serve()).url + path)).text()).toMatch(/^<!doctype html>/);
    },
  );
});
