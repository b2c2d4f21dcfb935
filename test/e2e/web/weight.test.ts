import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { follow, press, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const scriptsOf = (page) =>
  page.evaluate(`performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .map(({ name, encodedBodySize }) => ({ name: name.split('/').at(-1), bytes: encodedBodySize }))`);

const GAMES = ['battleship', 'zeeslag', 'arsenal', 'ludo', 'territory'];

const gamesIn = (scripts) =>
  GAMES.filter((game) => scripts.some(({ name }) => name.startsWith(`${game}-`)));

it('the home page takes under 150 kB of JavaScript, and a game loads when it is opened', async ({
  visit,
}) => {
  const page = await visit((await serve()).url);
  await sees(page, 'Open tables');
  const scripts = await scriptsOf(page);
  expect(scripts.reduce((sum, { bytes }) => sum + bytes, 0)).toSatisfy(
    (bytes) => bytes > 0 && bytes < 150_000,
  );
  expect(gamesIn(scripts)).toEqual([]);

  await follow(page, /^Ludo/);
  await press(page, 'Easy');
  await sees(page, 'Your turn');
  expect(gamesIn(await scriptsOf(page))).toEqual(['ludo']);
});

it('every screen comes with a policy that allows no other origin', async () => {
  const { url } = await serve();
  for (const path of ['/', '/ludo/new', '/games/any/replay/3']) {
    const { headers } = await fetch(url + path);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  }
});
