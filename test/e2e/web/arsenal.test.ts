import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { pageWidth, PHONE, press, sees, square, theirs } from '../../rig/pages.ts';
import { table } from './arsenal-table.ts';

it('on a phone shows the pattern at the first tap, and fires at the second', async ({ visit }) => {
  const { page } = await table(visit, { device: PHONE });
  await press(page, 'Random');
  await press(page, 'Ready');
  await sees(page, 'Your turn');
  for (const cell of ['H5', 'E2']) await square(theirs(page), cell).tap();
  expect([
    await page.locator('.pattern > rect').count(),
    await page.getByText('20 moves left').count(),
  ]).toEqual([3, 2]);
  await square(theirs(page), 'E2').tap();
  await theirs(page).getByLabel('E2, sunk').waitFor();
  expect(await pageWidth(page)).toBe(360);
});
