import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rawStatus, UPGRADE } from '../../../rig/raw-http.ts';
import { serveProcess } from '../../../rig/server.ts';

const PIECES = [
  ...['a', 'b_.', '.', '..', '/', '//', '\\', '%', '%00', '%2e', '%2f', '%ff', '?', '&', '=', '#'],
  ...[',', ';', ':', '::', '-', '0', '9', '"', '*', '*/*', '{', '[', '\xe9', '\xff', '__proto__'],
  ...['query=', 'query={now}', 'variables=', 'extensions=', '{"persistedQuery":', 'null', '}'],
  ...['gzip', 'q=0', 'bytes=', 'W/', 'text/html', 'text/event-stream', 'multipart/mixed'],
  ...['application/json', 'boundary=', 'Bearer', 'graphql-ws', '10.0.0.1,', 'fc00::1,'],
];

/** Something repeated and then spoilt is what makes a regular expression backtrack. */
function text(pieces) {
  const few = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((each) => each.join(''));
  return fc
    .tuple(few, few, fc.constantFrom(1, 1, 40, 5000), few)
    .map(([start, middle, times, end]) => start + middle.repeat(times).slice(0, 7000) + end);
}

const STARTS = [
  ...['/', '/?', '/games/', '/assets/', '/examples/', '/examples/bot.py?', '/theme.js?'],
  ...['/graphql?', '/graphql?query={now}&', '/graphql/', '/healthz?', '/metrics?', 'http://x/'],
];

const HEADERS = [
  ...['Accept', 'Accept-Encoding', 'Range', 'If-Range', 'If-None-Match', 'X-Forwarded-For'],
  ...['Authorization', 'Content-Type', 'Content-Encoding', 'Host', 'Origin', 'Expect', 'Upgrade'],
  ...['Access-Control-Request-Headers', 'Sec-WebSocket-Protocol', 'Sec-WebSocket-Extensions'],
];

const requests = fc.record({
  method: fc.constantFrom('GET', 'GET', 'GET', 'POST', 'HEAD', 'OPTIONS', 'PUT', 'TRACE'),
  path: fc.tuple(fc.constantFrom(...STARTS), text(PIECES)).map((parts) => parts.join('')),
  headers: fc
    .tuple(
      fc.constantFrom({}, {}, { 'Content-Type': 'application/json' }, UPGRADE),
      fc.dictionary(fc.constantFrom(...HEADERS), text([...PIECES, ' ', '\t']), { maxKeys: 4 }),
    )
    .map(([usual, odd]) => ({ ...usual, ...odd })),
  body: fc.constantFrom('', '{"query":"{now}"}'),
});

it('answers any path and headers with no fault', async () => {
  const server = await serveProcess({
    flags: ['--no-rate-limits', '--public-metrics', '--trust-proxy', 'loopback,uniquelocal'],
  });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(requests, async (request) => {
      const status = await rawStatus(server.url, request);
      seen.add(status);
      expect([101, 200, 204, 206, 400, 404, 405, 415, 416, 431]).toContain(status);
    }),
    {
      numRuns: 1500,
      examples: [
        [{ path: `/games/${'b_.'.repeat(40)}b!` }],
        [{ path: '/theme.js', headers: { Range: 'bytes=5-2' } }],
        [{ method: 'CONNECT', path: 'x:1' }],
      ],
    },
  );
  expect([...seen]).toEqual(expect.arrayContaining([101, 200, 204, 400, 404, 405, 415]));
  expect(await rawStatus(server.url, { path: '/readyz' })).toBe(200);
  const { code, stderr } = await server.stop('SIGTERM');
  const faults = stderr.split('\n').filter((line) => line && !line.includes('"level":"info"'));
  expect([code, faults]).toEqual([0, []]);
});
