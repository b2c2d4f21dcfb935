import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { packageFile } from '../../../../api/package-file.ts';
import { Addresses } from '../../../../api/server/limits/addresses.ts';
import { FairScheduler } from '../../../../api/server/limits/fair-scheduler.ts';
import * as services from '../../../../api/server/services.ts';
import { countTo } from '../../../rig/operations.ts';
import { rawStatus, UPGRADE } from '../../../rig/raw-http.ts';
import { serve } from '../../../rig/server.ts';

const { openServices } = services;
const FEW = { limits: { addressRequests: 2 } };

function spyOn(object, method) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const flood = (url, request, count = 30) =>
  Promise.all(countTo(count).map(() => rawStatus(url, request)));

async function expectHealthy(url, readiness = 200) {
  expect(new Set(await flood(url, { path: '/healthz' }))).toEqual(new Set([200]));
  expect(new Set(await flood(url, { path: '/readyz' }))).toEqual(new Set([readiness]));
}

it.each([
  ['the page', { path: '/' }],
  ['a file', { path: '/theme.js' }],
  ['a missing file', { path: '/assets/gone.js' }],
  ['an example', { path: '/examples/bot.py' }],
  ['the playground', { path: '/graphql', headers: { Accept: 'text/html' } }],
  ['the metrics', { path: '/metrics' }],
  ['an upgrade', { path: '/graphql', headers: UPGRADE }],
  ['a refused upgrade', { path: '/nowhere', headers: UPGRADE }],
  ['an odd expectation', { path: '/', headers: { Expect: 'much' } }],
])('limits requests for %s, and lets health checks and the API by', async (_, request) => {
  const { url } = await serve({ ...FEW, publicMetrics: true });
  expect(await flood(url, request)).toContain(429);
  await expectHealthy(url);
  expect(await rawStatus(url, { path: '/graphql?query={now}' })).toBe(200);
});

it('says what the limit is and when to retry, and refuses no other address', async () => {
  const { url } = await serve({ ...FEW, trustProxy: ['loopback'] });
  const from = (address) => fetch(url, { headers: { 'x-forwarded-for': address } });
  const answers = await Promise.all(countTo(30).map(() => from('192.0.2.1')));
  const refused = answers.find(({ status }) => status === 429);
  expect(refused.headers.get('retry-after')).toBe('1');
  expect(await refused.text()).toMatch(/^The limit is 2 .*; try again in 1 s/);
  expect((await from('192.0.2.2')).status).toBe(200);
});

it('limits the metrics port, which answers health checks when the main port is full', async () => {
  const { url, metricsUrl } = await serve({
    metricsPort: 0,
    limits: { ...FEW.limits, connections: 80 },
  });
  const held = countTo(80).map(() => connect(new URL(url).port, '127.0.0.1').on('error', () => {}));
  await Promise.all(held.map((socket) => once(socket, 'connect')));
  expect(await rawStatus(url, { path: '/healthz' })).toBe(0);
  await expectHealthy(metricsUrl);
  expect(await flood(metricsUrl, { path: '/metrics' })).toContain(429);
});

it('limits requests while the server starts', async () => {
  const { port } = new URL(await serve().then(({ url, close }) => close().then(() => url)));
  const url = `http://127.0.0.1:${port}`;
  spyOn(services, 'openServices').mockImplementationOnce(async (...given) => {
    expect(new Set(await flood(url, { path: '/' }))).toEqual(new Set([503, 429]));
    await expectHealthy(url, 503);
    return openServices(...given);
  });
  await serve({ ...FEW, port: Number(port) });
  await expectHealthy(url);
  expect.assertions(5);
});

it('probes the database once for many readiness checks', async () => {
  let probe;
  spyOn(services, 'openServices').mockImplementationOnce(async (...given) => {
    const opened = await openServices(...given);
    probe = vi.spyOn(opened.backend.store, 'probe');
    return opened;
  });
  const { url } = await serve();
  expect(new Set(await flood(url, { path: '/readyz' }, 200))).toEqual(new Set([200]));
  expect(probe.mock.calls.length).toBeLessThan(20);
});

it("answers a health check while its address's other requests wait", async () => {
  const { url } = await serve();
  const { admit } = FairScheduler.prototype;
  const held = [];
  spyOn(FairScheduler.prototype, 'admit').mockImplementation(function (queue, ...rest) {
    if (queue === '127.0.0.1') held.push(() => admit.call(this, queue, ...rest));
    else admit.call(this, queue, ...rest);
  });
  const page = rawStatus(url, { path: '/' });
  await expectHealthy(url);
  expect(held).toHaveLength(1);
  held[0]();
  expect(await page).toBe(200);
});

it('lets a class of 40 at one address load all of the client at once', async () => {
  const { url } = await serve({ rateLimits: true });
  const assets = readdirSync(packageFile('dist', 'web', 'assets')).filter(
    (name) => !name.endsWith('.gz'),
  );
  const paths = ['/', '/icon.svg', '/theme.js', ...assets.map((name) => `/assets/${name}`)];
  async function load() {
    const statuses = [await rawStatus(url, { path: '/graphql', headers: UPGRADE })];
    for (const path of paths) {
      const response = await fetch(url + path);
      await response.arrayBuffer();
      statuses.push(response.status);
    }
    return statuses;
  }
  expect(new Set((await Promise.all(countTo(40).map(load))).flat())).toEqual(new Set([101, 200]));
});

it('reads no body that a route has no use for', async () => {
  const socket = connect(new URL((await serve()).url).port, '127.0.0.1');
  socket.write('POST /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000000\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200 OK\r\nConnection: close/);
});

it('believes only so many proxies', () => {
  const through = (proxies) =>
    new Addresses(['loopback', 'uniquelocal']).of({
      socket: { remoteAddress: '127.0.0.1' },
      headers: { 'x-forwarded-for': `192.0.2.1${', 10.0.0.1'.repeat(proxies - 1)}` },
    });
  expect([through(16), through(17)]).toEqual(['192.0.2.1', '10.0.0.1']);
});
