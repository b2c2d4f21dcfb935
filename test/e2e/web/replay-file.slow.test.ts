import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { follow, press, sees } from '../../rig/pages.ts';
import { CONNECT_FOUR } from '../../rig/plugin-games.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { wardroom } from '../../rig/server.ts';
import { faultsOn } from './axe.ts';

/** It makes the first legal move, and says so. */
const BOT = `import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) {
  const { legalMoves, view } = JSON.parse(line);
  writeSync(2, \`<b>\${view.tick ?? 'I choose'}</b> \${Object.values(legalMoves[0].input)}\\n\`);
  console.log(0);
}`;

async function played(...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'bot.mjs'), BOT);
  const players = ['--names', 'Mine,House', `stdio:${process.execPath} bot.mjs`, 'medium'];
  const args = ['arena', '--games', '2', '--out', 'games.jsonl', ...flags, ...players];
  expect(await wardroom(args, { cwd }).exit).toMatchObject({ code: 0 });
  return cwd;
}

const notesOn = (page) => page.getByRole('complementary', { name: 'Notes' });

it("lists an arena's games, and shows a program's output and HARD's choice beside each move", async ({
  visit,
}) => {
  const cwd = await played('--mode', 'battleship', '--seed', '1');
  const command = wardroom(['replay', 'games.jsonl'], { cwd, env: { BROWSER: '' } });
  const page = await visit(await command.url(), { viewport: { width: 1280, height: 720 } });
  await sees(page, 'games.jsonl');
  await page.getByLabel('Show').selectOption({ label: 'Lost by Mine' });
  await page.getByRole('row', { name: /House and Mine in Battleship House won/ }).waitFor();
  expect(await faultsOn(page)).toEqual([]);

  await follow(page, 'Replay line 2');
  await sees(page, 'Move 0 of');
  const notes = notesOn(page);
  await press(page, 'Show what the player saw');
  for (let move = 1; ; move++) {
    await page.keyboard.press('ArrowRight');
    await sees(page, `Move ${move} of`);
    if (/Mine .* at A2/.test(await page.locator('.banner').innerText())) break;
  }
  await notes.getByText('<b>I choose</b> A2').waitFor();
  await notes.getByText(/HARD would have played .*fire \(target: \w+\)/).waitFor();
  await notes.getByText('Seat 2 (you)').waitFor();
  expect(await faultsOn(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await faultsOn(page)).toEqual([]);

  await follow(page, 'Previous game');
  await sees(page, 'Line 1');
  await follow(page, 'Result');
  await sees(page, 'House won');
  await follow(page, 'Menu');
  await sees(page, 'games.jsonl');
  expect(await command.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(cwd).sort()).toEqual(['bot.mjs', 'games.jsonl']);
});

it("opens one line of a plug-in's games in the browser, and says what is missing", async ({
  visit,
}) => {
  const game = ['--game', CONNECT_FOUR];
  const cwd = await played('--mode', 'connect-four', ...game);
  const failureOf = async (...flags) => {
    const { code, stderr } = await wardroom(['replay', 'games.jsonl', ...flags], { cwd }).exit;
    return `${code} ${stderr}`;
  };
  expect(await failureOf()).toMatch(/^1 error: .* "CONNECT_FOUR"; give its file with --game.\n$/);
  expect(await failureOf('--line', '3', ...game)).toMatch(/^1 error: .* last game is on line 2/);

  const BROWSER = join(cwd, 'browser');
  writeFileSync(BROWSER, '#!/bin/sh\nprintf %s "$1" > opened');
  chmodSync(BROWSER, 0o755);
  const url = await wardroom(['replay', 'games.jsonl', '--line', '2', ...game], {
    cwd,
    env: { BROWSER },
  }).url();
  await expect.poll(() => readFileSync(join(cwd, 'opened'), 'utf8')).toBe(url);
  const page = await visit(url);
  await sees(page, 'Line 2');
  await page.getByRole('slider').fill('2');
  await notesOn(page).getByText('<b>I choose</b>').waitFor();
  await notesOn(page)
    .getByText(/drop \(column: \d\)/)
    .waitFor();
});

it('replays a round, with the output and the advice of the tick on show', async ({ visit }) => {
  const cwd = await played('--mode', 'territory', '--round-seconds', '60');
  const command = wardroom(['replay', 'games.jsonl', '--line', '1', '--no-open'], { cwd });
  const page = await visit(await command.url());
  await page.getByRole('slider').fill('2');
  await notesOn(page).getByText('<b>2</b>').waitFor();
  await notesOn(page)
    .getByText(/steer \(direction: \w+\)/)
    .waitFor();
  await page.locator('[aria-label=Arena][aria-busy=false]').waitFor();
  expect(await faultsOn(page)).toEqual([]);
});
