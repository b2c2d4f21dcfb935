import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import { choose, gameIdOf, headline, named, press, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const piece = (page, name) => page.getByRole('button', { name: RegExp(`^${name},`) });

it('shows the route of a piece that is pointed at, and why another cannot move', async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await named(await visit(`${url}/ludo/new`), 'Ann');
  await choose(page, 'Players', '2');
  await press(page, 'Open the table');
  await sees(page, 'Waiting');
  const [bob, gameId] = [await guest(url, 'Bob'), gameIdOf(page)];
  await bob.joinGame({ gameId });
  await sees(page, 'Your turn');
  // A key that is held rolls, and does not go on to move.
  await page.keyboard.down('Enter');
  await sees(page, 'You rolled');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('2');
  await sees(page, 'Bob’s turn');
  await bob.rollDice({ gameId });
  await bob.move({ gameId, piece: 'R1' });
  await press(page, 'Roll the die');
  await sees(page, 'You rolled');

  const roll = Number((await headline(page)).at(-1));
  expect(await page.locator('.movable').allInnerTexts()).toEqual(['B2']);
  await piece(page, 'B2').hover();
  await page
    .getByRole('status')
    .getByText(`B2 goes to step ${1 + roll}.`)
    .waitFor();
  expect(await page.locator('.route.preview .lit').count()).toBe(roll);
  await piece(page, 'B1').hover();
  await page.getByRole('status').getByText('B1 would land on B2, of its own color.').waitFor();
});
