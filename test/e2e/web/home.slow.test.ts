import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { httpClient } from '../../rig/clients.ts';
import { FLEET_CELLS, WATER } from '../../rig/fleets.ts';
import { guest, player } from '../../rig/operations.ts';
import {
  againstProgram,
  asProgram,
  follow,
  gameIdOf,
  named,
  PHONE,
  press,
  sees,
  theirs,
} from '../../rig/pages.ts';
import { serve, serveProcess } from '../../rig/server.ts';
import { ARSENAL_FLEET } from '../../rig/variants.ts';

const list = (page, name) => page.getByRole('region', { name });

async function enter(page, button, username, password) {
  await sees(page, button);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await press(page, button);
}

it('shows five games, each with its picture and how to play, and starts each with one click', async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await visit(url);
  const tiles = page.getByRole('navigation', { name: 'Games' });
  const guides = new Set();
  for (const title of ['Battleship', 'Zeeslag', 'Arsenal', 'Ludo', 'Territory']) {
    const tile = tiles.getByRole('link', { name: title });
    await tile.click();
    await sees(page, title);
    expect(await tile.locator('svg').isVisible()).toBe(true);
    guides.add(await page.getByRole('list', { name: 'How to play' }).innerText());
    await press(page, 'Medium');
    await page.getByRole('timer').first().waitFor();
    await page.goBack();
  }
  expect(guides.size).toBe(5);
  expect(await page.locator('.me').innerText()).toMatch(/^Guest \d{4}$/);
  await expect.poll(() => list(page, 'Your games').getByRole('link').count()).toBe(5);
});

it("marks one's own game, in the list and the title, whenever it is one's turn", async ({
  visit,
}) => {
  const { page, ann, bob, gameId } = await againstProgram(await visit((await serve()).url));
  await follow(page, 'Wardroom');
  const mark = async () => [
    await list(page, 'Your games').locator('.deed').innerText(),
    await page.title(),
  ];
  await expect.poll(mark).toEqual(['Your turn', 'Your turn · Battleship · Wardroom']);
  await ann.fire({ gameId, target: 'A1' });
  await expect.poll(mark).toEqual(['Resume', 'Battleship · Wardroom']);
  await bob.fire({ gameId, target: 'A1' });
  await follow(page, /Ann guest vs Bob.*Your turn/);
  await theirs(page).getByLabel('A1, hit').waitFor();
});

it('a guest registers, keeps their games, and finds them on another device', async ({ visit }) => {
  const { url } = await serve();
  const { page, ann, bob, gameId } = await againstProgram(await visit(url));
  for (const [index, target] of FLEET_CELLS.entries()) {
    if (index > 0) await bob.fire({ gameId, target: WATER[index] });
    await ann.fire({ gameId, target });
  }
  await page.locator('.me').click();
  await follow(page, 'Register');
  expect(await page.getByLabel('Username').inputValue()).toBe('Ann');
  await enter(page, 'Register', 'Anna', 'short');
  expect(await page.getByRole('alert').innerText()).toContain('8');
  await enter(page, 'Register', 'Anna', 'long enough');
  await sees(page, 'Play the computer');

  const phone = await visit(url, PHONE);
  await follow(phone, 'Sign in');
  await enter(phone, 'Sign in', 'Anna', 'not that one');
  await phone.getByRole('alert').waitFor();
  await enter(phone, 'Sign in', 'anna', 'long enough');
  await follow(phone, 'Anna');
  await list(phone, 'Unlocks').getByText('Your next win unlocks').waitFor();
  await follow(phone, /vs Bob.*Won/);
  await sees(phone, 'Move 0 of');
});

it('the profile shows older games on request, and what a win has unlocked', async ({ visit }) => {
  const { url } = await serve();
  const page = await named(await visit(url), 'Ann');
  const [ann, bob] = [await asProgram(page), await guest(url, 'Bob')];
  for (let game = 0; game < 21; game++) {
    const { id: gameId } = (await ann.createGame({ mode: 'BATTLESHIP' })).game;
    await bob.joinGame({ gameId });
    await ann.leaveGame({ gameId });
  }
  const { id: gameId } = (await ann.createGame({ mode: 'ARSENAL' })).game;
  await bob.joinGame({ gameId });
  for (const each of [ann, bob]) await each.placeShips({ gameId, ships: ARSENAL_FLEET });
  for (const [target, ship] of [
    ['A1', 1],
    ['C1', 3],
    ['E2', 3],
  ]) {
    await ann.fire({ gameId, target, ship });
    if (target !== 'E2')
      for (const row of 'HJ') await bob.fire({ gameId, target: row + { A1: 2, C1: 6 }[target] });
  }

  await page.goto(`${url}/profile`);
  const deeds = () => list(page, 'Past games').locator('.deed').allInnerTexts();
  await expect.poll(deeds).toEqual(['Won', ...Array(19).fill('Lost')]);
  await press(page, 'Older games');
  await expect.poll(deeds).toHaveLength(22);
  expect(await list(page, 'Unlocks').locator('.earned').innerText()).toMatch(/atomic weapon\s+✓/);
});

it('Quit asks a guest first, resigns their game, and ends the session on the server too', async ({
  visit,
}) => {
  const { url } = await serve();
  const { page, bob, gameId } = await againstProgram(await visit(url));
  await follow(page, 'Wardroom');
  const ann = httpClient(url, (await asProgram(page)).token);
  await press(page, 'Quit');
  await press(page, 'Stay');
  expect(await ann.ask('{ me { username } }')).toEqual({ username: 'Ann' });
  await press(page, 'Quit');
  await press(page, 'Quit anyway');
  await page.getByLabel('Your name').waitFor();
  await expect(ann.ask('{ me { username } }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect((await bob.game(gameId)).result).toEqual({ reason: 'RESIGNED', winner: { seat: 2 } });
  await follow(page, 'Credits');
  await sees(page, 'Credits');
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

it('signing in from an invitation leads back to it', async ({ visit }) => {
  const { url } = await serve();
  await player(httpClient(url)).register({ username: 'Ann', password: 'long enough' });
  const bob = await guest(url, 'Bob');
  const { game } = await bob.createGame({ mode: 'BATTLESHIP', isPrivate: true });
  const page = await visit(`${url}/join/${game.code}`);
  await sees(page, 'You are invited');
  await follow(page, 'Sign in');
  await enter(page, 'Sign in', 'Ann', 'long enough');
  await sees(page, 'Place your fleet');
  expect(gameIdOf(page)).toBe(game.id);
});
