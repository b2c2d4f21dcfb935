import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import { follow, named, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const list = (page, name) => page.getByRole('region', { name });

it('lists tables as they open, start and end', async ({ visit }) => {
  const { url } = await serve();
  const page = await visit(`${url}/zeeslag`);
  await page.getByText('No table of Zeeslag is open').waitFor();
  const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
  const { id: gameId } = (await ann.createGame({ mode: 'ZEESLAG' })).game;
  await list(page, 'Open tables').getByText('Ann guest is waiting').waitFor();
  await bob.joinGame({ gameId });
  await list(page, 'Watch').getByText('Ann guest vs Bob guest').waitFor();
  expect(await list(page, 'Open tables').getByRole('link').count()).toBe(0);
  await bob.leaveGame({ gameId });
  await page.getByText('Nobody else is playing Zeeslag.').waitFor();

  await ann.createGame({ mode: 'ZEESLAG' });
  await follow(page, /Ann guest is waiting/);
  await named(page, 'Cy');
  await sees(page, 'Place your fleet');
});
