import { describe, expect, it } from 'vitest';
import { eloDifference, eloFor, scoreFor } from '../../../../api/cli/statistics/elo.ts';
import { wilsonInterval } from '../../../../api/cli/statistics/intervals.ts';
import { Sample } from '../../../../api/cli/statistics/sample.ts';
import { sprt } from '../../../../api/cli/statistics/sprt.ts';
import { quickRng } from '../../../../api/engine/plugin/random.ts';
import { coverage, KINDS, simulateSprt } from '../../../rig/simulated-pairs.ts';

it.each([
  [50, 100, [0.4038, 0.5962]],
  [10, 10, [0.7225, 1]],
  [0, 10, [0, 0.2775]],
  [0, 0, [0, 1]],
])('gives %i wins of %i the interval %j', (wins, games, bounds) => {
  expect(wilsonInterval(wins, games)).toEqual(bounds.map((bound) => expect.closeTo(bound, 4)));
});

describe('a mean', () => {
  function estimateOf(values) {
    const sample = new Sample();
    for (const value of values) sample.add(value);
    return sample.estimate();
  }

  it('is the usual one of exact values, with an interval from the tenth on', () => {
    const values = [3, 1, 2, 4, 5, 6, 7, 8, 9];
    expect(estimateOf([])).toEqual({ mean: null, interval: null, isLowerBound: false, count: 0 });
    expect(estimateOf(values)).toMatchObject({ mean: expect.closeTo(5, 9), interval: null });
    expect(estimateOf([...values, 10]).interval).toEqual([
      expect.closeTo(3.6235, 3),
      expect.closeTo(7.3765, 3),
    ]);
  });

  it('is not lowered by a race in which only the quick ones finish', () => {
    const rng = quickRng(1);
    const shots = () => 30 + rng.below(21) + rng.below(21);
    const races = Array.from({ length: 4000 }, () => [shots(), shots() + 5]);
    const finished = races.filter(([own, other]) => own <= other).map(([own]) => own);
    expect(estimateOf(finished).mean).toBeLessThan(47.5);
    const { interval, isLowerBound } = estimateOf(
      races.map(([own, other]) => (own <= other ? own : { above: other })),
    );
    expect([
      interval[0] < 50,
      interval[1] > 50,
      interval[1] - interval[0] < 1,
      isLowerBound,
    ]).toEqual([true, true, true, false]);
  });

  it('is only a lower bound if many never finish', () => {
    expect(estimateOf([40, { above: 50 }, { above: 60 }])).toMatchObject({
      mean: expect.closeTo(40 / 3 + 40, 9),
      isLowerBound: true,
    });
  });
});

describe('the difference in Elo', () => {
  it('is 191 for three points in four', () => {
    expect(eloDifference([0, 0, 10, 0, 10]).elo).toBeCloseTo(190.85, 2);
    expect(scoreFor(eloFor(0.3))).toBeCloseTo(0.3, 12);
  });

  it("has the normal distribution's interval when the pairs are many", () => {
    const { low, high } = eloDifference([2500, 0, 5000, 0, 2500]);
    const margin = eloFor(0.5 + 1.96 * Math.sqrt(0.125 / 10_000));
    expect([low, high]).toEqual([expect.closeTo(-margin, 2), expect.closeTo(margin, 2)]);
  });

  it('is known better when luck has cancelled, but never exactly', () => {
    const [cancelled, independent] = [
      [0, 0, 100, 0, 0],
      [25, 0, 50, 0, 25],
    ].map(eloDifference);
    expect(cancelled.high).toBeGreaterThan(5);
    expect(cancelled.high).toBeLessThan(independent.high / 5);
  });

  it('has only a lower bound after a clean sweep, and is unknown without a pair', () => {
    const low = expect.closeTo(eloFor(Math.exp(-1.9207 / 10)), 1);
    expect(eloDifference([0, 0, 0, 0, 10])).toEqual({ elo: Infinity, low, high: Infinity });
    expect(eloDifference([0, 0, 0, 0, 0])).toBeNull();
  });

  it.each(Object.keys(KINDS))('lies in its interval 19 times in 20: %s', (kind) => {
    const held = coverage(KINDS[kind], 20, 50, 300);
    expect(held).toBeGreaterThan(0.91);
    expect(held).toBeLessThan(0.99);
  });
});

describe('the sequential test', () => {
  const hypotheses = { elo0: 0, elo1: 50 };

  it("is Wald's for a coin when every pair is won or lost whole", () => {
    const score = scoreFor(50);
    const llr = 30 * Math.log(2 * score) + 20 * Math.log(2 * (1 - score));
    expect(sprt([20, 0, 0, 0, 30], hypotheses)).toMatchObject({
      llr: expect.closeTo(llr, 9),
      verdict: null,
    });
  });

  it('needs more than a lucky start, and finds two copies of one bot equal', () => {
    expect(sprt([0, 0, 0, 0, 10], hypotheses).verdict).toBeNull();
    expect(sprt([0, 0, 0, 0, 23], hypotheses).verdict).toBe('H1');
    expect(sprt([0, 0, 10, 0, 0], hypotheses).verdict).toBeNull();
    expect(sprt([0, 0, 20, 0, 0], hypotheses).verdict).toBe('H0');
    expect(sprt([], hypotheses).verdict).toBeNull();
  });

  it.each(Object.keys(KINDS))('errs about one time in 20 either way: %s', (kind) => {
    const [equal, better] = [0, 50].map((elo) => simulateSprt(KINDS[kind], elo, hypotheses, 300));
    for (const rate of [equal.h1, 1 - better.h1]) {
      expect(rate).toBeGreaterThan(0.01);
      expect(rate).toBeLessThan(0.08);
    }
  });
});
