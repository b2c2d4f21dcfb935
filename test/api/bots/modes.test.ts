import fc from 'fast-check';
import { expect, it } from 'vitest';
import { houseBot, playGame, winRate } from '../../rig/matches.ts';
import { anyTerms } from '../../rig/random-play.ts';

const LEVELS = ['EASY', 'MEDIUM', 'HARD'];

const deedOf = ({ type, weapon, theme, move, fleet, mines }) => [
  type,
  weapon,
  theme,
  move?.captures && 'capture',
  mines?.length && 'mines',
  ...(fleet ?? []).map(({ name }) => name),
];

it.each(
  Object.entries({
    ZEESLAG: ['mines', 'TORPEDO'],
    ARSENAL: ['ATOMIC', 'DAY', 'NIGHT', 'FlagSet', 'L', 'T'],
    LUDO: ['capture'],
  }).flatMap(([mode, deeds]) => LEVELS.map((level) => [mode, level, deeds])),
)('in %s, %s plays only legal moves under any settings, and uses %j', (mode, level, deeds) => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), anyTerms[mode], (seed, terms) => {
      const players = terms.seats.map(() => houseBot(mode, level));
      for (const { fact } of playGame(seed, { ...terms, wins: 5 }, players).events) {
        for (const deed of deedOf(fact)) seen.add(deed);
      }
    }),
    { numRuns: mode === 'ARSENAL' ? 60 : 8 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(deeds));
});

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
