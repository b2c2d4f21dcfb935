import { expect } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { it } from '../../rig/browser.ts';
import { httpClient } from '../../rig/clients.ts';
import { botAccount, firingGame } from '../../rig/operations.ts';
import { asProgram, banner, choose, fire, follow, leave, press, sees } from '../../rig/pages.ts';
import { scratchDatabase, scratchFolder } from '../../rig/scratch.ts';
import { program, serve, wardroom } from '../../rig/server.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function copied(page, what) {
  await press(page, `Copy the ${what}`);
  await page.getByText('Copied').last().waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

async function makeBot(page, name) {
  await page.getByLabel('The bot’s name').fill(name);
  await press(page, 'Make the bot');
}

const rowsOf = async (table) => {
  await table.waitFor();
  return (await table.locator('tbody tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );
};

it(
  'takes a newcomer to a rated bot: a name, a pasted command, a game to watch, a leaderboard',
  { timeout: 240_000 },
  async ({ visit }) => {
    const page = await visit((await serve({ botDelay: 100 })).url, CLIPBOARD);
    await follow(page, 'Your bots');
    await makeBot(page, '<b>Kraken</b>');
    await choose(page, 'Starter', 'TypeScript');
    const env = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
    const { output } = program('sh', ['-c', await copied(page, 'command')], {
      cwd: scratchFolder(),
      detached: true,
      env,
    });
    await expect.poll(() => output.stdout, { timeout: 120_000 }).toContain('Playing');

    await page.getByRole('link', { name: /vs EasyBot Watch/ }).click();
    await sees(page, 'won');
    await banner(page).getByRole('link', { name: 'rated' }).click();
    const rows = await rowsOf(page.getByRole('table'));
    // Either may have won. A newcomer moves a house bot's rating less than it is moved by it.
    expect(rows.toSorted()).toEqual([
      expect.stringMatching(/^<b>Kraken<\/b> bot (1138 ±\d+ 1 1|927 ±\d+ 1 0)$/),
      expect.stringMatching(/^EasyBot house bot (1023 ±\d+ 1 1|978 ±\d+ 1 0)$/),
    ]);

    await follow(page, 'Your own bot');
    await follow(page, '1 rated game');
    await press(page, 'Hard');
    await sees(page, 'HardBot won');
  },
);

it('gives a command that runs a starter of the line protocol, in the game that is chosen', async ({
  visit,
}) => {
  const page = await visit(`${(await serve()).url}/bots`, CLIPBOARD);
  await makeBot(page, 'Kraken');
  await choose(page, 'Way', 'A line in, a line out');
  await choose(page, 'Starter', 'JavaScript');
  await choose(page, 'Its game', 'Ludo');
  const installed = `wardroom() { node ${packageFile('dist', 'wardroom.js')} "$@"; }\n`;
  const { output } = program('sh', ['-c', installed + (await copied(page, 'command'))], {
    cwd: scratchFolder(),
    detached: true,
  });
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain('Waiting for challenges');
  await page.getByRole('region', { name: 'Ratings' }).getByRole('link', { name: 'Ludo' }).waitFor();
});

it('keeps a token for its tab, replaces it only when asked, and forgets it on Quit', async ({
  visit,
}) => {
  const { url } = await serve();
  await botAccount(url, 'Taken');
  const page = await visit(`${url}/bots`, CLIPBOARD);
  await makeBot(page, 'taken');
  expect(await page.getByRole('alert').innerText()).toBe(
    'The name "taken" is taken; pick another.',
  );
  await makeBot(page, 'Kraken');
  const first = await copied(page, 'token');
  const nameFor = async (token) =>
    (await httpClient(url, token).send('{ me { username } }')).data.me?.username;

  await page.reload();
  await follow(page, 'All your bots');
  await sees(page, 'Your bots');
  await makeBot(page, 'KRAKEN');
  expect([await page.locator('.secret').innerText(), await nameFor(first)]).toEqual([
    first,
    'Kraken',
  ]);

  await press(page, 'New token');
  await press(page, 'Replace it');
  await page.getByText(first, { exact: true }).waitFor({ state: 'detached' });
  const second = await page.locator('.secret').innerText();
  expect([await nameFor(first), await nameFor(second)]).toEqual([undefined, 'Kraken']);

  await sees(await visit(page.url()), 'No such bot');
  await follow(page, 'Wardroom');
  for (const name of ['Quit', 'Quit anyway']) await press(page, name);
  await page.getByLabel('Your name').waitFor();
  expect(await page.evaluate('JSON.stringify(sessionStorage)')).not.toContain(second);
});

it("shows a registered player's rating on their profile, and each game's own leaderboard", async ({
  visit,
}) => {
  const page = await visit(`${(await serve()).url}/register`);
  await page.getByLabel('Username').fill('Ada');
  await page.getByLabel('Password').fill('long enough');
  await press(page, 'Register');
  await follow(page, 'Zeeslag');
  await press(page, 'Easy');
  await leave(page);
  await page.getByText('The game was unrated.').waitFor();
  await press(page, 'Rematch');
  for (const name of ['Random', 'Ready']) await press(page, name);
  await fire(page, 'A1');
  await leave(page);
  await page.getByText('The game was rated.').waitFor();
  expect((await (await asProgram(page)).ask('{ me { ratings { rating } } }')).ratings).toEqual([
    { rating: 927 },
  ]);
  await follow(page, 'Ada');
  expect(await rowsOf(page.getByRole('table'))).toEqual([
    expect.stringMatching(/^Zeeslag Provisional, 9 games to go 927 ±\d+ 1 0$/),
  ]);
  await follow(page.getByRole('table'), 'Zeeslag');
  await sees(page, 'Leaderboards');
  expect(await rowsOf(page.getByRole('table'))).toEqual([
    expect.stringMatching(/^EasyBot house bot 1023 ±\d+ 1 1$/),
    expect.stringMatching(/^Ada 927 ±\d+ 1 0$/),
  ]);
  await choose(page, 'Game', 'Ludo');
  await page.getByText('No rated game of Ludo').waitFor();
  expect(page.url()).toMatch(/\/leaderboards\/ludo$/);
});

it('replays the games that an arena kept', async ({ visit }) => {
  const database = scratchDatabase();
  const flags = ['--mode', 'battleship', '--games', '2', '--database', database];
  expect((await wardroom(['arena', ...flags, 'hard', 'easy']).exit).stdout).toContain(
    'open /finished',
  );
  const page = await visit(`${(await serve({ database })).url}/finished`);
  await follow(page, /HardBot \(won\) vs EasyBot/);
  await page.getByRole('grid').first().waitFor();
  expect(page.url()).toContain('/replay');
});

it('lists and replays a game that was lost on time, and no table that never started', async ({
  visit,
}) => {
  const { url } = await serve();
  const { ann, gameId } = await firingGame(url, httpClient, { turnSeconds: 1 });
  await ann.leaveGame({ gameId: (await ann.createGame({ mode: 'LUDO' })).game.id });
  await ann.createGame({ mode: 'ZEESLAG' });
  await expect.poll(async () => (await ann.game(gameId)).status).toBe('ABORTED');
  const page = await visit(`${url}/finished`);
  await page.locator('.entry').click();
  await page.getByRole('slider').waitFor();
  expect(page.url()).toContain(`/games/${gameId}/replay`);
});
