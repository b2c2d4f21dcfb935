import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { announced, headline, keys, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const focused = (page) =>
  page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.innerText');

async function tabTo(page, name) {
  for (let stops = 0; !RegExp(name).test(await focused(page)); stops++) {
    expect(stops, `Tab never reaches ${name}`).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
}

async function activate(page, name) {
  await tabTo(page, `^${name}.{0,30}$`);
  await page.keyboard.press('Enter');
}

/** Goes over the enemy's rows, back and forth, and fires wherever it may. */
async function fireRowByRow(page) {
  const isOver = async () => /won|lost/.test(await headline(page));
  for (let at = 0; !(await isOver()); at++) {
    await page.locator('.aimed-at, .banner a').first().waitFor();
    if (await page.locator(`.sea :focus[aria-disabled='false']`).count()) {
      const before = await page.getByRole('log').textContent();
      await page.keyboard.press('Enter');
      await expect
        .poll(() => page.getByRole('log').textContent(), { interval: 10 })
        .not.toBe(before);
    }
    const way = Math.floor(at / 10) % 2 === 0 ? 'ArrowRight' : 'ArrowLeft';
    await page.keyboard.press(at % 10 === 9 ? 'ArrowDown' : way);
  }
}

for (const [title, ships] of [
  ['Battleship', 5],
  ['Zeeslag', 5],
  ['Arsenal', 3],
]) {
  it(
    `${title} is played from the home page to its replay by keyboard alone`,
    { timeout: 180_000 },
    async ({ visit }) => {
      const page = await visit((await serve()).url);
      await sees(page, 'Open tables');
      await tabTo(page, `^(.*\\n)?${title}\\s+.+$`);
      await keys(page, 'Enter');
      await activate(page, 'Hard');
      await sees(page, 'Place your fleet');
      for (let ship = 0; ship < ships; ship++) await keys(page, 'Enter', 'ArrowDown');
      if (title === 'Zeeslag') {
        await activate(page, 'Lay 2 mines');
        await keys(page, 'Enter', 'ArrowDown', 'Enter', 'f');
      }
      await activate(page, 'Ready');
      await sees(page, /Your turn|lost/);
      await fireRowByRow(page);
      expect((await announced(page)).at(-1)).toMatch(/^The game is over/);
      await activate(page, 'Replay');
      await sees(page, 'Move 0');
      await keys(page, 'ArrowRight');
      await sees(page, 'Move 1 ');
    },
  );
}
