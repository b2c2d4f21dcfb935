import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { press, sees } from '../../rig/pages.ts';
import { marked, table } from './zeeslag-table.ts';

it('sends a torpedo by keyboard alone, and leaves torpedo mode by the same key', async ({
  visit,
}) => {
  const { page } = await table(visit, { mines: [], torpedoes: 2 });
  await press(page, 'Ready');
  await sees(page, 'Your turn');
  await page.keyboard.press('t');
  await page.getByText('aim along row A, from the left').waitFor();
  await page.keyboard.press('t');
  await page.getByText('Pick a square').waitFor();
  for (const key of ['t', 'ArrowDown', 'ArrowDown', 'f']) await page.keyboard.press(key);
  await sees(page, 'Bob’s turn');
  expect([await marked(page, 'miss'), await marked(page, 'hit')]).toEqual([['C1'], ['C2']]);
});
