import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../../../api/package-file.ts';
import { rawStatus } from '../../../rig/raw-http.ts';
import { scratchDatabase, scratchFolder } from '../../../rig/scratch.ts';
import { serve, serveProcess, wardroom } from '../../../rig/server.ts';

const built = (path) => readFileSync(packageFile('dist', 'web', path), 'utf8');
const PAGE = built('index.html');
const [SCRIPT] = /\/assets\/index-[^"]+/.exec(PAGE);

it("gives the page for each of the client's paths, also with a dot", async () => {
  const { url } = await serve();
  for (const path of ['/games/x/replay/1.5', '/join/AB.CD', '/bots', '/?from=a.b', '/index.html']) {
    const response = await fetch(url + path);
    expect([await response.text(), response.headers.get('cache-control')]).toEqual([
      PAGE,
      'no-cache',
    ]);
  }
});

it('gives 404 for a file that is not there, and lets nobody keep that', async () => {
  const { url } = await serve();
  for (const path of ['/assets/gone', '/assets/a.js!', '/assets/', '/examples/x', '/robots.txt']) {
    const { status, headers } = await fetch(url + path);
    expect([status, headers.get('cache-control')], path).toEqual([404, 'no-store']);
  }
});

it.each([
  ['gzip, br', 'gzip'],
  ['gzip;q=0.5', 'gzip'],
  ['gzip;q=0, br', null],
  ['identity', null],
])('sends an asset whole, and once, to a client that takes %s', async (takes, encoding) => {
  const { url } = await serve();
  const get = (more) => fetch(url + SCRIPT, { headers: { 'accept-encoding': takes, ...more } });
  const response = await get();
  expect(await response.text()).toBe(built(SCRIPT));
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'max-age=31536000, immutable',
    'content-type': 'text/javascript',
    'x-content-type-options': 'nosniff',
    vary: 'Accept-Encoding',
  });
  expect((await get({ 'if-none-match': response.headers.get('etag') })).status).toBe(304);
  expect((await get({ 'if-none-match': 'W/"other"' })).status).toBe(200);
});

it('sends one range of a file, and else all of it', async () => {
  const { url } = await serve();
  for (const [range, status, text] of [
    ['bytes=2-8', 206, 'doctype'],
    ['bytes=700-', 206, PAGE.slice(700)],
    ['bytes=-8', 206, '</html>\n'],
    ['bytes=0-1,4-5', 200, PAGE],
    ['bytes=5-2', 416, 'range not satisfiable\n'],
    ['bytes=99999-', 416, 'range not satisfiable\n'],
  ]) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([status, text]);
  }
});

it('keeps no descriptor for a download that was broken off', async ({ skip }) => {
  skip(process.platform !== 'linux', 'It needs /proc.');
  const { url, pid } = await serveProcess();
  const descriptors = () => readdirSync(`/proc/${pid()}/fd`).length;
  const before = descriptors();
  for (let count = 0; count < 200; count++) await rawStatus(url, { path: SCRIPT });
  await expect.poll(descriptors).toBeLessThan(before + 5);
});

it('goes on serving when dist/web is removed, and says so at the next start', async () => {
  const root = scratchFolder();
  for (const path of ['dist', 'package.json']) {
    cpSync(packageFile(path), join(root, path), { recursive: true });
  }
  for (const path of ['node_modules', 'db', 'docs']) {
    symlinkSync(packageFile(path), join(root, path), 'junction');
  }
  const bin = join(root, 'dist', 'wardroom.js');
  const start = () => wardroom(['serve', '--port', '0', '--database', scratchDatabase()], { bin });
  const url = await start().url();
  rmSync(join(root, 'dist', 'web'), { recursive: true });
  expect(await (await fetch(url)).text()).toBe(PAGE);
  expect(await (await fetch(url + SCRIPT)).text()).toBe(built(SCRIPT));
  const { code, stderr } = await start().exit;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^.*npm run build.*\n$/)]);
});
