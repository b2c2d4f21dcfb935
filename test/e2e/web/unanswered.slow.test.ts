import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { serve } from '../../rig/server.ts';
import { watchCalls } from '../../rig/unanswered.ts';

it('names a call that the browser leaves open, and no wait for the page', async ({ visit }) => {
  const page = await visit(`${(await serve()).url}/healthz`);
  const [stopNow, stopPatiently] = [1, 2].map(() => watchCalls(page.context().browser()));
  const endless = [page.evaluate('new Promise(() => {})'), page.getByText('Never').waitFor()];
  const ended = Promise.allSettled(endless);
  await page.title();
  expect(stopNow(0)).toEqual(['page.evaluate in test/e2e/web/unanswered.slow.test.ts']);
  expect(stopPatiently(60_000)).toEqual([]);
  await page.close();
  await ended;
});
