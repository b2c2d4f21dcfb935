import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { botAccount, guest } from '../../rig/operations.ts';
import {
  againstProgram,
  asProgram,
  banner,
  fire,
  named,
  originOf,
  pluginTable,
  press,
  sees,
  square,
  theirs,
} from '../../rig/pages.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';
import { loseAfterAShot, servePlugins } from '../../rig/tour.ts';
import { enteredGuest, registeredHost } from '../../rig/tournament-tour.ts';
import { entrant } from '../../rig/entrant.ts';
import { DUTCH_FLEET, ships } from '../../rig/variants.ts';
import { fitting } from './fit.ts';

const TOUCH = { hasTouch: true };

/** Ann, at the page, and programs with these names have started a game with a long clock. */
async function table(visit, terms, names = ['Alexandra'], hooks = {}) {
  const { url } = await serve({}, hooks);
  const page = await named(await visit(url, TOUCH), 'Ann');
  const ann = await asProgram(page);
  const { id: gameId } = (await ann.createGame({ turnSeconds: 600, ...terms })).game;
  const others = await Promise.all(names.map((name) => guest(url, name)));
  for (const other of others) await other.joinGame({ gameId });
  await page.goto(`${url}/games/${gameId}`);
  return { page, ann, other: others[0], gameId, ...(await fitting(page)) };
}

it('fits Battleship, for a player and a spectator', async ({ visit }) => {
  const { page, bob, gameId } = await againstProgram(await visit((await serve()).url, TOUCH));
  const { check, found } = await fitting(page);
  await fire(page, 'A1');
  await bob.fire({ gameId, target: 'E1' });
  await sees(page, 'Your turn');
  await check('battleship');

  const spectator = await visit(page.url());
  await spectator.getByText('you only watch').waitFor();
  const watched = await fitting(spectator);
  await watched.check('watching');
  expect([...found, ...watched.found]).toEqual([]);
});

it('fits each phase of Zeeslag', async ({ visit }) => {
  const terms = { mode: 'ZEESLAG', zeeslag: { startingTorpedoes: 2 } };
  const { page, ann, other, gameId, check, found } = await table(visit, terms);
  await sees(page, 'Place your fleet');
  await check('zeeslag-placing');
  await press(page, 'Lay 2 mines');
  await check('zeeslag-mines');
  const layout = { gameId, ships: DUTCH_FLEET, mines: ['J1', 'A10'] };
  await ann.placeShips(layout);
  const { game } = await other.placeShips(layout);
  if (game.playerTurn.seat === 2) await other.fire({ gameId, target: 'J5' });
  await ann.fire({ gameId, target: 'B9' });
  await other.fireTorpedo({ gameId, through: 'A1', direction: 'RIGHT' });
  await banner(page).getByText('with a torpedo').waitFor();
  await check('zeeslag');
  await page.getByRole('button', { name: /^Torpedo/ }).click();
  await square(theirs(page), 'C1').click();
  await check('zeeslag-torpedo');
  expect(found).toEqual([]);
});

it('fits each phase of Arsenal, with the most ships, two sinkings and an offer', async ({
  visit,
}) => {
  const { page, ann, other, gameId, check, found } = await table(visit, { mode: 'ARSENAL' });
  const fleet = ships(
    'Small A1',
    'Small A2',
    'Small A5',
    'Small A7',
    'Medium C1 C2',
    'Big E1 E2 E3',
  );
  await ann.placeShips({ gameId, ships: fleet, ready: false });
  await page.getByLabel('placed').nth(5).waitFor();
  await check('arsenal-placing');
  for (const each of [ann, other]) await each.placeShips({ gameId, ships: fleet });
  await sees(page, 'Your turn');
  await check('arsenal-opening');
  await ann.fire({ gameId, target: 'C2', ship: 6 });
  await other.fire({ gameId, target: 'A2', ship: 6 });
  await other.resetGame({ gameId });
  await banner(page).getByText('Level 2 is offered').waitFor();
  await banner(page).getByText('sank the Small and the Small').waitFor();
  await check('arsenal');
  expect(found).toEqual([]);
});

it('fits Ludo for four', async ({ visit }) => {
  const names = ['Alexandra', 'Bob', 'W'.repeat(32)];
  const { page, check, found } = await table(visit, { mode: 'LUDO' }, names);
  await sees(page, 'Your turn');
  await check('ludo-roll');
  await press(page, 'Roll the die');
  await sees(page, 'You rolled');
  await check('ludo-move');
  expect(found).toEqual([]);
});

it('fits Territory, during a life and between two', async ({ visit }) => {
  const time = new StillTime(Date.now());
  const terms = { mode: 'TERRITORY', turnSeconds: null };
  const { page, check, found } = await table(visit, terms, ['Alexandra'], { time });
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  await check('territory');
  while (!(await page.getByText('Next life in').isVisible())) {
    await time.pass(250);
    await page.waitForTimeout(100);
  }
  await check('territory-out');
  expect(found).toEqual([]);
});

it('fits each kind of plug-in screen', async ({ visit }) => {
  const page = await named(await visit((await servePlugins()).url, TOUCH), 'Ann');
  const { check, found } = await fitting(page);
  for (const [mode, shown, names] of [
    ['CONNECT_FOUR', '.plugin-grid', ['Bob']],
    ['CORNERS', '.plugin-moves', ['Bob']],
    ['LIARS_DICE', '.plugin-moves', ['Bob', 'Cy', 'Di']],
    ['NIM', '.nim-row', ['Bob']],
  ]) {
    await pluginTable(page, mode, names, { turnSeconds: 600 });
    await page.locator(shown).first().waitFor();
    await check(mode.toLowerCase());
  }
  expect(found).toEqual([]);
});

it("fits a tournament's game", async ({ visit }) => {
  const { url } = await serve();
  const host = await registeredHost(url);
  const terms = { name: 'The Winter Cup', mode: 'ARSENAL', format: 'KNOCKOUT' };
  const { id: tournamentId, code } = await host.createTournament(terms);
  const page = await named(await visit(url, TOUCH), 'Ann');
  const ann = entrant(await asProgram(page));
  await ann.joinTournament({ code });
  const bob = await enteredGuest(url, code, 'Bob');
  const [{ gameId }] = (await host.startTournament({ tournamentId })).currentPairings;
  await sees(page, 'Place your fleet');
  await page.getByText('The Winter Cup').waitFor();
  const { check, found } = await fitting(page);
  await check('tournament-placing');
  for (const each of [ann, bob]) await each.placeShips({ gameId, random: true });
  await sees(page, 'turn');
  await check('tournament');
  expect(found).toEqual([]);
});

it('cuts no heading, name or button on the home page and the leaderboard', async ({ visit }) => {
  const { url } = await serve();
  await loseAfterAShot(await botAccount(url, 'Kraken'), 'EASY');
  const page = await visit(url, TOUCH);
  const { check, found } = await fitting(page);
  for (const [name, path] of Object.entries({ home: '/', leaderboard: '/leaderboards' })) {
    await page.goto(originOf(page) + path);
    await page.getByRole('table').getByText('EasyBot').waitFor();
    await check(name);
  }
  expect(found).toEqual([]);
});
