import { expect } from 'vitest';
import { compass } from '../../../api/engine/direction.ts';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import { fingerOn, named, pageWidth, PHONE } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { roundOf } from './territory-round.ts';

it('a visitor on a phone watches the whole arena, drops in, and steers by swiping', async ({
  visit,
}) => {
  const { url } = await serve();
  const host = await guest(url, 'Ann');
  await host.createGame({ mode: 'TERRITORY', territory: { size: 300, bots: 6, botLevel: 'HARD' } });
  const page = await visit(`${url}/territory`, PHONE);
  await page.getByRole('link', { name: /Ann guest with 6 bots Watch/ }).tap();
  await page.getByRole('img', { name: 'The whole arena' }).waitFor();
  const rows = page.getByRole('list', { name: 'Scoreboard' }).getByRole('listitem');
  await expect.poll(() => rows.count()).toBe(5);
  await named(page, 'Bob');

  await page.getByText('Swipe to steer.').waitFor();
  await expect
    .poll(() => rows.allInnerTexts())
    .toMatchObject({ 5: expect.stringContaining('Bob') });
  const finger = await fingerOn(page);
  await (
    await roundOf(page)
  ).turn(8, async (way) => {
    const { dx, dy } = compass[way];
    await finger('touchStart', { x: 180, y: 400 });
    await finger('touchMove', { x: 180 + 60 * dx, y: 400 + 60 * dy });
    await finger('touchEnd');
  });
  expect(await pageWidth(page)).toBe(360);
});
