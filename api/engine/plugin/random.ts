import { pick, type Rng } from '../chance.ts';

/** Chance that comes from the game's seed. */
export interface Random {
  /** A whole number from 0 to `n` − 1. */
  int(n: number): number;
  pick<Item>(list: readonly Item[]): Item;
  /** A new list, with the same items in a random order. */
  shuffle<Item>(list: readonly Item[]): Item[];
}

const MOST = 2 ** 32;

/** docs/api.md states how these use their draws, for those who check a game. Never change that. */
export const randomFrom = (rng: Rng): Random => ({
  int(n) {
    if (Number.isInteger(n) && n >= 1 && n <= MOST) return rng.below(n);
    throw new RangeError(`random.int takes a whole number from 1 to 2³², not ${n}.`);
  },
  pick: (list) => pick(rng, list),
  shuffle(list) {
    const left = [...list];
    return list.flatMap(() => left.splice(rng.below(left.length), 1));
  },
});

export const drawSeed = (rng: Rng) => rng.below(MOST);

/** A 32-bit xorshift generator: far quicker than a game's own draws, and good enough for a search. */
export function quickRng(seed: number): Rng {
  // Multiplying spreads seeds that lie close together. The state must never be 0.
  let state = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1) || 1;
  return {
    below(limit) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return Math.floor(((Math.imul(state, 0x9e3779b1) >>> 0) / MOST) * limit);
    },
  };
}
