import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { againstProgram, choose, fire, press, square, theirs } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const MOVING = { reducedMotion: 'no-preference' };

/** From now on, notes in order each of these that appears and is animated. */
async function recordAnimations(page) {
  await page.evaluate(`
    window.seen = [];
    new MutationObserver(() => {
      for (const each of document.querySelectorAll('.missile, .running, .explosion, .splash, .sinking')) {
        if (each.isNoted || each.getAnimations({ subtree: true }).length === 0) continue;
        each.isNoted = seen.push(each.getAttribute('class'));
      }
    }).observe(document.body, { subtree: true, childList: true })`);
  return () => page.evaluate('seen');
}

it('a miss splashes, a hit explodes and smokes, and a sunk ship sinks', async ({ visit }) => {
  const { page, bob, gameId } = await againstProgram(await visit((await serve()).url, MOVING));
  const seen = await recordAnimations(page);
  const smoke = page.locator('.smoke circle').first();
  await fire(page, 'E1');
  await expect.poll(seen).toEqual(['missile', 'explosion']);
  await bob.fire({ gameId, target: 'H8' });
  await expect.poll(seen).toEqual(['missile', 'explosion', 'missile', 'splash']);
  expect(
    await smoke.evaluate((puff) => puff.getAnimations()[0].effect.getTiming().iterations),
  ).toBe(Infinity);

  await fire(page, 'E2');
  await expect
    .poll(async () => (await seen()).slice(4))
    .toEqual(['missile', 'sinking', 'explosion']);
  expect(await smoke.count()).toBe(0);
  await page.reload();
  await theirs(page).getByLabel('E2, sunk').waitFor();
  expect(await page.locator('.missile, .impact').count()).toBe(0);
});

it('a missile arcs from off the screen to its square, and holds up no shot', async ({ visit }) => {
  const { page, bob, gameId } = await againstProgram(await visit((await serve()).url, MOVING));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await fire(page, 'E5');
  const frames = await page
    .locator('.missile')
    .evaluate((missile) => missile.getAnimations()[0].effect.getKeyframes());
  const path = frames.map(({ translate }) => translate.split(' ').map(parseFloat));
  const { x, y, width, height } = await square(theirs(page), 'E5').boundingBox();
  expect(path[0][0]).toBeGreaterThan(page.viewportSize().width);
  expect(path.at(-1)).toEqual([
    expect.closeTo(x + width / 2, -0.5),
    expect.closeTo(y + height / 2, -0.5),
  ]);
  expect(Math.min(...path.map(([, top]) => top))).toBeLessThan(y - height);

  // The page's timers stand still, so no missile has landed.
  await bob.fire({ gameId, target: 'A1' });
  await fire(page, 'A1');
  expect(await page.locator('.missile').count()).toBe(3);
  expect(await page.locator('.side').first().locator('.miss, .hit').count()).toBe(0);
  await page.clock.resume();
  await page.locator('.side').first().locator('.hit').waitFor();
});

it('a torpedo runs under water', async ({ visit }) => {
  const page = await visit(`${(await serve()).url}/zeeslag/new`, MOVING);
  await choose(page, 'Mines', '0');
  await choose(page, 'Torpedoes at the start', '1');
  for (const name of ['Easy', 'Random', 'Ready', 'Torpedo × 1']) await press(page, name);
  const seen = await recordAnimations(page);
  await square(theirs(page), 'C2').click();
  await press(page, 'Fire');
  await expect.poll(async () => (await seen())[0]).toBe('running');
});

it('nothing moves for someone who prefers reduced motion', async ({ visit }) => {
  const { page } = await againstProgram(await visit((await serve()).url));
  const seen = await recordAnimations(page);
  await fire(page, 'E1');
  expect(await page.locator('.hit').count()).toBe(1);
  expect([await seen(), await page.evaluate('document.getAnimations().length')]).toEqual([[], 0]);
});
