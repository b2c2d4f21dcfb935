import { expect, it } from 'vitest';
import { chanceFrom, commitmentTo } from '../../../../api/runtime/chance.ts';
import { findMismatch } from '../../../../web/games/ludo/dice/dice-check.ts';
import { seedOf } from '../../../rig/fleets.ts';

const seed = seedOf('dice');
const rolls = Array.from({ length: 500 }, (_, n) => chanceFrom(seed)(`dice:${n}`).below(6) + 1);

it("finds no fault in the server's rolls", () => {
  expect(findMismatch(seed, commitmentTo(seed), rolls)).toBeNull();
});

it('finds a roll that was changed', () => {
  const forged = rolls.with(41, (rolls[41] % 6) + 1);
  expect(findMismatch(seed, commitmentTo(seed), forged)).toMatch(
    /^Roll 42 was a \d, but the seed gives/,
  );
});

it('finds a seed that was swapped', () => {
  expect(findMismatch(seed, commitmentTo(seedOf('other')), rolls)).toMatch(
    /does not have the hash/,
  );
});
