import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { botsGame, guest } from '../../rig/operations.ts';
import {
  againstProgram,
  banner,
  cellsOf,
  choose,
  follow,
  gameIdOf,
  headline,
  press,
  sees,
  theirs,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const atMove = (page, move) => sees(page, `Move ${move} of`);
const picture = (page) =>
  page.locator('.sea button, .token').evaluateAll((all) => all.map((each) => each.ariaLabel));

it('steps, scrubs and plays through a game, and links to a move', async ({ visit }) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { url } = await serve();
  const { page, ann, bob, gameId } = await againstProgram(await visit(url, { permissions }));
  for (const target of ['E1', 'E2', 'H8']) {
    for (const each of [ann, bob]) await each.fire({ gameId, target });
  }
  await bob.leaveGame({ gameId });
  await follow(page, 'Replay');
  await atMove(page, 0);
  const last = Number((await headline(page)).split(' ').at(-1));
  await expect.poll(() => page.locator('.unfound').count()).toBe(5);

  await press(page, 'To the end');
  await banner(page).getByText('Bob missed at H8. Bob resigned. Ann won.').waitFor();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowLeft');
  await atMove(page, last - 4);
  expect(await cellsOf(theirs(page), 'hit')).toEqual(['E1']);
  await press(page, 'Next move');
  await banner(page).getByText('You sank the Destroyer at E2.').waitFor();
  await page.waitForURL(`${url}/games/${gameId}/replay/${last - 3}`);

  await press(page, 'Link to this move');
  const stranger = await visit(await page.evaluate('navigator.clipboard.readText()'));
  await banner(stranger).getByText('Ann sank the Destroyer at E2.').waitFor();

  await page.getByRole('slider', { name: 'Move' }).fill('1');
  await atMove(page, 1);
  await choose(page, 'Speed', '4×');
  await press(page, 'Play');
  await atMove(page, last);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
});

for (const mode of ['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO']) {
  it(`goes from the first position of ${mode} to the one that it ended in`, async ({ visit }) => {
    const { url } = await serve();
    const { id } = await botsGame(await guest(url, 'Ann'), mode);
    const page = await visit(`${url}/games/${id}`);
    await sees(page, 'won');
    const ending = await picture(page);
    await page.goto(`${url}/games/${id}/replay/99999`);
    await expect.poll(() => picture(page)).toEqual(ending);
    await page.keyboard.press('Home');
    await atMove(page, 0);
    expect((await picture(page)).filter((label) => /hit|miss|sunk|step/.test(label))).toEqual([]);
  });
}

it('leads to the game itself while that runs', async ({ visit }) => {
  const { url } = await serve();
  const { page, ann, gameId } = await againstProgram(await visit(url));
  await page.goto(`${url}/games/${gameId}/replay/1`);
  await sees(page, 'Your turn');
  expect(gameIdOf(page)).toBe(gameId);
  const { game } = await ann.createGame({ mode: 'TERRITORY' });
  await page.goto(`${url}/games/${game.id}/replay`);
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  expect(gameIdOf(page)).toBe(game.id);
});
