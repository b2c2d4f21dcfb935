import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import {
  banner,
  cellsOf,
  choose,
  follow,
  mine,
  named,
  PHONE,
  press,
  sees,
  square,
  theirs,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { notices, table } from './arsenal-table.ts';

const guns = (page) =>
  page.getByRole('group', { name: 'Firing ship' }).locator('label').allInnerTexts();

const place = async (page, ...cells) => {
  for (const cell of cells) await square(mine(page), cell).click();
};

it('is played to its end, from the shop to the unlock that the win brings', async ({ visit }) => {
  const { page, bob, gameId, bobMisses } = await table(visit);
  await place(page, 'A1', 'C1', 'E2');
  await press(page, 'Buy 3-coin Big');
  expect(
    await page.getByRole('button', { name: /^Buy/, disabled: false }).allInnerTexts(),
  ).toHaveLength(1);
  await press(page, 'Sell Big');
  await press(page, 'Buy 2-coin Medium');
  await place(page, 'A5');
  await page.getByText('2 coins left, room for 2').waitFor();
  await press(page, 'Ready');

  await sees(page, 'Your turn');
  expect(await page.getByRole('radio', { name: /Atomic/ }).isDisabled()).toBe(true);
  await square(theirs(page), 'H5').hover();
  expect([
    await page.locator('.pattern > rect').count(),
    await page.locator('.caption').textContent(),
  ]).toEqual([3, '1,900 a hit']);
  await choose(page, 'Theme', 'Night');
  await square(theirs(page), 'H5').hover();
  expect([
    await page.locator('.night').count(),
    await page.locator('.caption').textContent(),
  ]).toEqual([1, '1,000–1,300 a hit']);
  await page.getByText('Day until you fire').waitFor();
  await choose(page, 'Theme', 'Day');

  await square(theirs(page), 'H5').click();
  await sees(page, 'Second chance');
  expect(await page.getByRole('radio', { name: /×/, disabled: false }).count()).toBe(1);
  await square(theirs(page), 'A2').click();
  await notices(page)
    .getByText(/You sank the Small at A1 for 1,000, leaving [\d,]+ points/)
    .waitFor();
  await bobMisses();
  await choose(page, 'Firing ship', /Small/);
  await square(theirs(page), 'C1').click();
  await theirs(page).getByLabel('C2, ship').waitFor();
  await bobMisses();
  await square(theirs(page), 'C2').click();
  await bobMisses();
  await choose(page, 'Firing ship', /Big/);
  await square(theirs(page), 'E2').click();

  await sees(page, 'You won');
  await banner(page).getByText('This win unlocked the atomic weapon').waitFor();
  await page.getByText('You have unlocked the atomic weapon. 2 more wins unlock').waitFor();
  expect(await notices(page).getByRole('listitem').first().innerText()).toMatch(/leaving 0 points/);

  await bob.rematch({ gameId });
  await press(page, 'Accept rematch');
  await page.getByText('so you play without the atomic weapon here').waitFor();
});

it('turns the L, drops a ship without ammo, flies a flag and accepts level 2', async ({
  visit,
}) => {
  const { page, bob, gameId, bobMisses } = await table(visit, { sandbox: true });
  await place(page, 'A1', 'C1', 'E2');
  await press(page, 'Buy 4-coin L');
  await page.keyboard.press('r');
  await place(page, 'C7');
  expect(await cellsOf(mine(page), 'L')).toEqual(['B7', 'B8', 'C7', 'D7']);
  await press(page, 'Ready');

  await sees(page, 'Your turn');
  await theirs(page).getByLabel('E3, ship').waitFor();
  await choose(page, 'Weapon', /Atomic/);
  await square(theirs(page), 'I9').hover();
  expect(await page.locator('.pattern > rect').count()).toBe(9);
  await choose(page, 'Weapon', 'Missile');
  const ammo = Number((await guns(page)).find((gun) => gun.startsWith('Big')).split('×')[1]);
  for (const row of 'ABCDEFGHIJ'.slice(0, ammo)) {
    await square(theirs(page), `${row}6`).click();
    await sees(page, 'Second chance');
    await square(theirs(page), `${row}9`).click();
    await bobMisses();
  }
  expect((await guns(page)).map((gun) => gun.split(/\s/)[0])).toEqual(['Small', 'Medium', 'L']);

  await page.getByLabel('Flag color').fill('#00aa55');
  await press(page, 'Raise the flag of ship 2, Medium');
  await page.locator(`.flag [fill='#00aa55']`).waitFor();
  await press(page, 'Lower the flag of ship 2, Medium');
  await page.locator('.flag').waitFor({ state: 'detached' });

  for (const name of ['Offer level 2', 'Offer it', 'Withdraw the offer']) await press(page, name);
  await notices(page).getByText('You withdrew the offer of level 2.').waitFor();
  await bob.resetGame({ gameId });
  for (const name of ['Level 2 is offered', 'Decline']) await press(page, name);
  await notices(page).getByText('You declined level 2.').waitFor();
  await bob.resetGame({ gameId });
  for (const name of ['Level 2 is offered', 'Accept']) await press(page, name);
  await sees(page, 'Level 2: place again');
  await press(page, 'Random');
  await expect.poll(() => cellsOf(mine(page), 'L')).toHaveLength(4);
  expect(await page.getByRole('region', { name: 'Shop' }).count()).toBe(0);
});

it('on a phone begins at the banner, and keeps the board still for a second chance', async ({
  visit,
}) => {
  const { page } = await table(visit, { device: PHONE });
  for (const ship of ['ships', '1-coin Small', '3-coin Big']) await press(page, `Buy ${ship}`);
  await press(page, 'Done');
  await press(page, 'Random');
  await press(page, 'Ready');
  await sees(page, 'Your turn');
  await expect.poll(() => page.evaluate('scrollY')).toBe(0);
  const before = await theirs(page).boundingBox();
  for (const cell of ['A8', 'A8']) await square(theirs(page), cell).tap();
  await sees(page, 'Second chance');
  expect(await theirs(page).boundingBox()).toEqual(before);
});

it('says that a table is a sandbox before anyone sits, by code and in the lobby', async ({
  visit,
}) => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  const { id, code } = (await ann.createGame({ mode: 'ARSENAL', arsenal: { sandbox: true } })).game;
  const page = await named(await visit(`${url}/arsenal`), 'Bob');
  await page.getByRole('link', { name: /Arsenal, sandbox/ }).waitFor();
  await follow(page, 'Play with a code');
  await page.getByLabel('Code').fill(code);
  await press(page, 'Join');
  await page.getByRole('note').getByText('Sandbox.').waitFor();
  expect((await ann.game(id)).players).toHaveLength(1);
  await press(page, 'Take a seat');
  await sees(page, 'Place your fleet');
  expect(await page.getByRole('note').count()).toBe(1);
});
