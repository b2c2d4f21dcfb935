import { auditServer } from 'graphql-http';
import { describe, expect, it } from 'vitest';
import { serve } from '../../rig/server.ts';

const post = (url, body) =>
  fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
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
  ['a body over the limit', JSON.stringify({ query: ' '.repeat(200_000) }), 413, 'TOO_LARGE'],
])('gives %s one of our codes', async (_, body, status, code) => {
  const response = await post((await serve()).url, body);
  expect([response.status, (await response.json()).errors[0].extensions]).toEqual([
    status,
    { code },
  ]);
});

it('lets any origin call, and without credentials', async () => {
  const { headers } = await fetch(`${(await serve()).url}/graphql?query={now}`, {
    headers: { origin: 'https://example.org' },
  });
  expect(headers.get('access-control-allow-origin')).toBe('https://example.org');
  expect(headers.get('access-control-allow-credentials')).toBeNull();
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
