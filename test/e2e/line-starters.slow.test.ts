import { expect, it } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { wardroom } from '../rig/server.ts';
import { python } from '../rig/starters.ts';

const STARTERS = [
  `stdio:${python} ${packageFile('docs', 'examples', 'line-bot.py')}`,
  `stdio:${process.execPath} ${packageFile('docs', 'examples', 'line-bot.mjs')}`,
];

it.each([
  ['battleship', '--games 20', 0.9],
  ['ludo', '--games 100', 0.6],
  ['territory', '--games 2 --round-seconds 30', 1],
])('both starters make the same moves in %s, and beat EasyBot', async (mode, flags, winRate) => {
  const results = [];
  for (const starter of STARTERS) {
    const args = `arena --mode ${mode} ${flags} --seed 1 --json --names starter,easy`.split(' ');
    results.push(JSON.parse((await wardroom([...args, starter, 'easy']).exit).stdout).players[0]);
  }
  expect(results[0]).toMatchObject({ timeouts: 0, refusedMoves: 0, crashes: 0 });
  expect(results[0].winRate).toBeGreaterThanOrEqual(winRate);
  const played = results.map(({ wins, meanMoves, measures }) => ({ wins, meanMoves, measures }));
  expect(played[1]).toEqual(played[0]);
});
