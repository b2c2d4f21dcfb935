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

it('runs a seed in the same way twice, through every kind of mishap', async () => {
  const { trace } = await simulate(1, { checkers: {} });
  expect(MISHAPS.filter((mishap) => !trace.some((line) => line.includes(mishap)))).toEqual([]);
  expect((await simulate(1, { checkers: {} })).trace).toEqual(trace);
});
