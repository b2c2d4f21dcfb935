import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { againstProgram, fire, headline, mine, sees, square, theirs } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { boards, proxySocket } from './socket-proxy.ts';

it('sends an unanswered shot again with its requestId, and resumes from its last version', async ({
  visit,
}) => {
  const { page, bob, gameId } = await againstProgram(await visit((await serve()).url));
  const proxy = await proxySocket(page);
  const { version } = await bob.game(gameId);
  proxy.holds = () => true;
  await square(theirs(page), 'A1').click();
  await expect.poll(async () => (await bob.game(gameId)).version).toBe(version + 1);
  expect(await page.locator('.pending').count()).toBe(1);
  // It is Ann's turn again, so a shot that was taken for a new one would be refused.
  await bob.fire({ gameId, target: 'B2' });
  proxy.holds = null;
  await proxy.cut();

  await mine(page).getByLabel('B2, hit').waitFor();
  await page.locator('.pending').waitFor({ state: 'detached' });
  const [first, second] = proxy.variablesOf('Fire');
  expect(second).toEqual(first);
  expect(proxy.variablesOf('GameUpdated').at(-1).afterVersion).toBe(version);
  expect(await page.getByRole('alert').count()).toBe(0);
});

it('keeps the newer position when the answer to a shot comes late', async ({ visit }) => {
  const { page, bob, gameId } = await againstProgram(await visit((await serve()).url));
  const proxy = await proxySocket(page);
  proxy.holds = (text) => text.includes('"fire"') || text.includes('"complete"');
  await fire(page, 'A1');
  await bob.fire({ gameId, target: 'B2' });
  await sees(page, 'Your turn');
  const newer = await boards(page);
  for (const release of proxy.held) release();
  await page.locator('.pending').waitFor({ state: 'detached' });
  expect([await headline(page), await boards(page)]).toEqual(['Your turn', newer]);
});
