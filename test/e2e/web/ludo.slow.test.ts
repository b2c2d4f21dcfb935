import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { guest } from '../../rig/operations.ts';
import {
  banner,
  choose,
  gameIdOf,
  headline,
  named,
  pageWidth,
  PHONE,
  press,
  sees,
} from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

const piece = (page, name) => page.getByRole('button', { name: RegExp(`^${name},`) });
const log = (page) => page.getByRole('region', { name: 'Rolls and moves' });

it(
  'is played to its end by keyboard, and its dice are checked',
  { timeout: 180_000 },
  async ({ visit }) => {
    const { url } = await serve();
    const page = await named(await visit(`${url}/ludo/new`), 'Ann');
    await choose(page, 'Your color', 'Green');
    await choose(page, 'Players', '2');
    await page.getByLabel('Six rolls again').check();
    await press(page, 'Medium');
    await page.getByText('House rules: six rolls again.').waitFor();

    // The focus goes from the die to a piece that can move and back, so Enter is all it takes.
    const next = page.locator(
      `.die[aria-disabled='false']:focus, .movable:focus, .fairness button`,
    );
    for (await next.waitFor(); !/won|lost/.test(await headline(page)); await next.waitFor()) {
      await page.keyboard.press('Enter');
    }

    await banner(page).getByText('brought all four pieces home').waitFor();
    expect(await page.getByRole('img', { name: '4 of 4 finished' }).count()).toBe(1);
    await press(page, 'Check the dice');
    const watcher = await guest(url, 'Eve');
    const { events } = await watcher.game(gameIdOf(page));
    const rolls = events.filter(({ __typename }) => __typename === 'DiceRolled').length;
    await page.getByText(`checked the hash, and ${rolls} rolls against the seed`).waitFor();
    expect(await log(page).getByRole('listitem').count()).toBe(rolls);
  },
);

it('lets each pick a color, the host add a bot and start, and one leave', async ({ visit }) => {
  const { url } = await serve();
  const ann = await named(await visit(`${url}/ludo/new`), 'Ann');
  await choose(ann, 'Your color', 'Red');
  await press(ann, 'Open the table');
  expect(await ann.getByRole('button', { name: 'Start' }).isDisabled()).toBe(true);
  await ann.getByRole('group', { name: 'Add a bot for yellow' }).getByText('Hard').click();
  await ann.getByText('HardBot').waitFor();
  const bob = await named(
    await visit(await ann.getByLabel('Invitation link').inputValue(), PHONE),
    'Bob',
  );
  await bob.getByText('Play blue').waitFor();
  expect(await bob.getByRole('button', { name: /^Play/ }).allInnerTexts()).toEqual([
    'Play blue',
    'Play green',
  ]);
  await press(bob, 'Play blue');
  await press(ann, 'Start');

  await sees(bob, 'Your turn');
  await bob.getByRole('button', { name: 'Roll the die' }).tap();
  await bob.locator('.movable').first().waitFor();
  await piece(bob, 'B3').tap();
  await ann.getByLabel('B3, on step 1 of 39').waitFor();
  expect(await pageWidth(bob)).toBe(360);

  await press(bob, 'Menu');
  await bob.getByText('you resign, and the others play on.').waitFor();
  await press(bob, 'Leave');
  await bob.getByText('You are out of this game').waitFor();
  await expect.poll(() => bob.evaluate('scrollY')).toBe(0);
  await log(ann).getByText('Bob left the game.').waitFor();
  expect([await piece(ann, 'B.').count(), await headline(ann)]).toEqual([0, 'Your turn: roll']);
});

it('walks a piece along its lit route, and sends a captured one home', async ({ visit }) => {
  const { url } = await serve();
  const players = await Promise.all(['Ann', 'Bob', 'Cy', 'Di'].map((name) => guest(url, name)));
  let { game } = await players[0].createGame({ mode: 'LUDO' });
  const gameId = game.id;
  for (const each of players.slice(1)) ({ game } = await each.joinGame({ gameId }));
  const LEGAL = `{ game(id: "${gameId}") { state { ... on LudoState { legalMoves { piece fromStep toStep captures } } } } }`;

  let mover, capture;
  for (;;) {
    mover = players[game.playerTurn.seat - 1];
    await mover.rollDice({ gameId });
    const { legalMoves } = (await mover.ask(LEGAL)).state;
    if ((capture = legalMoves.find(({ captures }) => captures))) break;
    const [last] = legalMoves.sort((a, b) => a.fromStep - b.fromStep);
    ({ game } = await mover.move({ gameId, piece: last.piece }));
  }

  const page = await visit(`${url}/games/${gameId}`, { reducedMotion: 'no-preference' });
  await sees(page, /turn/);
  await page.locator('.route').waitFor({ state: 'detached' });
  await page.evaluate(`
    window.seen = new Promise((resolve) => new MutationObserver(() => {
      const lit = document.querySelectorAll('.route.walked .lit').length;
      const moving = [...document.querySelectorAll('.token')].filter((each) => each.getAnimations().length > 0);
      if (lit > 0) resolve({ lit, moving: moving.map((each) => each.textContent).sort() });
    }).observe(document.body, { subtree: true, childList: true })); null`);
  await mover.move({ gameId, piece: capture.piece });
  expect(await page.evaluate('window.seen')).toEqual({
    lit: capture.toStep - capture.fromStep,
    moving: [capture.piece, capture.captures].sort(),
  });
  await page.getByLabel(`${capture.captures}, in the base`).waitFor();
  await page.locator('.route').waitFor({ state: 'detached' });
});

it('keeps the reason for a roll with no move in sight while the others play', async ({ visit }) => {
  const { url } = await serve();
  const page = await named(await visit(`${url}/ludo/new`, PHONE), 'Ann');
  await page.getByLabel('Six to').check();
  expect(await pageWidth(page)).toBe(360);
  const reason = page.locator('.ludo-turn').getByText('gave no move');
  const six = page.getByRole('heading', { name: 'You rolled a 6' });
  // After a six every roll has a move, so that game is given up for another.
  for (;;) {
    await press(page, 'Easy');
    await press(page, 'Roll the die');
    await reason.or(six).waitFor();
    if (await reason.isVisible()) break;
    await page.goBack();
  }
  await sees(page, 'Your turn: roll');
  expect(await reason.count()).toBe(1);
});
