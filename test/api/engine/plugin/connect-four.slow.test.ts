import { expect, it } from 'vitest';
import { CONNECT_FOUR } from '../../../rig/plugin-games.ts';
import { wardroom } from '../../../rig/server.ts';
import { countSequences } from './sequences.ts';

it('has 823,536 move sequences at depth 7, where a column can first be full', () => {
  expect(countSequences(7).at(-1)).toBe(823_536);
});

async function arena(games, ...more) {
  const flags = ['--game', CONNECT_FOUR, '--mode', 'connect-four', '--seed', 'guard', '--json'];
  const { stdout } = await wardroom(['arena', ...flags, '--games', `${games}`, ...more]).exit;
  return JSON.parse(stdout);
}

it.each([
  ['easy', 0.98],
  ['medium', 0.7],
])('is won by HARD against %s in at least %s of 10 seeded games', async (level, least) => {
  expect((await arena(10, 'hard', level)).players[0].winRate).toBeGreaterThanOrEqual(least);
});

it('has the same games in the arena one at a time as several at once', async () => {
  const run = (parallel) => arena(6, '--parallel', parallel, 'medium', 'medium');
  expect(await run('3')).toEqual(await run('1'));
});
