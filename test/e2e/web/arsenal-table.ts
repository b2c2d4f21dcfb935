import { guest } from '../../rig/operations.ts';
import { gameIdOf, named, press, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { ARSENAL_FLEET } from '../../rig/variants.ts';

export const notices = (page) => page.getByRole('region', { name: 'Notices' });

/** Ann hosts in a browser, and is to place. Bob, a program, has placed ARSENAL_FLEET. */
export async function table(visit, { sandbox = false, device } = {}) {
  const { url } = await serve();
  const page = await named(await visit(`${url}/arsenal/new`, device), 'Ann');
  await page.getByText('Your next win unlocks the atomic weapon.').waitFor();
  await page.getByLabel('Sandbox').setChecked(sandbox);
  await press(page, 'Open the table');
  await sees(page, 'Waiting');
  const [bob, gameId] = [await guest(url, 'Bob'), gameIdOf(page)];
  await bob.joinGame({ gameId });
  await bob.placeShips({ gameId, ships: ARSENAL_FLEET });
  await notices(page).getByText('Bob joined.').waitFor();
  const water = [...'HJ'].flatMap((row) => [2, 5, 8].map((column) => row + column));
  water.push(...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((column) => `G${column}`));
  async function bobMisses() {
    await sees(page, 'Bob’s turn');
    for (const target of water.splice(0, 2)) await bob.fire({ gameId, target });
    await sees(page, 'Your turn');
  }
  return { page, bob, gameId, bobMisses };
}
