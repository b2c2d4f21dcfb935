import { guest } from '../../rig/operations.ts';
import {
  cellsOf,
  choose,
  gameIdOf,
  named,
  placeByHand,
  press,
  sees,
  theirs,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { DUTCH_FLEET } from '../../rig/variants.ts';

/** Ann, in a browser, is to place. Bob, a program, has placed DUTCH_FLEET and `mines`. */
export async function table(visit, { mines, torpedoes, device }) {
  const { url } = await serve();
  const page = await named(await visit(`${url}/zeeslag/new`, device), 'Ann');
  await choose(page, 'Mines', `${mines.length}`);
  await choose(page, 'Torpedoes at the start', `${torpedoes}`);
  await press(page, 'Open the table');
  await page.getByText(`${mines.length} mines and ${torpedoes} torpedoes each`).waitFor();
  const [bob, gameId] = [await guest(url, 'Bob'), gameIdOf(page)];
  await bob.joinGame({ gameId });
  await bob.placeShips({ gameId, ships: DUTCH_FLEET, mines });
  await placeByHand(page);
  const water = ['J1', 'J2', 'J3', 'J4'];
  async function bobMisses() {
    await sees(page, 'Bob’s turn');
    await bob.fire({ gameId, target: water.shift() });
    await sees(page, 'Your turn');
  }
  return { page, bobMisses };
}

export const marked = (page, word) => cellsOf(theirs(page), word);
