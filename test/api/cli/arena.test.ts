import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { intervalOf } from '../../../api/cli/arena/report.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { wardroom } from '../../rig/server.ts';

const start = (flags, players, options) =>
  wardroom(['arena', ...flags.split(' '), ...players], options);

it.each([
  [50, 100, [0.4038, 0.5962]],
  [10, 10, [0.7225, 1]],
  [0, 10, [0, 0.2775]],
])('gives %i wins of %i the interval %j', (wins, games, bounds) => {
  expect(intervalOf(wins, games)).toEqual(bounds.map((bound) => expect.closeTo(bound, 4)));
});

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
  ]);
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  ['--mode chess --games 1', ['easy', 'easy'], 'Give battleship, zeeslag'],
  ['--mode ludo --games 0', ['easy', 'easy'], 'Give a whole number from 1'],
  ['--mode ludo', ['easy', 'easy'], "'--games <N>' not specified"],
  ['--mode ludo --games 1', ['easy'], 'Ludo takes 2 to 4 players, not 1'],
  ['--mode zeeslag --games 1', ['python', 'bot.py', 'easy'], 'in quotes'],
  ['--mode ludo --games 1', ['easy', ' '], 'cannot be empty'],
  ['--mode territory --games 1 --turn-seconds 9', ['easy', 'easy'], 'Territory has no turns'],
  ['--mode ludo --games 1 --round-seconds 9', ['easy', 'easy'], 'Ludo has no rounds'],
  ['--mode ludo --games 1 --database postgres:///games', ['easy', 'easy'], 'a SQLite file'],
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
