import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { httpClient } from '../../rig/clients.ts';
import { FLEET } from '../../rig/fleets.ts';
import { guest } from '../../rig/operations.ts';
import {
  againstProgram,
  asProgram,
  banner,
  follow,
  gameIdOf,
  leave,
  member,
  named,
  pageWidth,
  PHONE,
  press,
  quickPlay,
  region,
  registered,
  sees,
  theirs,
} from '../../rig/pages.ts';
import { serve, serveProcess } from '../../rig/server.ts';

const notices = (page) => region(page, 'Notices');
const noticesOn = (page) => page.locator('.notice > :first-child').allInnerTexts();
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const shows = (page, texts) =>
  expect.poll(async () => (await noticesOn(page)).map(oneLine), { timeout: 15_000 }).toEqual(texts);
const titled = (page, title) => expect.poll(() => page.title()).toBe(`${title} · Wardroom`);

it('another page says that a game has started and whose turn it is, in its title too', async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await named(await visit(`${url}/battleship/new`), 'Ann');
  await press(page, 'Open the table');
  await sees(page, 'Waiting');
  const [ann, bob, gameId] = [await asProgram(page), await guest(url, 'Bob'), gameIdOf(page)];
  await follow(page, 'Wardroom');
  await follow(page, 'Credits');
  await titled(page, 'Credits');

  await bob.joinGame({ gameId });
  await shows(page, ['Your turn in Battleship. Against Bob.']);
  await titled(page, 'Your turn · Credits');
  // She places her ships on another device.
  await ann.placeShips({ gameId, ships: FLEET });
  await shows(page, ['Your game of Battleship has started. Against Bob.']);
  await titled(page, 'Game started · Credits');
  await press(page, 'Dismiss');
  await shows(page, []);
  await titled(page, 'Credits');

  const { game } = await bob.placeShips({ gameId, ships: FLEET });
  if (game.playerTurn.seat === 2) await bob.fire({ gameId, target: 'J10' });
  await page.reload();
  await follow(notices(page), 'Go to the game');
  await sees(page, 'Your turn');
  expect(await page.locator('.notice, .inbox-button').count()).toBe(0);

  await page.goBack();
  await titled(page, 'Your turn · Credits');
  await bob.leaveGame({ gameId });
  await shows(page, []);
  await titled(page, 'Credits');
});

it('an invitation is declined, offered again, withdrawn, accepted, and at last blocked', async ({
  visit,
}) => {
  const { url } = await serve();
  const [ann, bob] = [
    await registered(await visit(url), 'Ann'),
    await registered(await visit(url, PHONE), 'Bob, <b>Jr'),
  ];
  await follow(bob, 'Credits');
  await follow(ann, 'Start a game');
  await ann.getByLabel('Needs a code').check();
  await ann.getByLabel('Invite by name').fill('Nobody');
  await press(ann, 'Open the table');
  expect(await ann.getByRole('alert').innerText()).toContain('check the spelling');
  await ann.getByLabel('Invite by name').fill(' bob, <B>jr');
  await press(ann, 'Open the table');
  await ann.getByText('Waiting for Bob, <b>Jr to answer.').waitFor();
  const invitation = ['Ann invites you to Battleship. 90 seconds a turn.'];
  await shows(bob, invitation);
  await titled(bob, 'Invitation · Credits');
  expect(await pageWidth(bob)).toBe(360);

  await press(bob, 'Decline');
  await ann.getByText('Bob, <b>Jr declined the invitation.').waitFor();
  await shows(bob, []);
  await follow(ann, 'Offer again');
  await press(ann, 'Open the table');
  await shows(bob, invitation);
  await follow(ann, 'Wardroom');
  await shows(ann, ['You have invited Bob, <b>Jr to a game of Battleship.']);
  await press(ann, 'Withdraw');
  for (const page of [ann, bob]) await shows(page, []);

  const challenge = async () => {
    await ann.goto(`${url}/battleship/new?invite=${encodeURIComponent('Bob, <b>Jr')}`);
    await press(ann, 'Open the table');
  };
  await challenge();
  await press(bob, 'Accept');
  for (const page of [ann, bob]) await sees(page, 'Place your fleet');
  await leave(bob);
  await banner(ann).getByText('The game was unrated.').waitFor();

  await challenge();
  await sees(ann, 'Waiting');
  await follow(ann, 'Wardroom');
  await notices(ann).waitFor();
  for (const name of ['Block', 'Block them']) await press(bob, name);
  await shows(bob, []);
  await shows(ann, ['Bob, <b>Jr declined your game of Battleship.']);
  await challenge();
  expect(await ann.getByRole('alert').innerText()).toContain('takes no invitations from you');
  await bob.goto(`${url}/account`);
  await press(region(bob, 'Blocked accounts'), 'Unblock');
  await bob.getByText('You can block someone').waitFor();
  await challenge();
  await shows(bob, invitation);
});

