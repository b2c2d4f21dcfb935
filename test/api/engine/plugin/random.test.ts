import { expect, it } from 'vitest';
import { quickRng, randomFrom } from '../../../../api/engine/plugin/random.ts';
import { diceOf } from '../../../rig/fleets.ts';

function countsOf(times, draw) {
  const counts = {};
  for (let index = 0; index < times; index++) {
    const drawn = draw(index);
    counts[drawn] = (counts[drawn] ?? 0) + 1;
  }
  return Object.values(counts);
}

const [own, quick] = [randomFrom(diceOf('shuffle')), randomFrom(quickRng(0))];
const LIST = Object.freeze([1, 2, 3]);

it.each([
  ["a game's shuffles", () => own.shuffle(LIST)],
  ["a search's shuffles", () => quick.shuffle(LIST)],
  ["a search's first draws, from seeds that follow each other", (seed) => quickRng(seed).below(6)],
])('makes six outcomes about as likely in %s', (_, draw) => {
  const counts = countsOf(6000, draw);
  expect(counts).toHaveLength(6);
  // The standard deviation is 29.
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

it('shuffles and picks lists, nulls and zeros as they are', () => {
  expect(quick.shuffle([[1], [1]])).toEqual([[1], [1]]);
  expect([quick.pick([null]), quick.pick([0]), quick.shuffle([])]).toEqual([null, 0, []]);
});

it.each([0, -1, 1.5, NaN, 2 ** 32 + 1, undefined])('refuses int(%s)', (n) => {
  expect(() => own.int(n)).toThrow('random.int takes a whole number');
});

it('refuses to pick from nothing', () => {
  for (const random of [own, quick]) expect(() => random.pick([])).toThrow(RangeError);
});
