import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const WINDOWS = [
  [375, 553],
  [360, 640],
  [390, 720],
  [667, 375],
  [844, 340],
  [1280, 800],
];

/** The browser's usual size of text, and its setting Large. */
const FONT_SIZES = [16, 20];

/** Whichever of these a page has are needed for a turn. */
const NEEDED = `
  [role='timer'], .banner h1, .banner p, .level-two-offer, .sea, .standing, .toolbar > *,
  .menu-button, .dock button, .ludo-board, .die, .plugin-grid, .plugin-own, .plugin-moves,
  .pane, .hint, .out`;

/** Whichever of these a page has must show all of their text. */
const WHOLE = `.report:last-child, .banner .name, .way, .ratings th, .ratings .name, .dock .row button`;

const SMALLEST_SQUARE = 15;

/** Runs in the page. */
function findMisfits({ needed, whole, smallestSquare, width, height }) {
  const { document, getComputedStyle } = globalThis;
  const all = (selectors) =>
    [...document.querySelectorAll(selectors)].filter((each) => each.checkVisibility());
  const nameOf = (element) => `${element.className} ${element.textContent.slice(0, 20)}`.trim();
  globalThis.scrollTo(0, 0);
  const misfits = [];
  if (document.documentElement.scrollWidth > width) {
    const culprit = all('body *').findLast((each) => each.getBoundingClientRect().right > width);
    misfits.push(`${culprit && nameOf(culprit)} makes the page scroll sideways`);
  }
  for (const element of document.querySelector("[role='timer']") ? all(needed) : []) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const inFront = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < 0 || top < 0 || right > width + 1 || bottom > height + 1) {
      misfits.push(`${nameOf(element)} is out of view`);
    } else if (element.matches(".sea, .banner [role='timer']") && !element.contains(inFront)) {
      misfits.push(`${nameOf(inFront)} covers ${nameOf(element)}`);
    }
  }
  for (const element of all(whole)) {
    const isCut =
      getComputedStyle(element).display !== 'inline' &&
      element.scrollWidth > element.clientWidth + 1;
    // A name of more than twelve letters may be shortened.
    if (isCut && !(element.matches('.banner .name') && element.textContent.length > 12)) {
      misfits.push(`${nameOf(element)} is cut`);
    }
  }
  const [hint, minimap] = ['.hint', '.minimap'].map((each) =>
    all(each)[0]?.getBoundingClientRect(),
  );
  if (hint && minimap && hint.left < minimap.right && hint.bottom > minimap.top) {
    misfits.push('the hint covers the map');
  }
  const square = document.querySelector(':is(.aimed-at, .placing) .sea button');
  if (square && square.offsetWidth < smallestSquare) misfits.push('its squares are too small');
  return misfits;
}

/** What is out of view, covered or cut off, in the window as it is. */
export const misfitsOn = (page) =>
  page.evaluate(findMisfits, {
    needed: NEEDED,
    whole: WHOLE,
    smallestSquare: SMALLEST_SQUARE,
    ...page.viewportSize(),
  });

const TWO_FRAMES = 'new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))';

/** Gives `check`, which tries a screen of Chromium's in every window and size of text, and what it has `found`. */
export async function fitting(page) {
  const session = await page.context().newCDPSession(page);
  const setFontSize = (standard) => session.send('Page.setFontSizes', { fontSizes: { standard } });
  const folder = process.env.WARDROOM_TEST_SCREENSHOTS;
  if (folder) mkdirSync(folder, { recursive: true });
  const found = [];
  async function check(screen) {
    const before = page.viewportSize();
    for (const fontSize of FONT_SIZES) {
      await setFontSize(fontSize);
      for (const [width, height] of WINDOWS) {
        await page.setViewportSize({ width, height });
        await page.evaluate(TWO_FRAMES);
        const name = `${screen}-${width}x${height}-${fontSize}`;
        found.push(...(await misfitsOn(page)).map((misfit) => `${name}: ${misfit}`));
        if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
      }
    }
    await setFontSize(FONT_SIZES[0]);
    await page.setViewportSize(before);
  }
  return { check, found };
}
