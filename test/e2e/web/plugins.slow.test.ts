import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import {
  announced,
  banner,
  cell,
  choose,
  follow,
  headline,
  keys,
  named,
  pageWidth,
  PHONE,
  pluginTable,
  press,
  sees,
} from '../../rig/pages.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { wardroom } from '../../rig/server.ts';
import { servePlugins } from '../../rig/tour.ts';
import { proxySocket } from './socket-proxy.ts';

const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };

const annAt = async (visit, options) =>
  named(await visit((await servePlugins()).url, options), 'Ann');
const says = (page, text) => banner(page).filter({ hasText: text }).waitFor();
const moves = (page) => page.getByRole('region', { name: 'Your moves' });

async function expectInView(page, locator) {
  const [{ y, height }, viewport] = [await locator.boundingBox(), page.viewportSize()];
  expect(y + height + (await page.evaluate('scrollY'))).toBeLessThanOrEqual(viewport.height);
  expect(await pageWidth(page)).toBe(viewport.width);
}

it('plays Connect Four by keyboard before a spectator, then replays it', async ({ visit }) => {
  const page = await annAt(visit, SMALL);
  const { others, gameId } = await pluginTable(page, 'CONNECT_FOUR', ['Bob']);
  const watcher = await visit(page.url());
  await expectInView(page, page.getByRole('grid'));
  await keys(page, 'Tab', 'End', 'ArrowRight', 'ArrowLeft', 'ArrowDown');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe(
    'Row 2, column 6: empty, drop',
  );
  expect(await page.getByRole('grid').locator('[tabindex="0"]').count()).toBe(1);
  for (let turn = 0; turn < 3; turn++) {
    // It stays held from the first turn on, and that must not play.
    await page.keyboard.down('Enter');
    if (turn > 0) await keys(page, 'Space');
    await sees(page, 'Bob’s turn');
    await others[0].play('drop', { column: 1 });
    await sees(page, 'Your turn');
  }
  await cell(page, 6, 6).tap();
  await sees(page, 'You won');
  expect((await announced(page)).at(-1)).toBe('The game is over. You won.');
  await sees(watcher, 'Ann won');
  await watcher.getByLabel('Row 3, column 6: Ann, seat 1, just changed').waitFor();

  await follow(page, 'Replay');
  await sees(page, 'Move 0 of 7');
  await keys(page, 'End', 'ArrowLeft', 'ArrowLeft');
  await page.getByLabel('Row 4, column 6: yours, just changed').waitFor();
  expect(await page.locator('.disc').count()).toBe(5);
  await follow(page, 'Result');
  await press(page, 'Rematch');
  await sees(page, 'A rematch');
  expect(page.url()).not.toContain(gameId);
});

it('plays Liar’s Dice against the computer, from its tile to the end', async ({ visit }) => {
  const page = await annAt(visit, SMALL);
  await follow(page, /^Liar’s Dice/);
  await follow(page, 'Start a game');
  await choose(page, 'Players', '2');
  await choose(page, 'Dice for each player', '5');
  await press(page, 'Easy');
  await sees(page, 'Your turn');
  expect(await page.getByLabel('Position').innerText()).toMatch(
    /^Seat 1:( \d){5}\nSeat 2:( \?){5}/,
  );
  await page.getByLabel('Count', { exact: true }).selectOption({ label: '10' });
  await page.getByLabel('Face', { exact: true }).selectOption({ label: '6' });
  const log = page.getByRole('region', { name: 'Moves', exact: true }).locator('li');
  for (let seen = 0; !/won|lost/.test(await headline(page)); seen = await log.count()) {
    await expectInView(page, moves(page));
    // Two taps this quick would be a double tap, whose second half the client drops.
    await moves(page).getByRole('button').last().click();
    await log.nth(seen).waitFor();
    await sees(page, /Your turn|You won|You lost/);
  }
  expect(await log.last().innerText()).toMatch(/You played Bid: count 10, face 6\.$/);
});

it('makes a form of the settings, and shows rules as harmless text', async ({ visit }) => {
  const page = await annAt(visit);
  await follow(page, /^Sealed Offers/);
  const rules = page.getByRole('region', { name: 'How to play' });
  await rules.locator('strong').waitFor();
  expect(await rules.innerText()).toContain('<b id="raw">Raw</b> <script>alert(1)</script>');
  expect(await rules.getByRole('link').allInnerTexts()).toEqual(['read']);
  expect(await page.locator('.levels button').allInnerTexts()).toEqual(['Easy']);

  await follow(page, 'Start a game');
  await choose(page, 'Players', '2');
  await choose(page, 'Rounds', '3');
  await choose(page, 'Coin', 'Silver');
  await page.getByLabel('Bonus').fill('2.5');
  await page.getByLabel('Shout the offers').check();
  await page.getByLabel('Motto').fill('<i>Ho</i>');
  await page.getByLabel('Lucky numbers').fill('[3, 9');
  await press(page, 'Open the table');
  expect(await page.getByRole('alert').innerText()).toContain('luckyNumbers');
  await page.getByLabel('Lucky numbers').fill('[3, 9]');
  await press(page, 'Open the table');
  await sees(page, 'Waiting for an opponent');
  expect(await page.locator('main').innerText()).toContain(
    'Rounds: 3. Bonus: 2.5. Shout the offers: yes. Coin: silver. Motto: <i>Ho</i>. Lucky numbers: (3, 9). 75 seconds a turn.',
  );
  await press(page, 'Easy');
  await sees(page, 'Your turn');
  await follow(page, 'Wardroom');
  await follow(page, 'Your bots');
  await sees(page, 'Make a bot');
});

