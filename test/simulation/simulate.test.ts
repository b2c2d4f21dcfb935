import { expect, it } from 'vitest';
import { simulate } from './simulate.ts';

const MISHAPS = [
  'failed a commit',
  'lost the answer',
  'the read that follows fails too',
  'crash with',
  'stop with',
  'interrupted',
  'a stray row',
  'fails with REQUEST_ID_REUSED',
  'drops out',
  'by the house bot',
  'by the runtime: GameEnded',
];

const traceOf = async (seed) => (await simulate(seed, { checkers: {} })).trace;

it('runs a seed in the same way twice', async () => {
  expect(await traceOf(1)).toEqual(await traceOf(1));
});

it('meets every kind of mishap within a few seeds', async () => {
  let unmet = MISHAPS;
  for (let seed = 1; seed <= 6 && unmet.length > 0; seed++) {
    const trace = (await traceOf(seed)).join();
    unmet = unmet.filter((mishap) => !trace.includes(mishap));
  }
  expect(unmet).toEqual([]);
});
