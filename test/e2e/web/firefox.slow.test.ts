import { expect } from 'vitest';
import { itInFirefox as it } from '../../rig/browser.ts';
import { HurriedTime } from '../../rig/hurried-time.ts';
import {
  asProgram,
  cell,
  cellsOf,
  fire,
  follow,
  gameIdOf,
  headline,
  leave,
  mine,
  named,
  placeByHand,
  pluginTable,
  press,
  sees,
  square,
  theirs,
} from '../../rig/pages.ts';
import { CONNECT_FOUR, gamesWith } from '../../rig/plugin-games.ts';
import { serve } from '../../rig/server.ts';
import { playOn } from '../../releases/samples.ts';
import { misfitsOn } from './fit.ts';
import { roundOf } from './territory-round.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };

async function againstEasyBot(visit, game) {
  const page = await named(await visit(`${(await serve()).url}/${game}`, LAPTOP), 'Ann');
  await press(page, 'Easy');
  return page;
}

/** A program makes the rest of Ann's moves, while her page follows. */
async function finishAndReplay(page) {
  await playOn([await asProgram(page)], gameIdOf(page));
  await sees(page, /You won|You lost|draw/);
  await follow(page, 'Replay');
  await sees(page, 'Move 0');
  await page.keyboard.press('End');
  await expect.poll(() => headline(page)).toMatch(/^Move (\d+) of \1$/);
}

it('plays Battleship', async ({ visit }) => {
  const page = await againstEasyBot(visit, 'battleship');
  await placeByHand(page);
  expect(await cellsOf(mine(page), 'Carrier')).toEqual(['A1', 'A2', 'A3', 'A4', 'A5']);
  await press(page, 'Ready');
  await fire(page, 'E5');
  for (const viewport of [{ width: 375, height: 553 }, LAPTOP.viewport]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => misfitsOn(page)).toEqual([]);
  }
  await finishAndReplay(page);
});

it('plays Zeeslag', async ({ visit }) => {
  const page = await againstEasyBot(visit, 'zeeslag');
  await press(page, 'Lay 2 mines');
  for (const target of ['C3', 'G7']) await square(theirs(page), target).click();
  await press(page, 'Fire');
  await placeByHand(page);
  await press(page, 'Ready');
  await fire(page, 'J10');
  await finishAndReplay(page);
});

it('plays Arsenal', async ({ visit }) => {
  const page = await againstEasyBot(visit, 'arsenal');
  await press(page, 'Buy 3-coin Big');
  await press(page, 'Random');
  await expect.poll(() => cellsOf(mine(page), 'Big')).toHaveLength(6);
  await press(page, 'Ready');
  await fire(page, 'E5');
  await finishAndReplay(page);
});

it('plays Ludo', async ({ visit }) => {
  const page = await againstEasyBot(visit, 'ludo');
  await sees(page, 'Your turn');
  await press(page, 'Roll the die');
  await page.locator('.movable').first().click();
  await page.getByRole('region', { name: 'Rolls and moves' }).getByText('out.').first().waitFor();
  await finishAndReplay(page);
});

it('plays Territory', async ({ visit }) => {
  const time = new HurriedTime();
  const { url } = await serve({}, { time });
  const page = await named(await visit(`${url}/territory`, LAPTOP), 'Ann');
  await press(page, 'Easy');
  const round = await roundOf(page);
  const { me } = await (await asProgram(page)).game(gameIdOf(page));
  const keys = { UP: 'w', DOWN: 's', LEFT: 'a', RIGHT: 'd' };
  await round.turn(me.seat, (way) => page.keyboard.press(keys[way]));
  await leave(page);
  await sees(page, 'Play the computer');
});

it('plays a plug-in', async ({ visit }) => {
  const { url } = await serve({ games: gamesWith([CONNECT_FOUR]) });
  const page = await named(await visit(url, LAPTOP), 'Ann');
  const { others } = await pluginTable(page, 'CONNECT_FOUR', ['Bob']);
  for (let discs = 0; discs < 3; discs++) {
    await cell(page, 1, 1).click();
    await sees(page, 'Bob’s turn');
    await others[0].play('drop', { column: 2 });
    await sees(page, 'Your turn');
  }
  await cell(page, 1, 1).click();
  await expect.poll(() => headline(page)).toBe('You won');
});
