import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import {
  banner,
  cellsOf,
  fingerOn,
  labels,
  mine,
  PHONE,
  placeByHand,
  press,
  sees,
  square,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

async function placing(visit, { mode = 'battleship', device } = {}) {
  const page = await visit(`${(await serve()).url}/${mode}`, device);
  await press(page, 'Easy');
  await sees(page, 'Place your fleet');
  return page;
}

const berth = (page, name) => page.getByRole('region', { name: 'Dock' }).getByText(name);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

it('the ghost is held by its middle, and shows whether it fits', async ({ visit }) => {
  const page = await placing(visit);
  await square(mine(page), 'E5').hover();
  const [ghost, pointer] = [page.locator('.ghost'), square(mine(page), 'E5')];
  expect(Math.abs((await middleOf(ghost)).x - (await middleOf(pointer)).x)).toBeLessThan(4);
  await pointer.click();
  await berth(page, 'Cruiser').click();
  await page.keyboard.press('e');
  await square(mine(page), 'D5').hover();
  await banner(page).getByText('The Cruiser would overlap the Carrier there.').waitFor();
  expect([await page.locator('.blocked').count(), await ghost.count()]).toEqual([1, 0]);
  await square(mine(page), 'C5').hover();
  expect([await page.locator('.blocked').count(), await ghost.count()]).toEqual([0, 1]);
});

it('either button sets a ship down and takes it up, and a double click acts once', async ({
  visit,
}) => {
  const page = await placing(visit);
  const carrier = () => cellsOf(mine(page), 'Carrier');
  await square(mine(page), 'E5').click({ button: 'right' });
  expect(await carrier()).toEqual(['E3', 'E4', 'E5', 'E6', 'E7']);
  await square(mine(page), 'E3').click({ button: 'right' });
  expect(await carrier()).toEqual([]);
  await square(mine(page), 'A3').dblclick();
  expect(await carrier()).toEqual(['A1', 'A2', 'A3', 'A4', 'A5']);
});

it('Q and E turn a ship opposite ways, and R as E does', async ({ visit }) => {
  const page = await visit(`${(await serve()).url}/arsenal/new`);
  await page.getByLabel('Sandbox').check();
  await press(page, 'Easy');
  await page.getByRole('button', { name: /^Buy .* T$/ }).click();
  async function after(keys) {
    for (const key of keys) await page.keyboard.press(key);
    await square(mine(page), 'E5').click();
    const cells = await cellsOf(mine(page), 'T');
    await square(mine(page), cells[0]).click();
    return cells.join(' ');
  }
  const poses = [];
  for (const keys of ['', 'e', 'q', 'q', 'r']) poses.push(await after(keys));
  const [start, right, left] = ['E4 E5 E6 F5', 'D6 E5 E6 F6', 'D5 E5 E6 F5'];
  expect(poses).toEqual([start, right, start, left, start]);
});

for (const [means, device] of [['a finger', PHONE], ['a mouse']]) {
  it(`${means} drags ships from the dock and on the board`, async ({ visit }) => {
    const page = await placing(visit, { device });
    const finger = await fingerOn(page);
    async function drag(source, target) {
      const [from, to] = [await middleOf(source), await middleOf(target)];
      if (!device) return source.dragTo(target, { force: true, steps: 4 });
      await finger('touchStart', from);
      await finger('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await finger('touchMove', to);
      await finger('touchEnd');
    }
    const at = (cell) => square(mine(page), cell);
    const lies = (name, cells) => expect.poll(() => cellsOf(mine(page), name)).toEqual(cells);

    await drag(berth(page, 'Cruiser'), at('C3'));
    await lies('Cruiser', ['C2', 'C3', 'C4']);
    await drag(at('C2'), at('H7'));
    await lies('Cruiser', ['H7', 'H8', 'H9']);
    await drag(berth(page, 'Submarine'), at('B5'));
    await lies('Submarine', ['B4', 'B5', 'B6']);
    // On to another ship, and off the board: it goes back each time.
    for (const target of [at('H7'), banner(page)]) {
      await drag(at('B5'), target);
      await lies('Submarine', ['B4', 'B5', 'B6']);
    }
    await lies('Cruiser', ['H7', 'H8', 'H9']);
    expect(await page.evaluate('scrollY')).toBe(0);
  });
}

it('a ship in hand goes back to its place when another is picked', async ({ visit }) => {
  const page = await placing(visit);
  await placeByHand(page);
  const before = await labels(mine(page));
  for (const name of ['Carrier', 'Battleship', 'Cruiser']) await berth(page, name).click();
  await square(mine(page), 'C2').click();
  expect(await labels(mine(page))).toEqual(before);
});

it('a finger on open water scrolls the page, and sets nothing down', async ({ visit }) => {
  const page = await placing(visit, { mode: 'arsenal', device: PHONE });
  const [finger, { x, y }] = [await fingerOn(page), await middleOf(square(mine(page), 'I5'))];
  await finger('touchStart', { x, y });
  for (const up of [30, 80, 150]) await finger('touchMove', { x, y: y - up });
  await finger('touchEnd');
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  expect(await cellsOf(mine(page), 'water')).toHaveLength(100);
});
