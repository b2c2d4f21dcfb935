import { expect, it } from 'vitest';
import { countTo } from '../../../rig/operations.ts';
import { finalLand } from '../../../rig/rounds.ts';

// Seeded, so it is the same every time. `npm run levels` measures this over 200 rounds.
it('each level holds at least twice the land of the one below it', () => {
  const levels = ['EASY', 'MEDIUM', 'HARD'].flatMap((level) => Array(4).fill(level));
  const rounds = countTo(5).map((seed) => finalLand(seed, levels));
  const held = (level) => rounds.reduce((sum, land) => sum + land[level], 0);
  expect(held('MEDIUM')).toBeGreaterThan(2 * held('EASY'));
  expect(held('HARD')).toBeGreaterThan(2 * held('MEDIUM'));
});
