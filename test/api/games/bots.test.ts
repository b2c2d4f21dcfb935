import fc from 'fast-check';
import { expect, it } from 'vitest';
import { houseBot, playGame } from '../../rig/matches.ts';
import { anyTerms } from '../../rig/random-play.ts';

const LEVELS = ['EASY', 'MEDIUM', 'HARD'];

const choicesIn = ({ type, weapon, theme, move, fleet, mines }) => [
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
        for (const deed of choicesIn(fact)) seen.add(deed);
      }
    }),
    { numRuns: mode === 'ARSENAL' ? 60 : 8 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(deeds));
});
