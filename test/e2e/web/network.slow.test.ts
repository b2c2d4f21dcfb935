import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import {
  againstComputer,
  againstProgram,
  asProgram,
  banner,
  cellsOf,
  fire,
  follow,
  labels,
  mine,
  named,
  pageWidth,
  PHONE,
  press,
  sees,
  square,
  theirs,
} from '../../rig/pages.ts';
import { serve, serveProcess } from '../../rig/server.ts';
import { boards, proxySocket } from './socket-proxy.ts';

const offline = (page) => page.getByText('The connection is lost');

it('a reload returns to the game, as does the home page', async ({ visit }) => {
  const { url } = await serve();
  const page = await againstComputer(await visit(url));
  await fire(page, 'E5');
  await sees(page, 'Your turn');
  const before = await boards(page);
  await page.reload();
  await sees(page, 'Your turn');
  expect(await boards(page)).toEqual(before);
  await page.goto(url);
  await page.getByRole('link', { name: /EasyBot.*Your turn/ }).click();
  await sees(page, 'Your turn');
  expect(await boards(page)).toEqual(before);
});

it('a shot fired while the server is down in mid-game lands once it is back', async ({ visit }) => {
  const server = await serveProcess();
  const page = await againstComputer(await visit(server.url));
  await fire(page, 'A1');
  await sees(page, 'Your turn');
  await server.stop('SIGKILL');
  await offline(page).waitFor();
  await square(theirs(page), 'B2').dblclick();
  await server.start();

  await banner(page)
    .getByText(/You (missed|hit a ship) at B2\. EasyBot/)
    .waitFor();
  await fire(page, 'C3');
  expect((await labels(theirs(page))).filter((label) => !label.includes('not fired'))).toHaveLength(
    3,
  );
  expect(await page.getByRole('alert').count()).toBe(0);
});

it("the countdown is the server's, whatever the device's clock says", async ({ visit }) => {
  const page = await visit((await serve()).url);
  await page.clock.install({ time: new Date('2001-01-01') });
  await page.reload();
  await againstComputer(page);
  expect(await page.getByRole('timer').innerText()).toMatch(/^1:[0-3]\d$/);
});

it('notices a connection that has gone silent, and one closed as if for good', async ({
  visit,
}) => {
  const { page } = await againstProgram(await visit((await serve()).url));
  await page.clock.install();
  const proxy = await proxySocket(page);
  proxy.holds = () => true;
  // To the next ping, and to the end of the wait for its answer.
  for (const ms of [5000, 4000]) await page.clock.fastForward(ms);
  await offline(page).waitFor();
  proxy.holds = null;
  await proxy.cut();
  await offline(page).waitFor({ state: 'detached' });

  await proxy.cut(4500);
  await offline(page).waitFor();
  await offline(page).waitFor({ state: 'detached' });
  await fire(page, 'A1');
  expect(await cellsOf(theirs(page), 'hit')).toEqual(['A1']);
});

it("offers a reload when a game's code does not arrive", async ({ visit }) => {
  const page = await visit((await serve()).url);
  await page.route(/battleship-.*js/, (route) => route.abort(), { times: 1 });
  await press(page, 'Easy');
  await press(page, 'Reload');
  await sees(page, 'Place your fleet');
  expect(page.url()).toContain('/games/');
});

it('a double click opens one game', async ({ visit }) => {
  const page = await visit((await serve()).url);
  await page.getByRole('button', { name: 'Easy' }).dblclick({ delay: 120 });
  await sees(page, 'Place your fleet');
  const { games } = await (await asProgram(page)).ask('{ me { games { edges { cursor } } } }');
  expect([games.edges.length, await cellsOf(mine(page), 'Carrier')]).toEqual([1, []]);
});

it('two tabs of one account agree, from the name to the last shot', async ({ visit }) => {
  const { url } = await serve();
  const first = await visit(url);
  const second = await first.context().newPage();
  await second.goto(`${url}/battleship/new`);
  await named(first, 'Ann');
  await second.getByRole('link', { name: 'Ann' }).waitFor();
  await second.getByLabel('Needs a code').check();
  await press(second, 'Easy');
  await follow(first, /Ann guest vs EasyBot/);

  await square(mine(first), 'E5').click();
  await expect.poll(() => cellsOf(mine(second), 'Carrier')).toHaveLength(5);
  await press(second, 'Random');
  await expect.poll(() => cellsOf(mine(first), 'water')).toHaveLength(83);
  await press(first, 'Ready');
  await fire(second, 'A1');
  await fire(first, 'A2');
  await sees(first, 'Your turn');
  await expect.poll(() => boards(second)).toEqual(await boards(first));
});

it("shows the server's sentence for a refusal, and a page for an unknown game", async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await visit(url);
  const name = 'x'.repeat(33);
  const { message } = await guest(url, name).catch((error) => error);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Easy');
  expect(await page.getByRole('alert').innerText()).toBe(message);
  for (const path of ['/games/unknown', '/games/unknown/replay/3']) {
    await page.goto(url + path);
    await sees(page, 'No such game');
  }
});

for (const name of [
  '<img src=x onerror=alert(1)>',
  'عبد الرحمن بن محمد الفاتح WWW 12',
  'W'.repeat(32),
]) {
  it(`shows the name ${name} as typed, within a phone's width`, async ({ visit }) => {
    const { url } = await serve();
    const page = await named(await visit(url, PHONE), name);
    const [me, other] = [await asProgram(page), await guest(url, name)];
    const { id: gameId } = (await me.createGame({ mode: 'LUDO' })).game;
    await other.joinGame({ gameId });
    async function check(path) {
      await page.goto(url + path);
      await page.locator('main bdi:visible').getByText(name, { exact: true }).first().waitFor();
      expect([path, await pageWidth(page), await page.locator('main img').count()]).toEqual([
        path,
        360,
        0,
      ]);
    }
    for (const path of ['/', `/games/${gameId}`, '/sign-in']) await check(path);
    await me.startGame({ gameId });
    await check(`/games/${gameId}`);
    await me.leaveGame({ gameId });
    for (const path of [`/games/${gameId}`, `/games/${gameId}/replay/1`, '/profile'])
      await check(path);
  });
}

it('a name that was typed during an outage is kept for the next try', async ({ visit }) => {
  const server = await serveProcess();
  const page = await visit(server.url);
  await sees(page, 'Open tables');
  await server.stop();
  await offline(page).waitFor();
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await page.getByText('could not be reached').waitFor();
  await server.start();
  await offline(page).waitFor({ state: 'detached' });
  await press(page, 'Easy');
  await sees(page, 'Place your fleet');
  expect(await page.locator('.me').innerText()).toBe('Ann');

  await server.stop();
  await offline(page).waitFor();
  await press(page, 'Menu');
  expect(await page.getByRole('button', { name: 'Leave' }).isDisabled()).toBe(true);
});

it('frees a button whose action was under way when another tab signed out', async ({ visit }) => {
  const { url } = await serve();
  const { page } = await againstProgram(await visit(url));
  const proxy = await proxySocket(page);
  await follow(page, 'Wardroom');
  proxy.holds = (text) => text.includes('createGame') || text.includes('"complete"');
  await press(page, 'Hard');
  const other = await page.context().newPage();
  await other.goto(`${url}/icon.svg`);
  await other.evaluate('localStorage.clear()');
  await page.getByLabel('Your name').waitFor();
  await expect.poll(() => page.getByRole('button', { name: 'Hard' }).isEnabled()).toBe(true);
});
