import { setTimeout } from 'node:timers/promises';
import { packageFile } from '../../api/package-file.ts';
import { httpClient } from './clients.ts';
import { botAccount, botsGame, guest, player } from './operations.ts';
import {
  asProgram,
  cell,
  choose,
  fire,
  follow,
  gameIdOf,
  leave,
  member,
  named,
  originOf,
  placeByHand,
  pluginTable,
  press,
  registered,
  sees,
  square,
  theirs,
} from './pages.ts';
import { FLEET } from './fleets.ts';
import { serve, serveProcess } from './server.ts';
import { tournaments } from './tournament-tour.ts';

const MODES = ['battleship', 'zeeslag', 'arsenal', 'ludo', 'territory'];

const go = async (page, path, heading) => {
  await page.goto(originOf(page) + path);
  await sees(page, heading);
};

// Each tour walks a page through some of the screens, and awaits `stop` with the name of each.

async function menus(page, stop) {
  const [ann, bob] = [await guest(originOf(page), 'Nelson'), await guest(originOf(page), 'Drake')];
  const { code } = (await ann.createGame({ mode: 'LUDO' })).game;
  const full = (await bob.createGame({ mode: 'ZEESLAG' })).game;
  await ann.joinGame({ gameId: full.id });
  const [open, closed] = [
    await bob.createGame({ mode: 'BATTLESHIP' }),
    await bob.createGame({ mode: 'ARSENAL' }),
  ];
  await bob.leaveGame({ gameId: closed.game.id });
  for (const mode of MODES) {
    await go(page, `/${mode}`, 'Open tables');
    await stop(`home-${mode}`);
    await follow(page, 'Start a game');
    await sees(page, 'Start a game');
    await stop(`settings-${mode}`);
  }
  for (const [name, path, heading] of [
    ['code', '/join', 'Play with a code'],
    ['no-code', '/join/333333', 'No such code'],
    ['invited', `/join/${code}`, 'You are invited'],
    ['full', `/join/${full.code}`, 'This table is full'],
    ['open-table', `/games/${open.game.id}`, 'An open table'],
    ['closed', `/games/${closed.game.id}`, 'This table is closed'],
    ['no-game', '/games/none', 'No such game'],
    ['no-page', '/nowhere', 'No such page'],
    ['credits', '/credits', 'Credits'],
    ['sign-in', '/sign-in', 'Sign in'],
    ['register', '/register', 'Register'],
  ]) {
    await go(page, path, heading);
    await stop(name);
  }
  await page.route(/zeeslag-.*js/, (route) => route.abort(), { times: 1 });
  await go(page, `/games/${full.id}`, 'could not be shown');
  await stop('broken');
  await page.routeWebSocket(/graphql/, (socket) => socket.close({ code: 1001 }));
  await go(page, '/', 'Battleship');
  await page.getByText('The connection is lost').waitFor();
  await stop('offline');
}

async function battleship(page, stop) {
  await follow(await named(page, 'Ann'), 'Start a game');
  await press(page, 'Open the table');
  await sees(page, 'Waiting');
  await stop('waiting');
  const [bob, gameId] = [await guest(originOf(page), 'Bob'), gameIdOf(page)];
  await bob.joinGame({ gameId });
  await sees(page, 'Place your fleet');
  await stop('placing');
  await placeByHand(page);
  await press(page, 'Ready');
  await sees(page, 'Your fleet is ready');
  const { game } = await bob.placeShips({ gameId, ships: FLEET });
  if (game.playerTurn.seat === 2) await bob.fire({ gameId, target: 'J10' });
  for (const target of ['E1', 'E2', 'G6', 'B3', 'C8']) {
    await fire(page, target);
    await bob.fire({ gameId, target: target === 'E2' ? 'A4' : target });
  }
  await sees(page, 'Your turn');
  await stop('battle');
  await follow(page, 'Wardroom');
  await sees(page, 'Your games');
  await stop('home-playing');
  await press(page, 'Quit');
  await stop('quit');
  await page.goBack();
  await press(page, 'Menu');
  await stop('menu');
  await press(page, 'Leave');
  await sees(page, 'You lost');
  await stop('result');
  await go(page, `/games/${gameId}/replay/7`, 'Move 7');
  await theirs(page).waitFor();
  await stop('replay-battleship');
  await go(page, '/profile', 'Past games');
  await page.getByText('Lost').waitFor();
  await stop('profile');
}

