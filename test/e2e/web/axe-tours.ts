import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { serveFor, TOURS } from '../../rig/tour.ts';
import { faultsOn } from './axe.ts';

/** Declares a test for each tour. Each device has a file of its own, so that they run side by side. */
export function tourOn(device) {
  const { width } = device.viewport;
  for (const [name, tour] of TOURS) {
    it(
      `finds nothing serious, and nothing too wide, in ${name} at ${width} pixels`,
      { timeout: 300_000 },
      async ({ visit }) => {
        const page = await visit((await serveFor(name)).url, device);
        const found = [];
        await tour(page, async (screen) => {
          found.push(...(await faultsOn(page)).map((fault) => `${screen}, ${fault}`));
        });
        expect(found).toEqual([]);
      },
    );
  }
}
