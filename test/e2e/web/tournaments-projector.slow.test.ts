import { expect } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { loadGames } from '../../../api/plugins/games.ts';
import { it } from '../../rig/browser.ts';
import { gameFile } from '../../rig/game-files.ts';
import { sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';
import {
  AWKWARD_NAMES,
  enteredGuest,
  openAs,
  playsOn,
  registeredHost,
} from '../../rig/tournament-tour.ts';
import { BID } from '../../rig/tournaments.ts';

const SLOW = { timeout: 300_000 };
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const projectorOf = ({ id }) => `/tournaments/${id}/projector`;

/** How many of these stand out of the card that holds them, or of the window. */
const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isOut = (inner, outer) =>
      inner.left < outer.left - 1 ||
      inner.right > outer.right + 1 ||
      inner.top < outer.top - 1 ||
      inner.bottom > outer.bottom + 1;
    return all.filter((each) =>
      [each.closest('.card, .hero'), each.closest('main')].some((holder) =>
        isOut(each.getBoundingClientRect(), holder.getBoundingClientRect()),
      ),
    ).length;
  });

it(
  'takes a knockout of 64 from its code to its podium, with nobody at the keyboard',
  SLOW,
  async ({ visit }) => {
    const { url } = await serve({ games: loadGames([gameFile(BID)]).games });
    const host = await registeredHost(url);
    const cup = await host.createTournament({
      name: 'Cup',
      mode: 'BID',
      format: 'KNOCKOUT',
      gamesPerPairing: 1,
    });
    const page = await visit(url, PROJECTOR);
    await openAs(page, host, projectorOf(cup));
    await page.getByText(`${url}/tournaments/join/${cup.code}`).waitFor();
    const names = Array.from(
      { length: 64 },
      (_, index) => AWKWARD_NAMES[index] ?? `Pupil ${index}`,
    );
    for (const name of names) playsOn(await enteredGuest(url, cup.code, name));
    await sees(page, '64 entrants');
    await expect.poll(() => cutOff(page, '.entrants li')).toBe(0);

    // Every bid is the same, so every pairing goes to the higher seed.
    await host.startTournament({ tournamentId: cup.id });
    await expect.poll(() => page.locator('.projected h2').count(), { timeout: 30_000 }).toBe(4);
    await page.getByText('Move 1 of 2').first().waitFor();
    await page.getByText('It is a draw').first().waitFor();
    const seen = new Set();
    async function namesSeen() {
      expect(await cutOff(page, '.ranking tr')).toBe(0);
      for (const name of await page.locator('.ranking bdi').allTextContents()) seen.add(name);
      return seen;
    }
    await page.getByRole('list', { name: 'Podium' }).waitFor({ timeout: 180_000 });
    await expect.poll(namesSeen, { timeout: 60_000, interval: 1000 }).toEqual(new Set(names));
    expect(await page.locator('.podium bdi').allTextContents()).toEqual(names.slice(0, 4));
    expect(await cutOff(page, '.podium li')).toBe(0);
  },
);

it(
  'plays games back move by move after their tournament is over, and only then shows the podium',
  SLOW,
  async ({ visit }) => {
    const { url } = await serve();
    const host = await registeredHost(url);
    const terms = {
      name: 'Duel',
      mode: 'BATTLESHIP',
      format: 'ROUND_ROBIN',
      houseBots: ['EASY', 'MEDIUM'],
    };
    const duel = await host.createTournament(terms);
    const page = await visit(url + projectorOf(duel), PROJECTOR);
    await sees(page, '2 entrants');
    await host.startTournament({ tournamentId: duel.id });
    await page.getByText('The last games').waitFor();
    const shots = () =>
      page.locator('.projected').first().locator('[aria-label$=", miss"]').count();
    const early = await shots();
    await expect.poll(shots, { timeout: 20_000 }).toBeGreaterThan(early);
    expect(await page.getByRole('list', { name: 'Podium' }).count()).toBe(0);

    await page.getByRole('list', { name: 'Podium' }).waitFor({ timeout: 120_000 });
    const { standings } = await host.tournament(duel.id);
    expect(await page.locator('.podium bdi').allTextContents()).toEqual(
      standings.map(({ account }) => account.username),
    );
  },
);

it('plays a finished round from its start, and only then says who won', SLOW, async ({ visit }) => {
  const { url } = await serve();
  const host = await registeredHost(url);
  const cup = await host.createTournament({
    name: 'Cup',
    mode: 'TERRITORY',
    format: 'LADDER',
    territory: { roundSeconds: 8 },
    houseBots: ['MEDIUM'],
  });
  await enteredGuest(url, cup.code, 'Ann');
  const page = await visit(url, PROJECTOR);
  await host.startTournament({ tournamentId: cup.id });
  await expect
    .poll(() => host.ask('{ games(status: ENDED) { edges { cursor } } }'), { timeout: 60_000 })
    .not.toEqual({ edges: [] });
  await page.goto(url + projectorOf(cup));
  const round = page.locator('.projected').filter({ hasText: 'Replay' }).first();
  await round.getByText(/^0:0[1-4]$/).waitFor();
  const clock = page.locator('.projected:has(.ended) .countdown').first();
  expect(await clock.innerText()).toBe('0:08');
});

it('draws every other kind of game within its board', SLOW, async ({ visit }) => {
  const files = ['connect-four', 'nim'].map((name) =>
    packageFile(`docs/examples/games/${name}.ts`),
  );
  const { url } = await serve({ games: loadGames(files).games });
  const host = await registeredHost(url);
  const page = await visit(url, PROJECTOR);
  const drawnAs = {
    ZEESLAG: '.sea',
    ARSENAL: '.sea',
    LUDO: '.ludo-board',
    TERRITORY: 'canvas',
    CONNECT_FOUR: '[role=grid]',
    NIM: '.plugin-turn',
  };
  for (const [mode, selector] of Object.entries(drawnAs)) {
    const duel = await host.createTournament({
      name: mode,
      mode,
      format: 'LADDER',
      houseBots: ['EASY'],
    });
    await enteredGuest(url, duel.code, AWKWARD_NAMES[1]);
    await host.startTournament({ tournamentId: duel.id });
    await page.goto(url + projectorOf(duel));
    await page.locator(`.projected ${selector}`).first().waitFor();
    await expect.poll(() => cutOff(page, `.projected ${selector}`), { message: mode }).toBe(0);
    await host.endTournament({ tournamentId: duel.id });
  }
});

it(
  'keeps the running game of whoever is signed in off the wall, and does not leave for it',
  SLOW,
  async ({ visit }) => {
    const { url } = await serve();
    const host = await registeredHost(url);
    const terms = { name: 'Cup', mode: 'BATTLESHIP', format: 'SWISS', houseBots: ['EASY'] };
    const cup = await host.createTournament(terms);
    const page = await visit(url, PROJECTOR);
    await openAs(page, host, projectorOf(cup));
    await host.joinTournament({ code: cup.code });
    for (const name of ['Ann', 'Bob']) await enteredGuest(url, cup.code, name);
    const { currentPairings } = await host.startTournament({ tournamentId: cup.id });
    expect(currentPairings.filter(({ gameId }) => gameId)).toHaveLength(2);
    await page.locator('.projected .sea').first().waitFor();
    expect(await page.locator('.projected').count()).toBe(1);
    expect(await page.locator('.projected').innerText()).not.toContain('Ms Okafor');
    expect(page.url()).toBe(url + projectorOf(cup));
  },
);
