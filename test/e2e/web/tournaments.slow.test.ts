import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { loadGames } from '../../../api/plugins/games.ts';
import { play } from '../../rig/any-game.ts';
import { it } from '../../rig/browser.ts';
import { httpClient } from '../../rig/clients.ts';
import { gameFile } from '../../rig/game-files.ts';
import { asProgram, choose, follow, gameIdOf, headline, press, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import { loseAfterAShot } from '../../rig/tour.ts';
import { enteredGuest, openAs, playsOn, registeredHost } from '../../rig/tournament-tour.ts';
import { entrant } from '../../rig/entrant.ts';
import { BID } from '../../rig/tournaments.ts';

const SLOW = { timeout: 240_000 };

const serveBid = () => serve({ games: loadGames([gameFile(BID)]).games });

const textsOf = async (locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

const rowsOf = (page, name) => textsOf(page.getByRole('table', { name }).locator('tbody tr'));

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

it(
  'takes a teacher from no account to a podium and a spreadsheet, and a pupil to each game and back',
  SLOW,
  async ({ visit }) => {
    const { url } = await serveBid();
    const teacher = await visit(`${url}/tournaments`);
    await follow(teacher, 'Host a tournament');
    await follow(teacher, 'Register');
    await teacher.getByLabel('Username').fill('Teacher');
    await teacher.getByLabel('Password').fill('long enough');
    await press(teacher, 'Register');
    await teacher.getByLabel('Name', { exact: true }).fill('<i>7b</i>');
    await teacher.getByLabel('Game', { exact: true }).selectOption('Bid');
    await teacher.getByLabel('Private').check();
    await press(teacher, 'Open the tournament');
    await sees(teacher, '0 entrants');
    expect(await headline(teacher)).toBe('<i>7b</i>');
    const [page, code] = [teacher.url(), await teacher.locator('.code').innerText()];

    const pupil = await visit(page);
    await sees(pupil, 'No such tournament');
    await follow(pupil, 'Tournaments');
    await pupil.getByLabel('Code').fill(code.toLowerCase());
    await pupil.keyboard.press('Enter');
    await pupil.getByLabel('Your name').fill('Zoë');
    await pupil.keyboard.press('Enter');
    await pupil.waitForURL(page);
    playsOn(await enteredGuest(url, code, '=1+1'));
    await sees(teacher, '2 entrants');

    // She is fetched from another page, and is not pulled back when she walks away.
    await follow(pupil, 'Wardroom');
    await press(teacher, 'Start now');
    await sees(pupil, 'Your turn');
    const [zoe, first] = [await asProgram(pupil), gameIdOf(pupil)];
    await follow(pupil.getByRole('navigation', { name: 'Tournament' }), '<i>7b</i>');
    await pupil.reload();
    await follow(pupil.getByRole('region', { name: 'Being played' }), 'Watch');
    await sees(pupil, 'Your turn');
    await play(zoe, first, { move: 'bid', input: { amount: 9 } });
    await sees(pupil, 'You won');
    await sees(pupil, 'Your turn');
    expect(gameIdOf(pupil)).not.toBe(first);
    await play(zoe, gameIdOf(pupil), { move: 'bid', input: { amount: 0 } });
    await pupil.waitForURL(page);

    await teacher.getByRole('list', { name: 'Podium' }).waitFor();
    expect(await textsOf(teacher.getByRole('list', { name: 'Podium' }).locator('li'))).toEqual([
      'Zoë 1 1½ points',
      '=1+1 2 ½ point',
    ]);
    expect(await rowsOf(teacher, 'Standings')).toEqual([
      expect.stringMatching(/^1 Zoë guest 1½ 1–1–0 ¾ \+\d+ −\d+ to \+\d+$/),
      expect.stringMatching(/^2 =1\+1 guest ½ 0–1–1 ¾ −\d+ −\d+ to \+\d+$/),
    ]);
    expect(await rowsOf(teacher, 'Cross-table')).toEqual(['1 Zoë 1½', '2 =1+1 ½']);

    const standings = await saved(teacher, 'Standings, CSV');
    expect(standings.name).toMatch(/7b.* standings\.csv$/);
    expect(standings.text).toContain('Zoë');
    expect((await saved(teacher, 'Games, CSV')).text).toContain(first);
    await follow(pupil, 'Wardroom');
    await pupil.getByTitle('Your profile').click();
    expect(
      (await saved(pupil, 'Games with their moves, JSONL')).text.trim().split('\n'),
    ).toHaveLength(2);

    await teacher.getByTitle('Zoë against =1+1').click();
    await follow(teacher.getByRole('dialog'), /^Replay (1–0|0–1)/);
    await sees(teacher, 'Move 0 of 2');
    expect(teacher.url()).toContain(first);
  },
);

it(
  "sends each game's own settings, and only the times and rounds of the chosen format",
  SLOW,
  async ({ visit }) => {
    const { url } = await serve();
    const host = await registeredHost(url);
    const page = await visit(url, { timezoneId: 'Asia/Kolkata' });
    await openAs(page, host, '/tournaments/new');
    const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
    await page.getByLabel('Name', { exact: true }).fill(' ');
    await page.getByLabel('Game', { exact: true }).selectOption('Ludo');
    await page.getByLabel('Six to enter').check();
    await page.getByLabel('Game', { exact: true }).selectOption('Arsenal');
    await choose(page, 'Map', '15×15');
    await page.getByLabel('Time for a turn').fill('2');
    await page.getByLabel('Medium').check();
    await choose(page, 'Format', 'Ladder');
    await page.getByLabel('Ends').fill(`${day}T18:00`);
    await choose(page, 'Format', 'Swiss');
    await page.getByLabel('Rounds').fill('1');
    await page.getByLabel('Games a pairing').fill('4');
    await page.getByLabel('Starts').fill(`${day}T14:00`);
    await press(page, 'Open the tournament');
    await page.getByRole('alert').getByText('visible characters').waitFor();
    await page.getByLabel('Name', { exact: true }).fill('Spring');
    await press(page, 'Open the tournament');
    await sees(page, '1 entrant');

    const fields = 'mode format gamesPerPairing turnSeconds startsAt endsAt gameSettings';
    expect(await host.ask(`{ tournament(id: "${gameIdOf(page)}") { ${fields} } }`)).toMatchObject({
      mode: 'ARSENAL',
      format: 'SWISS',
      gamesPerPairing: 4,
      turnSeconds: 5,
      startsAt: `${day}T08:30:00.000Z`,
      endsAt: null,
      gameSettings: { size: 15 },
    });
    expect(await textsOf(page.getByRole('list', { name: 'Entrants' }).locator('bdi'))).toEqual([
      'MediumBot',
    ]);
  },
);

it(
  'lets an owner enter and withdraw bots, and the host remove an entrant and end a ladder',
  SLOW,
  async ({ visit }) => {
    const { url } = await serveBid();
    const [host, owner] = [await registeredHost(url), await registeredHost(url, 'Owner')];
    for (const username of ['Kraken', 'Nemo']) await owner.createBot({ username });
    const { id, code } = await host.createTournament({
      name: 'Ladder',
      mode: 'BID',
      format: 'LADDER',
    });
    const [hosting, owning] = [await visit(url), await visit(url)];
    await openAs(hosting, host, `/tournaments/${id}`);
    await openAs(owning, owner, '/tournaments');
    await follow(owning.getByRole('region', { name: 'Open to enter' }), 'Ladder');
    const entrants = () => textsOf(hosting.getByRole('list', { name: 'Entrants' }).locator('li'));

    for (const name of ['Kraken', 'Nemo']) {
      await press(owning, `Enter ${name}`);
      await owning.getByRole('button', { name: `Withdraw ${name}` }).waitFor();
    }
    await owning.getByText('A bot that stays offline forfeits').waitFor();
    await press(owning, 'Withdraw Kraken');
    await expect.poll(entrants, { timeout: 20_000 }).toEqual(['Nemo bot offline ×']);
    expect(await owning.getByRole('button', { name: /Start now|Remove/ }).count()).toBe(0);

    await press(hosting, 'Remove Nemo');
    await press(hosting, 'Remove');
    await press(owning, 'Enter Nemo');
    await owning.getByRole('alert').getByText('The host has removed').waitFor();

    await press(hosting, 'Start now');
    for (const name of ['Ann', 'Bob']) await enteredGuest(url, code, name);
    await hosting.getByRole('region', { name: 'Being played' }).getByText('Watch').waitFor();
    await press(hosting, 'End the ladder');
    await press(hosting.getByRole('dialog'), 'End the ladder');
    await sees(owning, 'Finished');
    expect((await host.tournament(id)).status).toBe('FINISHED');
  },
);

it(
  'updates a leaderboard by itself, with provisional ratings apart until they are ranked',
  SLOW,
  async ({ visit }) => {
    const { url } = await serve();
    const host = await registeredHost(url);
    const page = await visit(`${url}/leaderboards/battleship`);
    await page.getByText('No rated game of Battleship').waitFor();
    const { token } = await host.createBot({ username: 'Kraken' });
    const kraken = entrant(httpClient(url, token));
    const tables = () => textsOf(page.getByRole('table'));

    await loseAfterAShot(kraken, 'HARD');
    await expect
      .poll(tables, { timeout: 20_000 })
      .toContainEqual(expect.stringMatching(/^Provisional .* Kraken bot \d+ ±\d+ 1 0$/));
    for (let games = 1; games < 10; games++) await loseAfterAShot(kraken, 'HARD');
    await expect.poll(tables, { timeout: 20_000 }).toEqual([
      expect.stringMatching(/^Player .* 1 Kraken bot \d+ 10 0$/),
      // Its opponent was not established, so these games do not rank it, however high it stands.
      expect.stringMatching(/^Provisional .* HardBot house bot \d+ ±\d+ 10 10$/),
    ]);
  },
);

it('lists first the game that ended last', SLOW, async ({ visit }) => {
  const { url } = await serve();
  const host = await registeredHost(url);
  const ids = [];
  for (const mode of ['BATTLESHIP', 'ZEESLAG']) {
    ids.push((await host.createGame({ mode, houseBots: ['EASY'] })).game.id);
  }
  for (const gameId of ids.toReversed()) await host.leaveGame({ gameId });
  const page = await visit(`${url}/finished`);
  const links = page.getByRole('link', { name: /Replay/ });
  await links.first().waitFor();
  expect((await textsOf(links)).map((text) => text.split(',')[0])).toEqual([
    'Battleship',
    'Zeeslag',
  ]);
});

it(
  'takes a code typed on the home page to its tournament, and its entrant through games in real time',
  SLOW,
  async ({ visit }) => {
    const { url } = await serve();
    const host = await registeredHost(url);
    const terms = { name: 'Dash', mode: 'TERRITORY', format: 'ROUND_ROBIN', houseBots: ['EASY'] };
    const { id, code } = await host.createTournament({
      ...terms,
      territory: { size: 25, roundSeconds: 5 },
    });
    const page = await visit(`${url}/join`);
    await page.getByLabel('Code').fill(code);
    await press(page, 'Join');
    await press(page, 'Enter');
    await sees(page, '2 entrants');
    const paths = [];
    page.on('framenavigated', (frame) => paths.push(new URL(frame.url()).pathname));
    await host.startTournament({ tournamentId: id });
    await page.getByRole('img', { name: 'The arena around your runner' }).waitFor();
    await page.getByRole('list', { name: 'Podium' }).waitFor({ timeout: 90_000 });
    const { games } = await host.tournament(id);
    expect(paths).toEqual([...games.map((game) => `/games/${game.id}`), `/tournaments/${id}`]);
  },
);
