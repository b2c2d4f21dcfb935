import { httpClient, socketClient } from './clients.ts';
import { FLEET } from './fleets.ts';
import { guest, player } from './operations.ts';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const follow = (page, name) => page.getByRole('link', { name }).first().click();
export const sees = (page, name) =>
  page.getByRole('heading').filter({ hasText: name }).first().waitFor();
export const headline = (page) => page.getByRole('heading', { level: 1 }).innerText();
export const banner = (page) => page.locator('.banner');
export const mine = (page) => page.getByRole('grid', { name: 'Your fleet' });
export const theirs = (page) => page.getByRole('grid', { name: /waters/ });
export const square = (grid, cell) => grid.locator(`[aria-label^="${cell},"]`);
export const labels = (grid) =>
  grid.locator('button').evaluateAll((all) => all.map((each) => each.ariaLabel));

/** The squares of a grid that hold this, as a screen reader would say it. */
export const cellsOf = async (grid, what) =>
  (await labels(grid))
    .filter((label) => label.endsWith(`, ${what}`))
    .map((label) => label.split(',')[0]);

export async function named(page, name) {
  const field = page.getByLabel('Your name');
  await field.fill(name);
  await page.keyboard.press('Enter');
  await field.waitFor({ state: 'detached' });
  return page;
}

export const PASSWORD = 'long enough';

/** A registered account, as a program. */
export async function member(url, username, connect = socketClient) {
  const { token, account } = await player(httpClient(url)).register({
    username,
    password: PASSWORD,
  });
  return { ...player(connect(url, token)), id: account.id };
}

/** Registers through the page, which must not have a name yet. */
export async function registered(page, username) {
  await page.goto(`${originOf(page)}/register`);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Register');
  await sees(page, 'Play the computer');
  return page;
}

export const region = (page, name) => page.getByRole('region', { name, exact: true });

export const choose = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('radio', { name }).check();

export const quickPlay = (page) => page.getByRole('button', { name: /^Quick play/ }).click();

export async function leave(page) {
  await press(page, 'Menu');
  await press(page, 'Leave');
}

export const gameIdOf = (page) => page.url().split('/').at(-1);

export const originOf = (page) => new URL(page.url()).origin;

/** A program that acts as the person at this page. */
export const asProgram = async (page) =>
  player(socketClient(originOf(page), await page.evaluate(`localStorage['wardroom.token']`)));

/** Lays FLEET, each ship by its middle. */
export async function placeByHand(page) {
  for (const cell of ['A3', 'B2', 'C2', 'D2', 'E1']) await square(mine(page), cell).click();
}

export async function fire(page, cell) {
  await sees(page, 'Your turn');
  await square(theirs(page), cell).click();
  await theirs(page).getByLabel(`${cell}, not fired at`).waitFor({ state: 'detached' });
}

/** From the home page to Ann's first shot at an easy bot. */
export async function againstComputer(page) {
  await press(await named(page, 'Ann'), 'Easy');
  await placeByHand(page);
  await press(page, 'Ready');
  await sees(page, 'Your turn');
  return page;
}

/** Ann, at the page, is to fire at a program. Both have placed FLEET. */
export async function againstProgram(page) {
  const ann = await asProgram(await named(page, 'Ann'));
  const bob = await guest(originOf(page), 'Bob');
  const { id: gameId } = (await ann.createGame({ mode: 'BATTLESHIP' })).game;
  await bob.joinGame({ gameId });
  await ann.placeShips({ gameId, ships: FLEET });
  const { game } = await bob.placeShips({ gameId, ships: FLEET });
  if (game.playerTurn.seat === 2) await bob.fire({ gameId, target: 'J10' });
  await page.goto(`${originOf(page)}/games/${gameId}`);
  await sees(page, 'Your turn');
  return { page, ann, bob, gameId };
}

/** A cell of a plug-in's grid, counted from 1. */
export const cell = (page, row, column) =>
  page.getByRole('button', { name: `Row ${row}, column ${column}:` });

/** Ann, at the page, has seat 1 of a plug-in's game. `others` are programs that `play` a move. */
export async function pluginTable(page, mode, names, terms) {
  const ann = await asProgram(page);
  const { id: gameId } = (await ann.createGame({ mode, seats: names.length + 1, ...terms })).game;
  const others = [];
  for (const name of names) {
    const other = await guest(originOf(page), name);
    await other.joinGame({ gameId });
    others.push({ ...other, play: (move, input) => other.ask(PLAY, { gameId, move, input }) });
  }
  await page.goto(`${originOf(page)}/games/${gameId}`);
  await sees(page, 'Your turn');
  return { ann, others, gameId };
}

const PLAY = `mutation ($gameId: ID!, $move: String!, $input: JSON) {
  play(input: { gameId: $gameId, move: $move, input: $input }) { __typename }
}`;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const pageWidth = (page) => page.evaluate('document.documentElement.scrollWidth');

/** Gives a function for what one finger does, which Playwright itself has only taps for. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** What a screen reader has been told. */
export const announced = (page) => page.getByRole('log').locator('p').allTextContents();

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}
