import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { PHONE, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { faultsOn } from './axe.ts';

it('finds nothing on the home page but the faults that are planted there', async ({ visit }) => {
  const page = await visit((await serve()).url, PHONE);
  await sees(page, 'Open tables');
  await page.locator('main').evaluate((main) => {
    main.insertAdjacentHTML('afterbegin', '<button id="mute"></button><p id="faint">Faint</p>');
    main.querySelector('#faint').style.cssText = 'color: #777; background: #888; width: 900px';
  });
  expect(await faultsOn(page)).toEqual([
    'too wide',
    'dark: color-contrast at #faint',
    'light: button-name at #mute',
    'light: color-contrast at #faint',
  ]);
});