it('plays a simultaneous turn once, even when another’s move overtakes it', async ({ visit }) => {
  const page = await annAt(visit);
  const { others } = await pluginTable(page, 'BOTS', ['Bob', 'Cy'], { settings: { rounds: 2 } });
  const [bob, cy] = others;
  await follow(page, 'Wardroom');
  await follow(page, /Your turn$/);
  await says(page, 'Also to move: Bob and Cy.');

  const proxy = await proxySocket(page);
  proxy.holds = (text) => text.includes('MovePlayed');
  await bob.play('offer', { coins: 3 });
  for (const coins of [3, 1]) await page.getByLabel(`Offer: coins ${coins}`).dispatchEvent('click');
  await expect.poll(() => proxy.held?.length).toBe(1);
  proxy.holds = null;
  proxy.held[0]();
  await sees(page, 'Cy’s turn');
  expect(proxy.variablesOf('Play').map(({ input }) => input.input.coins)).toEqual([3]);

  await cy.play('offer', { coins: 1 });
  await press(page, 'Offer: coins 2');
  await sees(page, 'Waiting for 2 players');
  await bob.play('offer', { coins: 2 });
  await says(page, 'Bob made a move.');
  await cy.play('offer', { coins: 2 });
  await sees(page, 'It is a draw');
  await says(page, 'Scores: You 5, Bob 5, Cy 3.');
  await follow(page, 'Ann');
  await page.getByText('Draw', { exact: true }).waitFor();
});

it('says who ended a game of three, and gives buttons to moves without a cell', async ({
  visit,
}) => {
  const page = await annAt(visit, SMALL);
  const { others, gameId } = await pluginTable(page, 'BOTS', ['Bob', 'Cy']);
  await others[1].leaveGame({ gameId });
  await says(page, 'Nobody wonCy resigned, which ended the game.');

  const late = await pluginTable(page, 'BOTS', ['Bob', 'Cy'], { turnSeconds: 5 });
  await late.others[0].play('offer', { coins: 1 });
  await says(page, 'You and Cy ran out of time, which ended the game.');

  await pluginTable(page, 'CORNERS', ['Bob']);
  expect(await moves(page).getByRole('button').allInnerTexts()).toEqual(['Pass turn']);
  await expectInView(page, moves(page));
  expect(await page.getByRole('grid').locator('[aria-disabled=false]').count()).toBe(4);
});

it('plays and replays Nim on its own screen', async ({ visit }) => {
  const page = await annAt(visit);
  const { others } = await pluginTable(page, 'NIM', ['Bob']);
  await press(page, 'Take 7 from row 3');
  await sees(page, 'Bob’s turn');
  await others[0].play('take', { row: 2, count: 5 });
  await press(page, 'Take 3 from row 1');
  await sees(page, 'You won');
  await follow(page, 'Replay');
  await press(page, 'Next move');
  await sees(page, 'Move 1 of 3');
  expect(await page.locator('.nim-row :disabled').count()).toBe(8);
});

it('follows a plug-in that is edited, broken, removed and put back', async ({ visit }) => {
  const folder = scratchFolder();
  const [game, screen] = ['nim.ts', 'nim-screen.js'].map((name) => {
    copyFileSync(`docs/examples/games/${name}`, join(folder, name));
    return join(folder, name);
  });
  const edit = (file, from, to) =>
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  const start = (port, ...flags) =>
    wardroom(['serve', '--port', port, '--database', join(folder, 'games.db'), ...flags]);
  let server = start('0', '--game', game);
  const url = await server.url();
  async function restart(...flags) {
    await server.stop('SIGTERM');
    await (server = start(new URL(url).port, ...flags)).url();
  }
  const page = await named(await visit(url), 'Ann');
  await pluginTable(page, 'NIM', ['Bob'], { turnSeconds: 600 });
  const home = await visit(`${url}/play/nim`);
  await sees(home, 'Nim');

  edit(game, "'Nim'", "'Matches'");
  edit(screen, 'view.rows.map', 'view.piles.map');
  await restart('--game', game);
  await sees(home, 'Matches');
  await moves(page).waitFor();
  expect(await page.getByRole('alert').innerText()).toMatch(/own screen failed.*'map'/);

  await restart();
  await page.getByText('runs without the game NIM').waitFor();
  await sees(home, 'No such game');
  await follow(home, 'Menu');
  await sees(home, 'Open tables');

  edit(screen, 'view.piles.map', 'view.rows.map');
  await restart('--game', game);
  await press(page, 'Take 7 from row 3');
  await sees(page, 'Bob’s turn');

  await page.route(/nim\.js/, (route) => route.abort());
  await page.reload();
  await page.getByText('own screen failed').waitFor();
});

it('plays a built-in game while the list of plug-ins does not come', async ({ visit }) => {
  const page = await annAt(visit);
  await page.routeWebSocket(/graphql/, (client) => {
    const server = client.connectToServer();
    client.onMessage((text) => text.includes('onlyPlugins') || server.send(text));
  });
  await page.reload();
  await follow(page, /^Ludo/);
  expect(await page.getByRole('navigation').getByRole('link').count()).toBe(5);
  await press(page, 'Easy');
  await sees(page, 'Your turn');
  await page.goto(new URL('/play/nim', page.url()).href);
  await page.getByText('Loading…').waitFor();
});
