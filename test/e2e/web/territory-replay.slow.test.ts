import Database from 'better-sqlite3';
import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import { choose, follow, pageWidth, PHONE, press, sees } from '../../rig/pages.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';

/** A round of a minute, in which nobody steered Ann. */
async function finishedRound(territory) {
  const time = new StillTime(Date.now());
  const server = await serve({ rateLimits: true }, { time });
  const { runtime } = server.services;
  const ann = await guest(server.url, '<b>Ann');
  const terms = { mode: 'TERRITORY', territory: { roundSeconds: 60, ...territory } };
  const { id } = (await ann.createGame(terms)).game;
  await runtime.queries.watchFrames(id, null);
  time.settle = () => runtime.idle();
  await time.pass(60_000);
  return { ...server, address: `${server.url}/games/${id}` };
}

const scoresOn = (page) => page.getByRole('list', { name: 'Scoreboard' }).getByRole('listitem');
const slider = (page) => page.getByRole('slider');
const tickOn = async (page) => Number(await slider(page).inputValue());

async function shown(page) {
  await page.locator('[aria-label="Arena"][aria-busy="false"]').waitFor();
  return scoresOn(page).allInnerTexts();
}

it('a finished round is played, scrubbed and followed by keyboard, and a moment is linked to', async ({
  visit,
}) => {
  const { address } = await finishedRound({ size: 60, bots: 5, botLevel: 'HARD', powerUps: true });
  const page = await visit(address);
  await sees(page, 'Standings');
  const winner = await page.getByRole('row').nth(1).locator('th, td').allInnerTexts();
  await follow(page, 'Replay');
  await sees(page, '0:00 of 1:00');
  expect((await shown(page)).every((row) => row.endsWith('0.25%'))).toBe(true);

  await page.keyboard.press('End');
  await sees(page, '1:00 of 1:00');
  expect((await shown(page)).map((row) => row.split('\n'))).toContainEqual(winner.slice(0, 3));

  await page.keyboard.press('Home');
  await choose(page, 'Speed', '4×');
  await press(page, 'Play');
  await expect.poll(() => tickOn(page)).toBeGreaterThan(60);
  await press(page, 'Pause');
  await page.keyboard.press('ArrowLeft');
  await page.getByLabel('Follow').press('ArrowDown');
  await page.getByRole('img', { name: 'The arena around <b>Ann' }).waitFor();
  const [tick, scores] = [await tickOn(page), await shown(page)];
  await page.waitForURL(`${address}/replay/${tick}?seat=1`);

  const friend = await visit(page.url());
  await friend.getByRole('img', { name: 'The arena around <b>Ann' }).waitFor();
  expect([await shown(friend), await tickOn(friend)]).toEqual([scores, tick]);

  await page
    .getByRole('button', { name: /<b>Ann (ran|collided)|of <b>Ann/ })
    .last()
    .press('Enter');
  await page.getByText('<b>Ann is not in the arena').waitFor();
});

it('on a phone the arena is in view with its controls, and a small share is given in cells', async ({
  visit,
}) => {
  const { address } = await finishedRound({ size: 500, bots: 2, botLevel: 'EASY' });
  const page = await visit(`${address}/replay/nonsense?seat=99`, PHONE);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('img', { name: 'The whole arena' }).waitFor();
  expect((await shown(page))[0]).toMatch(/9 cells$/);
  await slider(page).tap();
  expect(await tickOn(page)).toBeGreaterThan(200);
  await shown(page);
  const boxes = [page.getByRole('region', { name: 'Arena' }), slider(page)];
  for (const { y, height } of await Promise.all(boxes.map((each) => each.boundingBox()))) {
    expect([y >= 0, y + height <= 640]).toEqual([true, true]);
  }
  expect([await pageWidth(page), await page.evaluate('scrollY')]).toEqual([360, 0]);
});

it('a round that was stored without a recording says so', async ({ visit }) => {
  const { address, database } = await finishedRound({ roundSeconds: 5 });
  new Database(database).exec('delete from recordings').close();
  const page = await visit(`${address}/replay`);
  await sees(page, 'No replay');
  expect(await page.getByRole('main').innerText()).toContain('before the server recorded rounds.');
  await follow(page, 'Result');
  await sees(page, 'Standings');
});