async function variants(page, stop) {
  await go(page, '/zeeslag', 'Zeeslag');
  await press(await named(page, 'Ann'), 'Easy');
  await press(page, 'Lay 2 mines');
  for (const cell of ['C3', 'G7']) await square(theirs(page), cell).click();
  await stop('mining');
  for (const name of ['Fire', 'Random', 'Ready']) await press(page, name);
  await sees(page, 'Your turn');
  await stop('zeeslag');

  await go(page, '/arsenal/new', 'Start a game');
  await page.getByLabel('Sandbox').check();
  await press(page, 'Easy');
  await sees(page, 'Place your fleet');
  const isShopBehindButton = await page.getByRole('button', { name: 'Buy ships' }).isVisible();
  if (isShopBehindButton) await press(page, 'Buy ships');
  await press(page, 'Buy 3-coin Big');
  await stop('shop');
  if (isShopBehindButton) await press(page, 'Done');
  for (const name of ['Random', 'Ready']) await press(page, name);
  await sees(page, 'Your turn');
  await page.locator('.guns :is(label, button)', { hasText: 'Night' }).click();
  await stop('arsenal');
  await press(page, 'Offer level 2');
  await stop('level-two');

  for (const mode of ['zeeslag', 'arsenal', 'ludo']) {
    const { id } = await botsGame(await asProgram(page), mode.toUpperCase());
    await go(page, `/games/${id}`, 'won');
    await stop(`result-${mode}`);
    await go(page, `/games/${id}/replay/6`, 'Move 6');
    await page.locator('.sides, .ludo').waitFor();
    await stop(`replay-${mode}`);
  }
}

async function others(page, stop) {
  await go(page, '/ludo/new', 'Start a game');
  await press(await named(page, 'Ann'), 'Open the table');
  await page.getByRole('group', { name: 'Add a bot for green' }).getByText('Hard').click();
  await page.getByText('HardBot').waitFor();
  await stop('waiting-ludo');
  await press(page, 'Start');
  await press(page, 'Roll the die');
  await sees(page, 'You rolled');
  await stop('ludo');

  await go(page, '/territory', 'Territory');
  await press(page, 'Easy');
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  await stop('territory');
  await page.getByRole('button', { name: /^Invite/ }).click();
  await stop('territory-invite');
  await press(page, 'Back to the round');
  await leave(page);
  await sees(page, 'Play the computer');
  const territory = { roundSeconds: 5, size: 40, bots: 4 };
  const host = await guest(originOf(page), 'Bob');
  const { game } = await host.createGame({ mode: 'TERRITORY', territory });
  await go(page, `/games/${game.id}`, /Territory|Standings/);
  await stop('territory-watching');
  await sees(page, 'Standings');
  await stop('result-territory');
  await go(page, `/games/${game.id}/replay/20?seat=1`, '0:03 of 0:05');
  await page.getByRole('list', { name: 'Scoreboard' }).waitFor();
  await stop('replay-territory');

  await go(page, '/territory/new', 'Start a game');
  const secondName = page.getByLabel('Second player’s name');
  // A phone has no keyboard to share.
  if (!(await secondName.isVisible())) return;
  await secondName.fill('Cy');
  await press(page, 'Split screen');
  await page.getByRole('region', { name: 'Cy' }).waitFor();
  await stop('territory-split');
}

/** A game that is left before a first move would be unrated. */
export async function loseAfterAShot(bot, level) {
  const { id: gameId } = (await bot.createGame({ mode: 'BATTLESHIP', houseBots: [level] })).game;
  await bot.placeShips({ gameId, ships: FLEET });
  while ((await bot.game(gameId)).playerTurn?.seat !== 1) await setTimeout(20);
  await bot.fire({ gameId, target: 'A1' });
  await bot.leaveGame({ gameId });
}

async function bots(page, stop) {
  const url = originOf(page);
  await go(page, '/leaderboards', 'Leaderboards');
  await page.getByText('No rated game').waitFor();
  await stop('leaderboard-empty');
  await follow(page, 'Your own bot');
  await page.getByLabel('The bot’s name').fill('Kraken');
  await stop('bots');
  await press(page, 'Make the bot');
  await page.getByText('None yet').waitFor();
  await stop('bot');
  const kraken = player(httpClient(url, await page.locator('.secret').innerText()));
  await loseAfterAShot(await botAccount(url, 'The Dread Pirate Roberts, Second'), 'MEDIUM');
  await loseAfterAShot(kraken, 'HARD');
  await kraken.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] });
  await page.getByText('Watch', { exact: true }).waitFor();
  await stop('bot-playing');
  await press(page, 'New token');
  await stop('bot-new-token');
  await page.evaluate(`localStorage.removeItem('wardroom.bots')`);
  await page.reload();
  await sees(page, 'Its games');
  await stop('bot-later');
  await follow(page, 'All your bots');
  await sees(page, 'Your bots');
  await stop('bots-own');
  for (const [name, path] of Object.entries({ leaderboard: '/leaderboards', 'home-rated': '/' })) {
    await page.goto(url + path);
    await page.getByRole('table').waitFor();
    await stop(name);
  }
  await follow(page, 'Finished games');
  await page.getByText('(won)').first().waitFor();
  await stop('finished');
  await go(page, '/bots/none', 'No such bot');
  await stop('no-bot');
}

