import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { FLEET, FLEET_CELLS, WATER } from '../../rig/fleets.ts';
import { guest } from '../../rig/operations.ts';
import {
  againstComputer,
  banner,
  fire,
  follow,
  headline,
  labels,
  leave,
  mine,
  named,
  pageWidth,
  PHONE,
  placeByHand,
  press,
  quickPlay,
  sees,
  square,
  theirs,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

it(
  'two browsers play a whole game from a link, and then a rematch',
  { timeout: 120_000 },
  async ({ visit }) => {
    const { url } = await serve();
    const ann = await named(await visit(url), 'Ann');
    await follow(ann, 'Start a game');
    await press(ann, 'Open the table');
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
      if (cell === 'A5') await banner(bob).getByText('Ann sank the Carrier at A5.').waitFor();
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
  for (const page of players) await quickPlay(page);
  for (const page of players) {
    await placeByHand(page);
    await press(page, 'Ready');
  }
  await eve.getByRole('link', { name: /vs.*Watch/ }).click();
  await sees(eve, /turn/);
  expect(await eve.locator('.sea .ship').count()).toBe(0);

  await leave(players[0]);
  await sees(eve, 'Bob won');
  await players[1].getByText('Ann resigned.').waitFor();
  expect(await eve.locator('.sea .ship').count()).toBe(10);
});

it('a table that needs a code is unlisted, and its code and link are copied', async ({ visit }) => {
  const { url } = await serve();
  const permissions = ['clipboard-read', 'clipboard-write'];
  const ann = await named(await visit(`${url}/battleship/new`, { permissions }), 'Ann');
  await ann.getByLabel('Needs a code').check();
  await ann.getByRole('slider', { name: 'Time for a turn' }).press('ArrowRight');
  await press(ann, 'Open the table');
  const copied = async (button) => {
    await press(ann, button);
    return ann.evaluate('navigator.clipboard.readText()');
  };
  const code = await copied('Copy code');
  expect(await copied('Copy link')).toBe(`${url}/join/${code}`);

  const bob = await visit(url);
  await bob.getByText('is open right now').waitFor();
  await follow(bob, 'Play with a code');
  await bob.getByLabel('Code').fill('333 333');
  await press(bob, 'Join');
  await sees(bob, 'No such code');
  await bob.getByLabel('Code').fill(code.toLowerCase().replace(/^.../, '$&-'));
  await press(bob, 'Join');
  await bob.getByText('2 minutes a turn.').waitFor();
  await press(bob, 'Take a seat');
  for (const page of [ann, bob]) await sees(page, 'Place your fleet');
});

it("each settings page starts at the server's usual time for a turn", async ({ visit }) => {
  const { url } = await serve();
  const page = await visit(url);
  for (const mode of ['battleship', 'zeeslag', 'arsenal', 'ludo']) {
    await page.goto(`${url}/${mode}/new`);
    const usual = await page.getByLabel('Time for a turn').getAttribute('aria-valuetext');
    await press(page, 'Open the table');
    expect(await page.getByText('a turn.').innerText()).toContain(`${usual} a turn.`);
  }
});

it('a waiting table takes a bot, or is left', async ({ visit }) => {
  const page = await visit(`${(await serve()).url}/zeeslag/new`);
  await press(page, 'Open the table');
  await press(page, 'Leave');
  await page.getByText('is open right now').waitFor();
  expect(await headline(page)).toBe('Zeeslag');
  await follow(page, 'Start a game');
  await press(page, 'Open the table');
  await page.getByRole('group', { name: 'Add a bot' }).getByText('Hard').click();
  await sees(page, 'Place your fleet');
});

it('Escape opens a menu in which the clock runs on, and closes it again', async ({ visit }) => {
  const page = await againstComputer(await visit((await serve()).url));
  const menu = page.getByRole('dialog', { name: 'Menu' });
  const clock = () => menu.getByText('The clock runs on.').innerText();
  await square(theirs(page), 'C3').focus();
  await page.keyboard.press('Escape');
  await expect.poll(clock).not.toBe(await clock());
  await page.keyboard.press('Escape');
  await menu.waitFor({ state: 'detached' });
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('C3, not fired at');

  await page.keyboard.press('Escape');
  await press(page, 'Resume');
  await fire(page, 'C3');
  await page.keyboard.press('Escape');
  await press(page, 'Leave');
  await sees(page, 'You lost');
  expect(await banner(page).innerText()).toMatch(
    /You resigned\. The game was unrated\.\s+Rematch\s+Replay\s+Menu/,
  );
});

it('on a phone, the boards stay put from turn to turn, whatever the names', async ({ visit }) => {
  const { url } = await serve();
  const page = await named(await visit(url, { viewport: { width: 360, height: 740 } }), 'Ann');
  const other = await guest(url, 'عبد الرحمن بن محمد الفاتح WWW 12');
  const { id: gameId } = (await other.quickPlay({ mode: 'BATTLESHIP' })).game;
  await quickPlay(page);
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

it('an invitation follows its table as the seats are taken, and then offers to watch', async ({
  visit,
}) => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  const { id: gameId, code } = (await ann.createGame({ mode: 'LUDO' })).game;
  const page = await visit(`${url}/join/${code}`);
  const colors = () => page.getByRole('button', { name: /^Play/ }).allInnerTexts();
  await expect.poll(colors).toHaveLength(3);
  await ann.addHouseBot({ gameId, level: 'EASY', seat: 2 });
  await expect.poll(colors).toEqual(['Play green', 'Play yellow']);
  await ann.startGame({ gameId });
  await sees(page, 'This table is full');
  await follow(page, 'Watch');
  await sees(page, 'Ann’s turn');
});

it('a phone on its side shows the whole board of each turn-based game', async ({ visit }) => {
  const { url } = await serve();
  const page = await visit(url, { ...PHONE, viewport: { width: 740, height: 360 } });
  for (const mode of ['battleship', 'zeeslag', 'arsenal', 'ludo']) {
    await page.goto(`${url}/${mode}`);
    await press(page, 'Easy');
    if (mode !== 'ludo') for (const name of ['Random', 'Ready']) await press(page, name);
    await sees(page, 'Your turn');
    const { y, height } = await page.locator('.sea, .ludo-board').first().boundingBox();
    expect([mode, y >= 0, y + height <= 360, height > 240, await pageWidth(page)]).toEqual([
      mode,
      true,
      true,
      true,
      740,
    ]);
  }
});
