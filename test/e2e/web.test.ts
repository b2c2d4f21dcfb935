import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { it } from '../rig/browser.ts';
import { FLEET, FLEET_CELLS, WATER } from '../rig/fleets.ts';
import { guest } from '../rig/operations.ts';
import { headline, labels, mine, named, press, sees, square, theirs } from '../rig/pages.ts';
import { serve, serveProcess } from '../rig/server.ts';

/** Lays FLEET, each ship by its middle. */
async function placeByHand(page) {
  for (const cell of ['A3', 'B2', 'C2', 'D2', 'E1']) await square(mine(page), cell).click();
}

async function fire(page, cell) {
  await sees(page, 'Your turn');
  await square(theirs(page), cell).click();
  await theirs(page).getByLabel(`${cell}, not fired at`).waitFor({ state: 'detached' });
}

async function againstComputer(page) {
  await press(await named(page, 'Ann'), 'Easy');
  await placeByHand(page);
  await press(page, 'Ready');
  await sees(page, 'Your turn');
  return page;
}

it(
  'two browsers play a whole game from a link, and then a rematch',
  { timeout: 120_000 },
  async ({ visit }) => {
    const { url } = await serve();
    const ann = await named(await visit(url), 'Ann');
    await press(ann, 'Invite a friend');
    const link = await ann.getByLabel('Invitation link').inputValue();
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
    const bob = await named(await visit(link, phone), '<img src=x> Bob');
    for (const page of [ann, bob]) {
      await placeByHand(page);
      await press(page, 'Ready');
    }

    await sees(ann, /turn/);
    const annIsFirst = (await headline(ann)) === 'Your turn';
    for (const [index, cell] of FLEET_CELLS.entries()) {
      if (index > 0 || !annIsFirst) await fire(bob, WATER[index]);
      await fire(ann, cell);
      if (cell === 'A5') await bob.getByText('Ann sank the Carrier at A5.').waitFor();
    }
    await sees(ann, 'You won');
    await sees(bob, 'You lost');
    await sees(ann, '<img src=x> Bob’s waters');
    expect(await labels(mine(bob))).toEqual(
      expect.arrayContaining(FLEET_CELLS.map((cell) => `${cell}, sunk`)),
    );
    expect(await bob.evaluate('document.documentElement.scrollWidth')).toBe(360);

    await press(bob, 'Rematch');
    await press(ann, 'Accept rematch');
    for (const page of [ann, bob]) await sees(page, 'Place your fleet');
    expect(ann.url()).toBe(bob.url());
  },
);

it('quick play pairs two, a third watches without seeing a ship, and one resigns', async ({
  visit,
}) => {
  const { url } = await serve();
  const eve = await visit(url);
  const players = [await named(await visit(url), 'Ann'), await named(await visit(url), 'Bob')];
  for (const page of players) await press(page, 'Quick play');
  for (const page of players) {
    await placeByHand(page);
    await press(page, 'Ready');
  }
  await eve.getByRole('link', { name: /vs.*Watch/ }).click();
  await sees(eve, /turn/);
  expect(await eve.locator('.sea .ship').count()).toBe(0);

  await press(players[0], 'Resign');
  await press(players[0], 'Yes, resign');
  await sees(eve, 'Bob won');
  await players[1].getByText('Ann resigned.').waitFor();
  expect(await eve.locator('.sea .ship').count()).toBe(10);
});

it('a code is joined as typed, and a wrong one is explained', async ({ visit }) => {
  const { url } = await serve();
  const [ann, bob] = [await named(await visit(url), 'Ann'), await named(await visit(url), 'Bob')];
  await press(ann, 'Invite a friend');
  const code = await ann.locator('.code').innerText();
  await bob.getByLabel('Code').fill('333 333');
  await press(bob, 'Join');
  expect(await bob.getByRole('alert').innerText()).toContain('No table has the code "333 333"');
  await bob.getByLabel('Code').fill(code.toLowerCase().replace(/^.../, '$&-'));
  await press(bob, 'Join');
  await sees(ann, 'Place your fleet');
  await bob.goto(`${url}/games/unknown`);
  await sees(bob, 'No such game');
});

