import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { httpClient } from '../../rig/clients.ts';
import { botAccount, player } from '../../rig/operations.ts';
import {
  asProgram,
  choose,
  follow,
  gameIdOf,
  member,
  named,
  PASSWORD,
  press,
  region,
  registered,
  sees,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const nameOf = async (url, token) =>
  (await httpClient(url, token).send('{ me { username } }')).data?.me?.username;
const signIn = (url, password) => player(httpClient(url)).signIn({ username: 'Ann', password });

it('a visitor finds a bot that is online, sees its games, and challenges it', async ({ visit }) => {
  const { url } = await serve();
  const kraken = await botAccount(url, 'Kraken');
  const { game } = await kraken.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] });
  await kraken.leaveGame({ gameId: game.id });
  const page = await visit(url);
  await follow(page, /^Challenge/);
  await follow(region(page, 'Bots online'), 'Challenge');
  await sees(page, 'Kraken');
  await region(page, 'Games').getByRole('link', { name: 'Kraken vs EasyBot Lost' }).waitFor();
  expect(await page.locator('.presence').innerText()).toBe('Online');
  expect(await page.getByText('Made by').locator('..').innerText()).toMatch(/Owner\s+guest/);

  await page.getByLabel('Play a game of').selectOption('Ludo');
  await press(page, 'Challenge');
  await page.getByText('Waiting for Kraken to answer.').waitFor();
  const joined = await kraken.joinGame({ gameId: gameIdOf(page) });
  expect(joined.game).toMatchObject({ mode: 'LUDO', status: 'STARTED', isPrivate: true });

  await page.goto(`${url}/players/hardbot`);
  await press(page, 'Challenge');
  await sees(page, 'Place your fleet');
});

it('every name has a page, whatever an address makes of its characters', async ({ visit }) => {
  const { url } = await serve();
  const page = await visit(url);
  for (const name of ['a/b?c#d', '100%25', '..', 'app.js', 'عبد الرحمن']) {
    await member(url, name, httpClient);
    await page.goto(`${url}/players`);
    await page.getByLabel('Player’s name').fill(name);
    await press(page, 'Find');
    await sees(page, 'Ratings');
    await page.reload();
    await sees(page, 'Ratings');
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(name);
  }
  await page.goto(`${url}/players/nobody`);
  await sees(page, 'No such player');
});

it("an owner watches their bot's private round, and deletes the bot", async ({ visit }) => {
  const { url } = await serve();
  const page = await visit(`${url}/bots`);
  await page.getByLabel('The bot’s name').fill('Kraken');
  await press(page, 'Make the bot');
  const token = await page.locator('.secret').innerText();
  await choose(page, 'Game', 'Territory');
  await press(page, 'Easy');
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  await sees(await visit(page.url()), 'No such game');

  await page.goBack();
  for (const name of ['Delete the bot', 'Keep it', 'Delete the bot']) await press(page, name);
  expect(await nameOf(url, token)).toBe('Kraken');
  await press(page, 'Delete for good');
  await sees(page, 'Make a bot');
  expect(await nameOf(url, token)).toBeUndefined();
  expect(await page.evaluate('JSON.stringify(sessionStorage)')).not.toContain(token);
});

it('the account page changes the password, signs out everywhere, and deletes the account', async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await registered(await visit(url), 'Ann');
  await (await asProgram(page)).createBot({ username: 'Kraken' });
  const first = await signIn(url, PASSWORD);
  await follow(page, 'Ann');
  await follow(page, 'Account');
  await page.getByLabel('Present password').fill('not that one');
  await page.getByLabel('New password').fill('longer still');
  await press(page, 'Change password');
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Present password').fill(PASSWORD);
  await press(page, 'Change password');
  await page.getByText('Your password is changed').waitFor();
  expect(await nameOf(url, first.token)).toBeUndefined();

  const second = await signIn(url, 'longer still');
  for (const name of ['Sign out everywhere', 'Sign out']) await press(page, name);
  await sees(page, 'Signed out everywhere');
  expect(await nameOf(url, second.token)).toBeUndefined();
  await follow(page, 'Sign in');
  await page.getByLabel('Username').fill('Ann');
  await page.getByLabel('Password').fill('longer still');
  await press(page, 'Sign in');

  await press(region(page, 'Your bots'), 'Delete');
  await press(page, 'Delete for good');
  await page.getByText('You have none.').waitFor();
  await press(page, 'Delete account');
  await page.getByLabel('Your password').fill(PASSWORD);
  await press(page, 'Delete for good');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await page.getByLabel('Your password').fill('longer still');
  await press(page, 'Delete for good');
  await sees(page, 'Your account is deleted');
  await expect(signIn(url, 'longer still')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

it("the sign-in page takes the operator's reset code", async ({ visit }) => {
  const adminToken = 'a secret of the operator';
  const { url } = await serve({ adminToken });
  await member(url, 'Ann', httpClient);
  const { code } = await httpClient(url).ask(
    'mutation ($input: AdminAccountInput!) { adminResetPassword(input: $input) { code } }',
    { input: { adminToken, account: 'Ann' } },
  );
  const page = await visit(`${url}/sign-in`);
  await press(page, 'Use a reset code');
  await page.getByLabel('Reset code').fill('wrong');
  await page.getByLabel('New password').fill('longer still');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Reset code').fill(` ${code} `);
  await page.keyboard.press('Enter');
  await sees(page, 'Play the computer');
  expect(await page.locator('.me').innerText()).toBe('Ann');
  expect((await signIn(url, 'longer still')).account.username).toBe('Ann');
});

it('a registration whose answer is lost is sent again, and signs in', async ({ visit }) => {
  const page = await visit((await serve()).url);
  let lost = 0;
  await page.routeWebSocket(/graphql/, (client) => {
    const server = client.connectToServer();
    server.onMessage((text) => {
      if (lost > 0 || !text.includes('"register"')) return client.send(text);
      lost++;
      void Promise.all([client.close({ code: 1001 }), server.close()]);
    });
  });
  await registered(page, 'Ann');
  expect([lost, await page.locator('.me').innerText()]).toEqual([1, 'Ann']);
});

it('Territory says when a round does not count, and a player finds their own best', async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await named(await visit(`${url}/territory/new`), 'Ann');
  await page.getByText('This round counts for high scores.').waitFor();
  await choose(page, 'Speed', '1');
  await page.getByText('This round does not count for high scores.').waitFor();
  await choose(page, 'Speed', '3');
  await page.getByText('This round counts for high scores.').waitFor();

  const ann = await asProgram(page);
  await ann.register({ username: 'Ann', password: PASSWORD });
  await ann.createGame({ mode: 'TERRITORY', territory: { roundSeconds: 5 } });
  const best = async () => (await ann.ask('{ me { highScore { share } } }')).highScore;
  await expect.poll(best, { timeout: 30_000 }).not.toBeNull();
  const share = `${(100 * (await best()).share).toFixed(2)}%`;
  for (const path of ['/profile', '/players/ann']) {
    await page.goto(url + path);
    expect(await region(page, 'Best score').innerText()).toContain(share);
  }
});
