import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { cellsOf, labels, mine, named, press, sees, square } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

it('ships are turned, moved, kept off each other and drawn at random', async ({ visit }) => {
  const page = await named(await visit((await serve()).url), 'Ann');
  await press(page, 'Medium');
  await sees(page, 'Place your fleet');
  await page.keyboard.press('r');
  await square(mine(page), 'A10').click();
  expect(await cellsOf(mine(page), 'Carrier')).toEqual(['A10', 'B10', 'C10', 'D10', 'E10']);
  await square(mine(page), 'F10').click();
  await page.getByText('The Battleship would overlap the Carrier there.').waitFor();
  await square(mine(page), 'C10').click();
  await page.keyboard.press('r');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  expect(await cellsOf(mine(page), 'Carrier')).toEqual(['D6', 'D7', 'D8', 'D9', 'D10']);

  await press(page, 'Random');
  await expect.poll(() => cellsOf(mine(page), 'water')).toHaveLength(83);
  const draft = await labels(mine(page));
  await page.reload();
  await sees(page, 'Place your fleet');
  expect(await labels(mine(page))).toEqual(draft);
  await press(page, 'Clear');
  expect(await cellsOf(mine(page), 'water')).toHaveLength(100);
});
