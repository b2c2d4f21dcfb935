import { expect, it } from 'vitest';
import { houseBot, winRate } from '../../rig/matches.ts';

// Seeded, so each is the same every time. `npm run levels` measures the rates closely.
it.each([
  ['ZEESLAG', 60],
  ['ARSENAL', 100],
  ['LUDO', 200],
])('in %s each level beats the one below it', (mode, games) => {
  const rate = (upper, lower) =>
    winRate(games, { mode }, [houseBot(mode, upper), houseBot(mode, lower)]);
  expect(rate('MEDIUM', 'EASY')).toBeGreaterThan(0.85);
  expect(rate('HARD', 'MEDIUM')).toBeGreaterThan(0.53);
});
