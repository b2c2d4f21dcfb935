import axe from 'axe-core';
import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { pageWidth, PHONE } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { TOURS } from '../../rig/tour.ts';

async function violationsOn(page) {
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(`axe.run({ resultTypes: ['violations'] })`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

const LAPTOP = { viewport: { width: 1440, height: 860 } };

for (const [name, tour] of TOURS) {
  for (const device of [LAPTOP, PHONE]) {
    const { width } = device.viewport;
    it(
      `finds nothing serious, and nothing too wide, in ${name} at ${width} pixels`,
      { timeout: 180_000 },
      async ({ visit }) => {
        const page = await visit((await serve()).url, device);
        const found = [];
        await tour(page, async (screen) => {
          if ((await pageWidth(page)) > width) found.push(`${screen} is too wide`);
          for (const colorScheme of ['dark', 'light']) {
            await page.emulateMedia({ colorScheme });
            await page.locator(`[data-theme=${colorScheme}]`).waitFor();
            const faults = await violationsOn(page);
            found.push(...faults.map((fault) => `${screen}, ${colorScheme}: ${fault}`));
          }
        });
        expect(found).toEqual([]);
      },
    );
  }
}
