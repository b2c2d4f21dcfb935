import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { serve } from '../../rig/server.ts';

const looksDark = (page) =>
  page.evaluate(`parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128`);

it('follows the system until it is switched, and then remembers, before any other script', async ({
  visit,
}) => {
  const page = await visit((await serve()).url, { colorScheme: 'dark' });
  const toggle = page.getByRole('switch', { name: 'Dark theme' });
  expect([await toggle.isChecked(), await looksDark(page)]).toEqual([true, true]);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => looksDark(page)).toBe(false);

  await toggle.click();
  await page.route(/assets\/.*js/, (route) => route.abort(), { times: 1 });
  await page.reload();
  expect([await toggle.count(), await looksDark(page)]).toEqual([0, true]);

  await page.reload();
  await toggle.click();
  expect(await looksDark(page)).toBe(false);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => looksDark(page)).toBe(true);
});
