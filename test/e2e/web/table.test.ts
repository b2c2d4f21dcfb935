import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { follow, headline, leave, press, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

it('Back and Forward go through every screen on the way to a replay', async ({ visit }) => {
  const page = await visit((await serve()).url);
  await follow(page, /^Zeeslag/);
  await follow(page, 'Start a game');
  await press(page, 'Easy');
  await leave(page);
  await follow(page, 'Replay');
  await page.waitForURL(/replay\/0$/);
  for (const heading of ['You lost', 'Start a game of Zeeslag', 'Zeeslag', 'Battleship']) {
    await page.goBack();
    await expect.poll(() => headline(page)).toBe(heading);
  }
  await page.goForward();
  await sees(page, 'Zeeslag');
});
