import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { againstProgram, announced, fire, keys, press, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

it('a screen reader announces each shot and whose turn it is, as the title shows', async ({
  visit,
}) => {
  const { page, bob, gameId } = await againstProgram(await visit((await serve()).url));
  expect(await page.title()).toBe('Your turn · Battleship · Wardroom');
  await fire(page, 'A1');
  expect(await announced(page)).toEqual(['You hit a ship at A1.', 'Bob’s turn.']);
  await expect.poll(() => page.title()).toBe('Battleship · Wardroom');
  await bob.fire({ gameId, target: 'H8' });
  await expect
    .poll(() => announced(page))
    .toEqual(['You hit a ship at A1.', 'Bob missed at H8.', 'Your turn.']);
});

it('a screen reader announces every roll, however fast the bots are', async ({ visit }) => {
  const page = await visit(`${(await serve()).url}/ludo`);
  await press(page, 'Easy');
  await press(page, 'Roll the die');
  await sees(page, 'You rolled');
  await keys(page, '1');
  await sees(page, 'Your turn: roll');
  expect(await announced(page)).toEqual([
    expect.stringMatching(/You rolled a \d and brought B1 out/),
    ...['R', 'G', 'Y'].map((color) => expect.stringMatching(`rolled a \\d and brought ${color}`)),
    'Your turn.',
  ]);
});
