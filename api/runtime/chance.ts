import { createHmac, hash } from 'node:crypto';
import type { Chance, Rng } from '../engine/chance.ts';

export const commitmentTo = (seed: string) => hash('sha256', Buffer.from(seed, 'hex'));

/** docs/api.md states this method, for those who check a game afterwards. Never change it. */
export const chanceFrom =
  (seed: string): Chance =>
  (label) =>
    rngFrom(bytesFor(seed, label));

function* bytesFor(seed: string, label: string): Generator<number, never> {
  const key = Buffer.from(seed, 'hex');
  for (let block = 0; ; block++) {
    yield* createHmac('sha256', key)
      .update(block === 0 ? label : `${label}/${block}`)
      .digest();
  }
}

const rngFrom = (bytes: Generator<number, never>): Rng => ({
  below(limit) {
    if (!(limit >= 1)) throw new RangeError(`No whole number lies from 0 to below ${limit}.`);
    for (;;) {
      let value = 0;
      let range = 1;
      do {
        value = value * 256 + bytes.next().value;
        range *= 256;
      } while (range < limit);
      // The values past the last whole multiple of `limit` would favor the low results.
      if (value < range - (range % limit)) return value % limit;
    }
  },
});
