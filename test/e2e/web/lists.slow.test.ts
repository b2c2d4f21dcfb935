import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { botsGame, guest, startedGame } from '../../rig/operations.ts';
import { asProgram, banner, follow, named, PHONE, press, region, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

it('shows more open tables on request', async ({ visit }) => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  for (let count = 0; count < 12; count++) await ann.createGame({ mode: 'BATTLESHIP' });
  const page = await visit(url);
  const tables = region(page, 'Open tables').getByRole('link');
  await expect.poll(() => tables.count()).toBe(10);
  await press(page, 'Show more');
  await expect.poll(() => tables.count()).toBe(12);
});

it('comes back from a replay to its place in a long list', async ({ visit }) => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  for (let count = 0; count < 30; count++) {
    const { game } = await ann.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] });
    await ann.leaveGame({ gameId: game.id });
  }
  const page = await visit(`${url}/finished`, PHONE);
  await press(page, 'Older games');
  const link = page.getByRole('link', { name: /Replay$/ }).nth(27);
  await link.scrollIntoViewIfNeeded();
  const before = await link.boundingBox();
  await link.click();
  await sees(page, 'Move 0');
  expect(await page.evaluate('scrollY')).toBe(0);
  await page.goBack();
  await expect.poll(() => link.boundingBox()).toEqual(before);
});

it('takes a link with words, a query or a full stop around it', async ({ visit }) => {
  const { url } = await serve();
  const { code } = (await (await guest(url, 'Ann')).createGame({ mode: 'LUDO' })).game;
  const page = await visit(`${url}/join/${code}.`);
  await sees(page, 'You are invited');
  for (const text of [`Come and play: ${url}/join/${code}?via=chat. See you!`, `${code}.`]) {
    await page.goto(`${url}/join`);
    await page.getByLabel('Code').fill(text);
    await press(page, 'Join');
    await sees(page, 'You are invited');
    expect(page.url()).toBe(`${url}/join/${code}`);
  }
});

it.for([
  ['BATTLESHIP', 'sank the whole fleet'],
  ['ZEESLAG', 'sank the whole fleet'],
  ['ARSENAL', /sank the whole fleet|last point|spent|ran out of/],
  ['LUDO', 'brought all four pieces home'],
])('ends a replay of %s with the reason', async ([mode, reason], { visit }) => {
  const { url } = await serve();
  const { id } = await botsGame(await guest(url, 'Ann'), mode);
  const page = await visit(`${url}/games/${id}/replay/9999`);
  await expect.poll(() => banner(page).innerText()).toMatch(reason);
});

it('tells whoever lost the race for the last seat that they only watch', async ({ visit }) => {
  const { url } = await serve();
  const { gameId } = await startedGame(url);
  const page = await visit(`${url}/games/${gameId}`);
  expect(await page.locator('.watching-note').innerText()).toContain('you only watch');
});

it("shows a bot's token in a new tab, and no longer once it is dead", async ({ visit }) => {
  const { url } = await serve();
  const first = await named(await visit(url), 'Ann');
  await follow(first, 'Your bots');
  await first.getByLabel('The bot’s name').fill('Kraken');
  await press(first, 'Make the bot');
  const token = await first.locator('.secret').innerText();
  const second = await first.context().newPage();
  await second.goto(first.url());
  expect(await second.locator('.secret').innerText()).toBe(token);

  await (await asProgram(second)).createBot({ username: 'Kraken' });
  await second.locator('.secret').waitFor({ state: 'detached' });
  expect(await second.content()).not.toContain(token);
  await second.goto(url);
  for (const name of ['Quit', 'Quit anyway']) await press(second, name);
  await expect.poll(() => second.evaluate('JSON.stringify(localStorage)')).not.toContain(token);
});