async function people(page, stop) {
  const url = originOf(page);
  await go(page, '/sign-in', 'Sign in');
  await press(page, 'Use a reset code');
  await stop('reset');
  const ann = await asProgram(await registered(page, 'Ann'));
  await ann.createBot({ username: 'Nautilus' });
  const roberts = await member(url, 'The Dread Pirate Roberts, Second');
  const [kraken, bob] = [await botAccount(url, 'Kraken'), await guest(url, 'Bob')];
  await ann.ask(`mutation { blockAccount(input: { id: "${bob.id}" }) { id } }`);
  await loseAfterAShot(kraken, 'HARD');
  await go(page, '/players', 'Challenge someone');
  await page.getByText('Kraken').waitFor();
  await stop('players');
  await follow(page, 'Kraken');
  await page.getByText('Lost').waitFor();
  await stop('player');
  await press(page, 'Challenge');
  await page.getByText('to answer').waitFor();
  await stop('challenge');
  await kraken.declineInvitation({ gameId: gameIdOf(page) });
  await page.getByText('declined').waitFor();
  await stop('declined');
  await go(page, '/players/nobody', 'No such player');
  await stop('no-player');

  await go(page, '/account', 'Blocked accounts');
  await stop('account');
  await press(page, 'Delete account');
  await stop('account-delete');
  await go(page, '/territory/new?invite=Kraken', 'Start a game');
  await choose(page, 'Speed', '1');
  await page.getByText('does not count').waitFor();
  await stop('settings-uncounted');

  await go(page, '/', 'Open tables');
  const { game } = await roberts.createGame({ mode: 'BATTLESHIP', invite: ['Ann'] });
  await page.getByText('invites you').waitFor();
  await stop('invitation');
  await press(page, 'Accept');
  await sees(page, 'Place your fleet');
  await kraken.createGame({ mode: 'LUDO', invite: ['Ann'] });
  await page.getByRole('button', { name: 'Invitation' }).waitFor();
  await roberts.close();
  await page.getByText('is offline').waitFor();
  await stop('playing-invited');
  await press(page, 'Invitation');
  await stop('playing-notices');
  await ann.createGame({ mode: 'ZEESLAG', invite: ['Kraken'] });
  await go(page, '/profile', 'Past games');
  await page.getByText('Your turn in').waitFor();
  await stop('notices');
  await ann.leaveGame({ gameId: game.id });
  await player(httpClient(url, roberts.token)).rematch({ gameId: game.id });
  await page.goto(`${url}/games/${game.id}`);
  await page.getByText('A rematch is waiting').waitFor();
  await stop('rematch');
}

async function plugins(page, stop) {
  await named(page, 'Ann');
  await go(page, '/play/liars-dice', 'Liar’s Dice');
  await page.locator('.plugin-rules li').first().waitFor();
  await stop('home-plugin');
  await go(page, '/play/bots/new', 'Start a game');
  await stop('settings-plugin');
  await press(page, 'Open the table');
  await sees(page, 'Waiting');
  await stop('waiting-plugin');

  const four = await pluginTable(page, 'CONNECT_FOUR', ['Bob']);
  for (const column of [4, 3, 5]) {
    await cell(page, 1, column).click();
    await sees(page, 'Bob’s turn');
    await four.others[0].play('drop', { column });
    await sees(page, 'Your turn');
  }
  await stop('plugin-grid');
  await leave(page);
  await sees(page, 'You lost');
  await stop('result-plugin');
  await go(page, `/games/${four.gameId}/replay/5`, 'Move 5');
  await page.locator('.changed').waitFor();
  await stop('replay-plugin');

  const corners = await pluginTable(page, 'CORNERS', ['Bob']);
  await cell(page, 1, 1).click();
  await sees(page, 'Bob’s turn');
  await corners.others[0].play('claim', { row: 2, column: 2 });
  await sees(page, 'Your turn');
  await stop('plugin-grid-and-buttons');

  const names = ['Bob', 'Cy', 'Di', 'Ed', 'The Dread Pirate Roberts, Second'];
  const dice = await pluginTable(page, 'LIARS_DICE', names, { settings: { dice: 5 } });
  await press(page, 'Bid: count 1, face 1');
  await sees(page, 'Bob’s turn');
  for (const [index, other] of dice.others.entries()) {
    await other.play('bid', { count: index + 2, face: 3 });
  }
  await sees(page, 'Your turn');
  await stop('plugin-text');

  await pluginTable(page, 'BOTS', ['Bob', 'Cy']);
  await stop('plugin-simultaneous');
  await pluginTable(page, 'NIM', ['Bob']);
  await page.locator('.nim-row').first().waitFor();
  await stop('plugin-screen');
  await go(page, '/leaderboards/nim', 'Leaderboards');
  await stop('leaderboard-plugin');
}

const PLUGINS = [
  ...['connect-four', 'liars-dice', 'nim'].map((name) => `docs/examples/games/${name}.ts`),
  ...['bots', 'corners'].map((name) => `test/e2e/web/plugins/${name}.ts`),
];

export const servePlugins = (files = PLUGINS.map((path) => packageFile(path))) =>
  serveProcess({ flags: ['--no-rate-limits', ...files.flatMap((file) => ['--game', file])] });

export const serveFor = (tour) => (tour === 'plugins' ? servePlugins() : serve());

export const TOURS = Object.entries({
  menus,
  battleship,
  variants,
  others,
  bots,
  people,
  tournaments,
  plugins,
});
