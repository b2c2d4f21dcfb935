import { describe, expect, it } from 'vitest';
import { standings } from '../../../../api/tournaments/rules/standings.ts';
import { ladderStrengths, strengths } from '../../../../api/tournaments/rules/strength/strength.ts';
import {
  anyOutcome,
  byStrength,
  coverage,
  gamesOf,
  higherSeedWins,
  open,
  playOut,
  seededRandom,
  shuffled,
  SIZES,
  trueStrengths,
} from './play.ts';

const times = (count, sheet) => Array(count).fill(gamesOf(sheet)).flat();
const gamesIn = ({ pairings }) => pairings.flatMap(({ games }) => games);
const isSound = ({ elo, low, high }) => low < elo && elo < high && Number.isFinite(high - low);

describe('strength', () => {
  it('gives the textbook difference and interval after many games', () => {
    // 75% is 190.8 Elo, and 4,000 games make that ± 12.4. Each is half of it from the mean.
    const { elo, low, high } = strengths(times(1000, '1 1-0 2, 1 1-0 2, 2 0-1 1, 2 1-0 1')).get(
      'e1',
    );
    expect(elo).toBeCloseTo(95.4, 0);
    expect((high - low) / 2).toBeCloseTo(6.2, 1);
  });

  it('is finite for a perfect score, which counts for more the longer it lasts', () => {
    const fits = [1, 10, 1000, 20000].map((count) => strengths(times(count, '1 1-0 2')).get('e1'));
    expect(fits.every(isSound)).toBe(true);
    expect(fits).toEqual(fits.toSorted((a, b) => a.elo - b.elo));
  });

  it('stays in doubt between players whom no games connect', () => {
    const fitted = strengths(times(200, '1 1-0 2, 2 1-0 1, 3 = 4'));
    expect(fitted.get('e1').elo).toBe(0);
    expect(fitted.get('e1').high).toBeGreaterThan(100);
    expect([...fitted.values()].every(isSound)).toBe(true);
  });

  it('takes nothing from forfeits', () => {
    expect(strengths(gamesOf('1 1-0 2, 1 -+ 2, 3 +- 1, 2 -- 3'))).toEqual(
      strengths(gamesOf('1 1-0 2')),
    );
  });

  it('keeps the order of a field in which the stronger always wins', () => {
    const elos = standings(playOut(open('ROUND_ROBIN', 64), higherSeedWins)).map(
      (row) => row.strength.elo,
    );
    expect(elos.filter((elo, place) => !(elo > (elos[place + 1] ?? -Infinity)))).toEqual([]);
  });

  it.each([...SIZES, 200])('of %i has a mean of 0, whatever the order of the games', (size) => {
    const random = seededRandom(size);
    const games = gamesIn(playOut(open('SWISS', size, { rounds: 5 }), anyOutcome(random)));
    const fitted = [...strengths(games).values()];
    expect(fitted.every(isSound)).toBe(true);
    expect(fitted.reduce((sum, { elo }) => sum + elo, 0) / size).toBeCloseTo(0, 1);
    expect(strengths(shuffled(games, random))).toEqual(strengths(games));
    expect(ladderStrengths(shuffled(games, random))).toEqual(ladderStrengths(games));
  });

  it.each([3, 12, 40])('follows the points in a round robin of %i', (size) => {
    const random = seededRandom(size);
    const tournament = open('ROUND_ROBIN', size);
    const table = standings(
      playOut(tournament, byStrength(trueStrengths(tournament, 200, random), 0.2, random)),
    );
    const steps = (of) => table.slice(1).map((row, place) => Math.sign(of(table[place]) - of(row)));
    expect(steps((row) => row.strength.elo)).toEqual(steps((row) => row.points));
  });

  it.each([
    ['ROUND_ROBIN', 12],
    ['SWISS', 32],
    ['LADDER', 16],
  ])('has intervals that hold the truth about 19 times in 20 in a %s of %i', (format, size) => {
    const shares = [50, 200, 400].flatMap((spread) =>
      [0, 0.4].map((draws) => coverage({ format, size, spread, draws, intervals: 500 })),
    );
    const mean = shares.reduce((sum, share) => sum + share) / shares.length;
    expect(Math.min(...shares)).toBeGreaterThan(0.85);
    expect(Math.abs(mean - 0.95)).toBeLessThan(0.02);
  });
});

describe('strength in a ladder', () => {
  const regulars = times(10, '1 1-0 2, 1 1-0 2, 2 1-0 1, 2 1-0 3, 2 1-0 3, 3 1-0 2, 1 1-0 3');
  const after = (games) => ladderStrengths([...regulars, ...games]);

  it('is the usual one for those who play and turn up', () => {
    expect(after([])).toEqual(strengths(regulars));
  });

  it('does not put one lucky pairing on top, but ten wins', () => {
    const lucky = times(2, '4 1-0 1');
    const usual = strengths([...regulars, ...lucky]);
    expect(usual.get('e4').elo).toBeGreaterThan(usual.get('e1').elo);
    expect(after(lucky).get('e4').elo).toBeLessThan(after(lucky).get('e1').elo);
    const proven = after(times(10, '4 1-0 1'));
    expect(proven.get('e4').elo).toBeGreaterThan(proven.get('e1').elo);
  });

  it('makes walking out cost about as much as losing, and earns the opponent nothing', () => {
    const cost = (games) => after([]).get('e1').elo - after(games).get('e1').elo;
    const forfeits = times(5, '1 -+ 2');
    expect(cost(forfeits) / cost(times(5, '1 0-1 2'))).toBeCloseTo(1, 0);
    expect(after(forfeits).get('e2')).toEqual(after([]).get('e2'));
  });
});
