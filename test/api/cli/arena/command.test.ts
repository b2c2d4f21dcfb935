import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { arena as start } from '../../../rig/commands.ts';
import { scratchFolder } from '../../../rig/scratch.ts';

it('prints a table, with no progress bar off a terminal, and leaves no file', async () => {
  const cwd = scratchFolder();
  const env = { WARDROOM_DATABASE: 'live.db' };
  const ran = await start('--mode Battleship --games 6 --seed 1', ['easy', 'HARD'], { cwd, env })
    .exit;
  expect(ran).toMatchObject({ code: 0, stderr: '' });
  expect(ran.stdout.replace(/ +/g, ' ').split('\n')).toEqual([
    '6 games of Battleship, with seed 1',
    '',
    'Wins Win rate 95% interval Moves a game Time a move Timeouts Refused Player',
    expect.stringMatching(/^ 0 0\.0% 0\.0–39\.0% \d\d\.\d \d+\.\d\d ms 0 0 easy$/),
    expect.stringMatching(/^ 6 100\.0% 61\.0–100\.0% \d\d\.\d \d+\.\d\d ms 0 0 HARD$/),
    '',
    'Shots to sink a fleet Shots that hit Player',
    expect.stringMatching(/^ over \d\d\.00 \d\d\.\d\d% easy$/),
    expect.stringMatching(/^ \d\d\.\d\d \d\d\.\d\d% HARD$/),
    '',
    '"easy" against "HARD": -∞ Elo, 95% interval -∞ to -19. The second is stronger.',
    '',
  ]);
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  ['--mode chess --games 1', ['easy', 'easy'], 'Give battleship, zeeslag'],
  ['--mode ludo --games 0', ['easy', 'easy'], 'Give a whole number from 1'],
  ['--mode ludo', ['easy', 'easy'], "'--games <N>' not specified"],
  ['--mode ludo --games 1', ['easy'], 'Ludo takes 2 to 4 players, not 1'],
  ['--mode ludo --games 1 --sprt 20,0', ['easy', 'easy'], 'the lower first'],
  ['--mode ludo --games 1 --out /no/such/folder', ['easy', 'easy'], 'Cannot write to'],
  ['--mode territory --games 1 --turn-seconds 9', ['easy', 'easy'], 'Territory has no turns'],
  [
    '--mode ludo --games 1 --database /no/such/folder.db',
    ['easy', 'easy'],
    'Cannot use the database',
  ],
])('refuses %s %j in one line', async (flags, players, sentence) => {
  const { code, stdout, stderr } = await start(flags, players).exit;
  expect([code, stdout, stderr.split('\n')]).toEqual([
    1,
    '',
    [expect.stringContaining(sentence), ''],
  ]);
});
