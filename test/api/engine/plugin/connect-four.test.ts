import { expect, it } from 'vitest';
import { countSequences } from './sequences.ts';

it('has the known numbers of move sequences up to depth 6', () => {
  expect(countSequences(6)).toEqual([7, 49, 343, 2401, 16_807, 117_649]);
});
