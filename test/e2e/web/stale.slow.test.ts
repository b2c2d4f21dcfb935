import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import {
  againstProgram,
  asProgram,
  banner,
  fire,
  follow,
  headline,
  named,
  originOf,
  PHONE,
  press,
  quickPlay,
  region,
  sees,
  square,
  theirs,
} from '../../rig/pages.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';
import { ARSENAL_FLEET } from '../../rig/variants.ts';
import { cutOff, proxySocket } from './socket-proxy.ts';

/** Ann, at the page, is first to act against Bob, and the server's clock moves only by `time.pass`. */
async function stillTable(visit, terms, device) {
  const time = new StillTime();
  const { url, services } = await serve({}, { time });
  time.settle = () => services.runtime.idle();
  const page = await named(await visit(url, device), 'Ann');
  const [ann, bob] = [await asProgram(page), await guest(url, 'Bob')];
  const { id: gameId } = (await ann.createGame({ turnSeconds: 5, ...terms })).game;
  await bob.joinGame({ gameId });
  if (terms.mode === 'ARSENAL') {
    for (const each of [ann, bob]) await each.placeShips({ gameId, ships: ARSENAL_FLEET });
  }
  await page.goto(`${url}/games/${gameId}`);
  await sees(page, 'Your turn');
  return { page, time, ann, bob, gameId };
}

const ARSENAL = { mode: 'ARSENAL' };
const alerts = (page) => page.getByRole('alert').allInnerTexts();

it('drops a second chance that was fired offline, once it is the next turn', async ({ visit }) => {
  const { page, time, bob, gameId } = await stillTable(visit, ARSENAL);
  const proxy = await proxySocket(page);
  await fire(page, 'J2');
  await sees(page, 'Second chance');
  const reconnect = await cutOff(page, proxy);
  await square(theirs(page), 'H5').click();
  await time.pass(5000);
  const { version } = (await bob.fire({ gameId, target: 'E1' })).game;
  await reconnect();

  await banner(page).getByText('You let the second chance go.').waitFor();
  await page.locator('.pending').waitFor({ state: 'detached' });
  expect(proxy.variablesOf('Fire')).toHaveLength(2);
  expect((await bob.game(gameId)).version).toBe(version);
  expect([await headline(page), await alerts(page)]).toEqual(['Your turn', []]);
});

it('drops a roll that was made offline, once it is the next turn', async ({ visit }) => {
  const { page, time, bob, gameId } = await stillTable(visit, { mode: 'LUDO', ludo: { seats: 2 } });
  await region(page, 'Fair dice')
    .getByText((await bob.game(gameId)).fairness.commitment)
    .waitFor();
  const proxy = await proxySocket(page);
  const reconnect = await cutOff(page, proxy);
  await press(page, 'Roll the die');
  await time.pass(10_000);
  const { version } = await bob.game(gameId);
  await reconnect();

  await banner(page).getByText('Bob ran out of time.').waitFor();
  await expect.poll(() => proxy.variablesOf('RollDice')).toHaveLength(1);
  await press(page, 'Roll the die');
  await sees(page, 'You rolled');
  expect([(await bob.game(gameId)).version, await alerts(page)]).toEqual([version + 1, []]);
});

it('takes a refusal away when the turn changes', async ({ visit }) => {
  const { page, time } = await stillTable(visit, ARSENAL);
  const proxy = await proxySocket(page);
  proxy.alters = (text) => text.replace('"target":"J2"', '"target":"Z2"');
  await square(theirs(page), 'J2').click();
  await page.getByRole('alert').waitFor();
  await time.pass(5000);
  await sees(page, 'Bob’s turn');
  expect(await alerts(page)).toEqual([]);
});

it('refuses Quick play and Quit at once while offline, and does neither later', async ({
  visit,
}) => {
  const { page, ann, gameId } = await againstProgram(await visit((await serve()).url));
  const proxy = await proxySocket(page);
  await follow(page, 'Wardroom');
  const reconnect = await cutOff(page, proxy);
  await quickPlay(page);
  await page.getByText('could not be reached').waitFor();
  for (const name of ['Quit', 'Quit anyway']) await press(page, name);
  await sees(page, 'You are still signed in');
  await press(page, 'Close');
  await reconnect();
  await page.getByRole('link', { name: /Bob.*Your turn/ }).waitFor();
  const sent = ['QuickPlay', 'LeaveGame', 'SignOut'].flatMap(proxy.variablesOf);
  expect([sent, (await ann.game(gameId)).status]).toEqual([[], 'STARTED']);

  for (const name of ['Quit', 'Quit anyway']) await press(page, name);
  await page.getByLabel('Your name').waitFor();
  expect((await (await guest(originOf(page), 'Cy')).game(gameId)).result.reason).toBe('RESIGNED');
});

it('shows the pattern where the mouse went during the opponent’s turn', async ({ visit }) => {
  const { page, bob, gameId } = await stillTable(visit, ARSENAL);
  await fire(page, 'E2');
  await sees(page, 'Bob’s turn');
  await square(theirs(page), 'H5').hover();
  await bob.fire({ gameId, target: 'A1' });
  const firstSquare = page.locator('.pattern > rect').first();
  expect([await firstSquare.getAttribute('x'), await firstSquare.getAttribute('y')]).toEqual([
    '3.05',
    '7.05',
  ]);
});

it('says that a second tap fires, why a turn passed, and that a third timeout loses', async ({
  visit,
}) => {
  const { page, time, bob, gameId } = await stillTable(visit, ARSENAL, PHONE);
  const says = (text) => banner(page).getByText(text).waitFor();
  await square(theirs(page), 'H5').tap();
  await says('Tap the same square again to fire.');
  await time.pass(5000);
  await says('You ran out of time, which costs a move.');
  await bob.fire({ gameId, target: 'E1', ship: 1 });
  await time.pass(5000);
  await bob.fire({ gameId, target: 'C1', ship: 1 });
  await says('A third timeout now loses the game.');
  await time.pass(5000);
  await says('You ran out of time three turns in a row.');
  expect(await headline(page)).toBe('You lost');
});

it('tells nothing of a shot until its missile has landed', async ({ visit }) => {
  const { page } = await stillTable(visit, ARSENAL, { reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await fire(page, 'J2');
  await page.locator('.missile').waitFor({ state: 'attached' });
  expect(await page.locator('.banner, .log').allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/missed|Second chance/),
  );
  await page.clock.runFor(500);
  await sees(page, 'Second chance');
});

it('tells a Ludo player who walked away from house bots that they lost', async ({ visit }) => {
  const time = new StillTime();
  const { url, services } = await serve({}, { time });
  time.settle = () => services.runtime.idle();
  const page = await named(await visit(`${url}/ludo`), 'Ann');
  const ann = await asProgram(page);
  const terms = { mode: 'LUDO', turnSeconds: 5, houseBots: ['EASY', 'EASY', 'EASY'] };
  const { id } = (await ann.createGame(terms)).game;
  while (!(await ann.game(id)).result) await time.pass(1000);
  await page.goto(`${url}/games/${id}`);
  await banner(page).getByText('Everyone but the house bots').waitFor();
  expect([await headline(page), (await ann.game(id)).result.winner]).toEqual(['You lost', null]);
  await follow(page, 'Ann');
  await page.getByText('Lost', { exact: true }).waitFor();
});
