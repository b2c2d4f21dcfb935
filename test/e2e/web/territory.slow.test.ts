import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { countEmptyArenas } from '../../rig/high-scores.ts';
import { HurriedTime } from '../../rig/hurried-time.ts';
import {
  asProgram,
  choose,
  follow,
  gameIdOf,
  leave,
  named,
  press,
  quickPlay,
  sees,
} from '../../rig/pages.ts';
import { serve, serveProcess } from '../../rig/server.ts';
import { roundOf } from './territory-round.ts';

const ARROWS = { UP: 'ArrowUp', DOWN: 'ArrowDown', LEFT: 'ArrowLeft', RIGHT: 'ArrowRight' };
const WASD = { UP: 'w', DOWN: 's', LEFT: 'a', RIGHT: 'd' };

async function slide(page, label, words) {
  const slider = page.getByRole('slider', { name: label });
  await slider.press('Home');
  while ((await slider.getAttribute('aria-valuetext')) !== words) await slider.press('ArrowRight');
}

/** How many of the canvas's pixels have this color. */
const pixelsOf = (canvas, [red, green, blue]) =>
  canvas.evaluate(
    (element, color) => {
      const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === color).length;
    },
    new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0],
  );

const FIRST_SEAT = [47, 128, 237];

it('one player steers by either set of keys, loses a life, and sees the result', async ({
  visit,
}) => {
  countEmptyArenas();
  const time = new HurriedTime();
  const { url } = await serve({}, { time });
  const page = await named(await visit(`${url}/territory/new`), '<b>Ann');
  await slide(page, 'Length', '30 seconds');
  await slide(page, 'Bots', 'None');
  await choose(page, 'Speed', '4');
  await press(page, 'Play');

  const round = await roundOf(page);
  const [arena, map] = ['around your runner', 'A map'].map((name) =>
    page.getByRole('img', { name }),
  );
  await page.getByText('Steer with the arrows or WASD.').waitFor();
  await expect.poll(() => pixelsOf(map, FIRST_SEAT)).toBeGreaterThan(0);
  await round.turn(1, (way) => page.keyboard.press(ARROWS[way]));
  await round.turn(1, (way) => page.keyboard.press(WASD[way]));

  await page.getByRole('alert').getByText('You ran into the wall').waitFor();
  await page.getByText(/Next life in [1-5]/).waitFor();
  expect(await pixelsOf(arena, FIRST_SEAT)).toBe(0);
  // The camera has gone to the new patch, wherever that is.
  await expect.poll(() => pixelsOf(arena, FIRST_SEAT), { interval: 50 }).toBeGreaterThan(1000);

  time.hurry();
  await page.getByRole('row', { name: /<b>Ann/ }).waitFor();
  await page.getByRole('region', { name: 'High scores' }).getByText('<b>Ann').waitFor();
  const first = gameIdOf(page);
  await press(page, 'Rematch');
  await arena.waitFor();
  expect(gameIdOf(page)).not.toBe(first);
});

it('two at one keyboard each steer their own runner, also in a new tab, and leave together', async ({
  visit,
}) => {
  const { url } = await serve();
  const first = await named(await visit(`${url}/territory/new`), 'Ann');
  // A guest of that name from long ago, whom the server has forgotten.
  const stale = JSON.stringify({ name: 'Bob', token: 'expired', gameId: 'old' });
  await first.evaluate((text) => localStorage.setItem('wardroom.partner', text), stale);
  await first.reload();
  await slide(first, 'Size', '500×500');
  await slide(first, 'Bots', 'None');
  await first.getByLabel('Second player’s name').fill('Bob');
  await press(first, 'Split screen');
  await first.getByRole('region', { name: 'Bob' }).waitFor();
  const page = await first.context().newPage();
  await page.goto(first.url());
  await first.close();
  const panes = ['Ann', 'Bob'].map((name) => page.getByRole('region', { name }));
  await panes[1].waitFor();

  const round = await roundOf(page);
  for (const [seat, keys] of [
    [1, WASD],
    [2, ARROWS],
  ]) {
    await expect.poll(() => round.runner(3 - seat)).toBeDefined();
    const { direction } = round.runner(3 - seat);
    await round.turn(seat, (way) => page.keyboard.press(keys[way]));
    expect(round.runner(3 - seat)?.direction ?? direction).toBe(direction);
  }
  const [left, right] = await Promise.all(panes.map((pane) => pane.boundingBox()));
  expect(left.x + left.width).toBeLessThan(right.x);
  const own = (pane) => pane.locator(`.scoreboard [aria-current='true'] bdi`).innerText();
  expect(await Promise.all(panes.map(own))).toEqual(['Ann', 'Bob']);

  const gameId = gameIdOf(page);
  const ann = await asProgram(page);
  await leave(page);
  await sees(page, 'Play the computer');
  const { players } = await ann.ask(`{ game(id: "${gameId}") { players { username hasLeft } } }`);
  expect(players).toEqual(['Ann', 'Bob'].map((username) => ({ username, hasLeft: true })));
});

it('tells a player whose round a restart cut off, and offers another', async ({ visit }) => {
  const server = await serveProcess();
  const page = await named(await visit(`${server.url}/territory`), 'Ann');
  await quickPlay(page);
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  await server.stop();
  await page.getByText('The connection is lost').waitFor();
  await server.start();

  await sees(page, 'The round was cut short');
  expect(await page.getByRole('status').first().innerText()).toContain(
    'The server had to stop it.',
  );
  await press(page, 'Rematch');
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
});

it('shows an invitation that leads a friend into the running round, with its power-ups', async ({
  visit,
}) => {
  const { url } = await serve();
  const ann = await named(await visit(`${url}/territory/new`), 'Ann');
  await ann.getByLabel('Power-ups').check();
  await ann.getByLabel('Needs a code').check();
  await press(ann, 'Open the round');
  const link = await ann.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await press(ann, 'Back to the round');
  const bob = await visit(link);
  await bob.getByText('100×100 arena, with power-ups').waitFor();
  await named(bob, 'Bob');
  await bob.getByRole('img', { name: 'around your runner' }).waitFor();
  expect(gameIdOf(bob)).toBe(gameIdOf(ann));

  await leave(ann);
  await sees(ann, 'Play the computer');
  await follow(ann, 'Start a game');
  expect(await ann.getByLabel('Power-ups').isChecked()).toBe(true);
});
