import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { banner, pageWidth, PHONE, press, region, sees, square, theirs } from '../../rig/pages.ts';
import { DUTCH_FLEET } from '../../rig/variants.ts';
import { marked, table } from './zeeslag-table.ts';

it('is played to its end, with mines and a torpedo', async ({ visit }) => {
  const { page, bobMisses } = await table(visit, { mines: ['H8', 'F1', 'B5'], torpedoes: 2 });
  expect(await page.getByRole('button', { name: 'Ready' }).isDisabled()).toBe(true);
  await press(page, 'Lay 3 mines');
  for (const cell of ['A1', 'A1', 'B3', 'I8']) await square(theirs(page), cell).click();
  expect(await page.getByRole('button', { name: 'Fire', exact: true }).isDisabled()).toBe(true);
  await page.reload();
  await square(theirs(page), 'H2').click();
  expect(await marked(page, 'mine')).toEqual(['B3', 'H2', 'I8']);
  await press(page, 'Fire');
  await page.evaluate(`
    window.shown = new Set();
    new MutationObserver(() => {
      const going = document.querySelector('.going');
      if (going) shown.add(going.getAttribute('transform') + going.getAttribute('class'));
    }).observe(document.body, { subtree: true, childList: true })`);
  await press(page, 'Ready');
  await banner(page).getByText('Bob mined B5: it hit A5.').waitFor();
  const effects = await page.evaluate(`[...shown].map((each) => each.split(' ').at(-1))`);
  expect(effects).toEqual(['exploded', 'defused', 'nothing', 'nothing', 'defused', 'exploded']);

  await press(page, 'Torpedo × 2');
  await square(theirs(page), 'C9').hover();
  await page.getByText('along row C, from the right').waitFor();
  await page.keyboard.press('r');
  await page.getByText('along column 9, from the top').waitFor();
  // On its way to Fire the pointer crosses other lines, so only a line that was picked counts.
  expect(await page.getByRole('button', { name: 'Fire', exact: true }).isDisabled()).toBe(true);
  await square(theirs(page), 'H8').click();
  await square(theirs(page), 'A1').hover();
  await press(page, 'Fire');
  await bobMisses();
  expect([await marked(page, 'miss'), await marked(page, 'hit')]).toEqual([
    ['H8', 'I8', 'J8'],
    ['A3', 'G8'],
  ]);
  const log = await region(page, 'Mines and shots').innerText();
  expect(log).toContain('You hit a ship at G8 with a torpedo along column 8, from the bottom.');
  expect(log).toContain('You mined I8: defused.');

  for (const cell of DUTCH_FLEET.flatMap(({ cells }) => cells).filter(
    (each) => !['A3', 'G8'].includes(each),
  )) {
    await square(theirs(page), cell).click();
    await theirs(page).getByLabel(`${cell}, not fired at`).waitFor({ state: 'detached' });
  }
  await sees(page, 'You won');
  await page.getByText('0 afloat, 7 torpedoes').waitFor();
});

it('warns before a torpedo goes down a line of misses', async ({ visit }) => {
  const { page, bobMisses } = await table(visit, { mines: [], torpedoes: 2 });
  await press(page, 'Ready');
  await press(page, 'Torpedo × 2');
  await square(theirs(page), 'B1').click();
  await press(page, 'Fire');
  await bobMisses();
  await press(page, 'Torpedo × 1');
  await square(theirs(page), 'B9').click();
  expect(await banner(page).innerText()).toContain('A torpedo here hits nothing.');
});

it('sends a torpedo by touch', async ({ visit }) => {
  const { page } = await table(visit, { mines: [], torpedoes: 2, device: PHONE });
  await press(page, 'Ready');
  for (const name of ['Torpedo × 2', '↔ Rows']) await page.getByRole('button', { name }).tap();
  await square(theirs(page), 'I3').tap();
  await page.getByRole('button', { name: 'Fire', exact: true }).tap();
  await sees(page, 'Bob’s turn');
  expect([await marked(page, 'hit'), await pageWidth(page)]).toEqual([['E3'], 360]);
});

it('shows a ship sunk by mines only once the last of them has gone off', async ({ visit }) => {
  const { page } = await table(visit, { mines: ['J1', 'J4', 'J8'], torpedoes: 0 });
  await press(page, 'Lay 3 mines');
  for (const cell of ['E8', 'F8', 'G8']) await square(theirs(page), cell).click();
  await press(page, 'Fire');
  await page.evaluate(`
    window.stages = new Set();
    new MutationObserver(() => {
      const side = document.querySelector('.side:has(header)');
      const count = (word) => side.querySelectorAll('[aria-label$=", ' + word + '"]').length;
      if (side) stages.add([count('hit'), count('sunk'), side.querySelector('.quiet').textContent].join());
    }).observe(document.body, { subtree: true, childList: true })`);
  await press(page, 'Ready');
  await page.getByText('4 afloat, 1 torpedo').waitFor();
  expect(await page.evaluate('[...stages]')).toEqual([
    '0,0,5 afloat, 0 torpedoes',
    '1,0,5 afloat, 0 torpedoes',
    '2,0,5 afloat, 0 torpedoes',
    '0,3,4 afloat, 1 torpedo',
  ]);
});