it('ships are turned, moved, kept off each other and drawn at random', async ({ visit }) => {
  const page = await named(await visit((await serve()).url), 'Ann');
  const cellsOf = async (name) =>
    (await labels(mine(page)))
      .filter((label) => label.endsWith(name))
      .map((label) => label.split(',')[0]);
  await press(page, 'Medium');
  await sees(page, 'Place your fleet');
  await page.keyboard.press('r');
  await square(mine(page), 'A10').click();
  expect(await cellsOf('Carrier')).toEqual(['A10', 'B10', 'C10', 'D10', 'E10']);
  await square(mine(page), 'F10').click();
  await page.getByText('The Battleship would overlap the Carrier there.').waitFor();
  await square(mine(page), 'C10').click();
  await page.keyboard.press('r');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  expect(await cellsOf('Carrier')).toEqual(['D6', 'D7', 'D8', 'D9', 'D10']);

  await press(page, 'Random');
  await expect.poll(() => cellsOf('water')).toHaveLength(83);
  const draft = await labels(mine(page));
  await page.reload();
  await sees(page, 'Place your fleet');
  expect(await labels(mine(page))).toEqual(draft);
  await press(page, 'Clear');
  expect(await cellsOf('water')).toHaveLength(100);
});

it('a reload returns to the game, as does the home page', async ({ visit }) => {
  const { url } = await serve();
  const page = await againstComputer(await visit(url));
  await fire(page, 'E5');
  await sees(page, 'Your turn');
  const boards = async () => [await labels(mine(page)), await labels(theirs(page))];
  const before = await boards();
  await page.reload();
  await sees(page, 'Your turn');
  expect(await boards()).toEqual(before);
  await page.goto(url);
  await page.getByRole('link', { name: /EasyBot.*Your turn/ }).click();
  await sees(page, 'Your turn');
  expect(await boards()).toEqual(before);
});

it('a shot fired while the server is down lands once it is back', async ({ visit }) => {
  const server = await serveProcess();
  const page = await againstComputer(await visit(server.url));
  await fire(page, 'A1');
  await sees(page, 'Your turn');
  await server.stop('SIGKILL');
  await page.getByText('The connection is lost').waitFor();
  await square(theirs(page), 'B2').dblclick();
  await server.start();

  await page.getByText(/You (missed|hit a ship) at B2\. EasyBot/).waitFor();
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

it('a token that the server no longer knows leads back to picking a name', async ({ visit }) => {
  const server = await serveProcess();
  const page = await named(await visit(server.url), 'Ann');
  await sees(page, 'Play the computer');
  await server.stop('SIGTERM');
  rmSync(server.database);
  await server.start();
  await named(page, 'Bea');
  expect(await page.locator('.me').innerText()).toBe('Bea');
});

it('on a phone, the boards stay put from turn to turn, whatever the names', async ({ visit }) => {
  const { url } = await serve();
  const page = await named(await visit(url, { viewport: { width: 360, height: 740 } }), 'Ann');
  const other = await guest(url, 'عبد الرحمن بن محمد الفاتح WWW 12');
  const { id: gameId } = (await other.quickPlay({ mode: 'BATTLESHIP' })).game;
  await press(page, 'Quick play');
  await placeByHand(page);
  await press(page, 'Ready');
  await other.placeShips({ gameId, ships: FLEET });
  await sees(page, /turn/);
  const places = new Set();
  for (const target of ['B1', 'B2', 'B3', 'B4', 'J1']) {
    if ((await other.game(gameId)).playerTurn.seat === 1) await other.fire({ gameId, target });
    await sees(page, 'Your turn');
    places.add(JSON.stringify(await theirs(page).boundingBox()));
    await fire(page, target);
    places.add(JSON.stringify(await theirs(page).boundingBox()));
  }
  expect(places.size).toBe(1);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});
