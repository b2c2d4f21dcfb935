import { play } from './any-game.ts';
import { httpClient, socketClient } from './clients.ts';
import { choose, follow, originOf, press, sees } from './pages.ts';
import { entrant } from './entrant.ts';

/** Each is as hard on a layout, or as tempting to run as markup, as a name can be. */
export const AWKWARD_NAMES = [
  '<img src=x onerror=f()>',
  'W'.repeat(32),
  'أميرة البحار السبعة',
  '深海の提督',
  '=1+1',
];

const TURNS = 'subscription { myTurns { expects game { id legalMoves { move input } } } }';

/** Answers every turn with its first legal move, as a bot's program does. */
export function playsOn(client) {
  async function answer({ expects, game: { id, legalMoves } }) {
    if (expects === 'PLACE_SHIPS') await client.placeShips({ gameId: id, random: true });
    else if (expects !== 'STEER') await play(client, id, legalMoves[0]);
  }
  (async () => {
    // A game can end, or the test, before a turn is answered.
    for await (const { data } of client.watch(TURNS)) answer(data.myTurns).catch(() => {});
  })().catch(() => {});
  return client;
}

/** A guest who is online and has entered, and who makes no move unless told to. */
export async function enteredGuest(url, code, username) {
  const { token, account } = await entrant(httpClient(url)).signInAsGuest({ username });
  const guest = { ...entrant(socketClient(url, token)), id: account.id };
  await guest.joinTournament({ code });
  return guest;
}

export async function registeredHost(url, username = 'Ms Okafor') {
  const { token } = await entrant(httpClient(url)).register({ username, password: 'long enough' });
  return entrant(httpClient(url, token));
}

export async function openAs(page, { token }, path) {
  await page.evaluate((value) => globalThis.localStorage.setItem('wardroom.token', value), token);
  await page.goto(originOf(page) + path);
}

/** Walks a page through the screens of tournaments, and awaits `stop` with the name of each. */
export async function tournaments(page, stop) {
  const url = originOf(page);
  const host = await registeredHost(url);
  const name = `Year 9 <b>Cup</b> ${'W'.repeat(40)} كأس البحار`;
  const terms = { mode: 'BATTLESHIP', houseBots: ['EASY', 'MEDIUM'], turnSeconds: 900 };
  const league = await host.createTournament({ ...terms, name, format: 'ROUND_ROBIN' });
  const cup = await host.createTournament({
    ...terms,
    name: 'Club cup',
    format: 'KNOCKOUT',
    isPrivate: true,
  });

  for (const [screen, path, heading] of [
    ['tournament-invited', `join/${cup.code}`, 'Club cup'],
    ['tournament-no-code', 'join/33333333', 'No such code'],
    ['tournament-missing', cup.id, 'No such tournament'],
    ['tournament-needs-account', 'new', 'Host a tournament'],
  ]) {
    await page.goto(`${url}/tournaments/${path}`);
    await sees(page, heading);
    await stop(screen);
  }

  const guests = [];
  for (const each of AWKWARD_NAMES) guests.push(await enteredGuest(url, league.code, each));
  await host.createBot({ username: 'Kraken' });
  await openAs(page, host, '/tournaments');
  await page
    .getByRole('link', { name: /Club cup/ })
    .nth(1)
    .waitFor();
  await stop('tournaments');
  await follow(page, 'Host a tournament');
  await choose(page, 'Format', 'Ladder');
  await page.getByLabel('Game', { exact: true }).selectOption('Ludo');
  await stop('tournament-form');

  await page.goto(`${url}/tournaments/${league.id}`);
  await page.getByRole('button', { name: 'Enter Kraken' }).waitFor();
  await stop('tournament-open');
  await follow(page, 'Projector view');
  await page.getByText('with the code').waitFor();
  await stop('projector-lobby');

  // One entrant holds back, so that the tournament stays under way.
  const [slow, ...quick] = guests;
  quick.forEach(playsOn);
  await press(page, 'Start now');
  await page
    .getByText(/^Move [1-9]/)
    .first()
    .waitFor();
  await stop('projector-boards');
  await follow(page, 'Back');
  await page
    .getByRole('link', { name: /^Replay/ })
    .first()
    .waitFor();
  await stop('tournament-running');
  await page.getByRole('table', { name: 'Cross-table' }).getByRole('button').first().click();
  await page.getByRole('dialog').getByRole('listitem').first().waitFor();
  await stop('tournament-games');
  await press(page, 'Close');
  await follow(page, 'Watch');
  await page.getByRole('navigation', { name: 'Tournament' }).waitFor();
  await stop('tournament-game');
  await host.endTournament({ tournamentId: league.id });

  playsOn(slow);
  for (const guest of guests.slice(0, 4)) await guest.joinTournament({ code: cup.code });
  await host.startTournament({ tournamentId: cup.id });
  await page.goto(`${url}/tournaments/${cup.id}`);
  await page.getByRole('list', { name: 'Podium' }).waitFor({ timeout: 120_000 });
  await stop('tournament-finished');
  await follow(page, 'Projector view');
  await sees(page, 'Final standings');
  await stop('projector-podium');
}