it('a rematch shows on any page, can be declined, withdrawn and offered again, with no polling', async ({
  visit,
}) => {
  const { url } = await serve();
  const [ann, bob] = [await named(await visit(url), 'Ann'), await named(await visit(url), 'Bob')];
  const sent = [];
  bob.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload).type)),
  );
  await bob.reload();
  for (const page of [ann, bob]) await quickPlay(page);
  await leave(ann);
  await sees(bob, 'You won');
  const operations = () => sent.filter((type) => type === 'subscribe').length;
  await bob.waitForTimeout(1000);
  const before = operations();
  await bob.waitForTimeout(2500);
  expect([before > 0, operations()]).toEqual([true, before]);

  await press(ann, 'Rematch');
  await press(bob, 'Decline');
  await banner(bob).getByText('The rematch was called off.').waitFor();
  await ann.getByText('Bob declined the rematch.').waitFor();
  await press(ann, 'Offer again');
  await banner(bob).getByText('A rematch is waiting for you.').waitFor();
  await press(ann, 'Withdraw');
  await banner(bob).getByText('The rematch was called off.').waitFor();

  await follow(bob, 'Menu');
  await press(ann, 'Rematch');
  await shows(bob, ['Ann guest offers a rematch of Battleship. 90 seconds a turn.']);
  await press(bob, 'Accept');
  for (const page of [ann, bob]) await sees(page, 'Place your fleet');
});

it('in a running game, a notice and an opponent who goes offline leave the board where it is', async ({
  visit,
}) => {
  const { url } = await serve();
  const page = await registered(await visit(url, PHONE), 'Ann');
  const ann = await asProgram(page);
  const other = await named(await visit(url), 'Bob');
  const bob = httpClient(url, await other.evaluate(`localStorage['wardroom.token']`));
  await quickPlay(other);
  await sees(other, 'Waiting');
  await quickPlay(page);
  for (const each of [page, other]) for (const name of ['Random', 'Ready']) await press(each, name);
  await theirs(page).waitFor();
  const [place, gameId] = [await theirs(page).boundingBox(), gameIdOf(page)];

  const cy = await member(url, 'Cy');
  const { game } = await cy.createGame({ mode: 'ZEESLAG', invite: ['ann'] });
  await page.getByRole('button', { name: 'Invitation' }).waitFor();
  await other.goto('about:blank');
  await banner(page).getByText('Bob is offline').waitFor({ timeout: 45_000 });
  expect([await theirs(page).boundingBox(), await pageWidth(page)]).toEqual([place, 360]);
  await other.goto(`${url}/credits`);
  await banner(page).getByText('Bob is offline').waitFor({ state: 'detached' });

  await ann.joinGame({ gameId: game.id });
  await press(page, 'Turn elsewhere');
  await follow(page, 'Go to the game');
  await sees(page, 'Place your fleet');
  expect([gameIdOf(page), await page.getByRole('dialog').count()]).toEqual([game.id, 0]);
  expect((await bob.ask(`{ game(id: "${gameId}") { status } }`)).status).toBe('STARTED');
}, 120_000);

it('tells of an invitation that came while the connection was lost', async ({ visit }) => {
  const server = await serveProcess();
  const page = await registered(await visit(server.url), 'Ann');
  const cy = await member(server.url, 'Cy', httpClient);
  const first = (await cy.createGame({ mode: 'ZEESLAG', invite: ['Ann'] })).game;
  await shows(page, ['Cy invites you to Zeeslag. 90 seconds a turn.']);
  await page.context().setOffline(true);
  await server.stop('SIGTERM');
  await server.start();
  await cy.leaveGame({ gameId: first.id });
  await cy.createGame({ mode: 'LUDO', invite: ['Ann'] });
  await page.context().setOffline(false);
  await shows(page, ['Cy invites you to Ludo. 30 seconds a turn.']);
});

it('quick play passes over odd rules, and signing in leaves nobody waiting for the guest', async ({
  visit,
}) => {
  const { url } = await serve();
  const { page, bob, gameId } = await againstProgram(await visit(url));
  const cy = await member(url, 'Cy');
  const odd = (await cy.createGame({ mode: 'ZEESLAG', turnSeconds: 86_400 })).game;
  await page.goto(`${url}/zeeslag`);
  await quickPlay(page);
  await sees(page, 'Waiting');
  const own = gameIdOf(page);
  expect(own).not.toBe(odd.id);

  await page.goto(`${url}/sign-in`);
  await page.getByLabel('Username').fill('Cy');
  await page.getByLabel('Password').fill('not that one');
  await press(page, 'Sign in');
  await page.getByRole('alert').waitFor();
  expect((await bob.game(own)).status).toBe('INITIALIZED');
  await page.getByLabel('Password').fill('long enough');
  await press(page, 'Sign in');
  await sees(page, 'Play the computer');
  expect(await page.locator('.me').innerText()).toBe('Cy');
  expect((await bob.game(own)).result.reason).toBe('ABANDONED');
  expect((await bob.game(gameId)).result.reason).toBe('RESIGNED');

  await press(page, 'Quit');
  await page.getByLabel('Your name').waitFor();
  expect((await bob.game(odd.id)).result.reason).toBe('ABANDONED');
});
