import { expect, it } from 'vitest';
import { narrowed } from '../../../../web/games/plugin/narrowing.ts';

const moves = (...inputs) => inputs.map((input) => ({ move: 'bid', input }));
const pick = (all, wanted) => narrowed(all, new Map(Object.entries(wanted)));

const BIDS = moves({ count: 2, face: 6 }, { count: 3, face: 1 }, { count: 3, face: 6 });

it('offers for each field only what the earlier ones leave legal', () => {
  const offered = (wanted) => pick(BIDS, wanted).fields.map(({ values }) => values);
  expect(offered({})).toEqual([[2, 3], [6]]);
  expect(offered({ count: 3 })[1]).toEqual([1, 6]);
});

it('gives way to a legal move when the wanted one is not', () => {
  expect(pick(BIDS, { count: 2, face: 1 }).move).toBe(BIDS[0]);
  expect(pick(BIDS, { count: 9, face: 6 }).move).toBe(BIDS[0]);
});

it('reaches every move, with fields that are nested, null or left out', () => {
  const all = moves(
    { to: { x: 1, y: 2 }, as: 'queen' },
    { to: { y: 2, x: 1 } },
    { to: [1, 2], as: null },
    { to: '1' },
    { to: 1 },
  );
  expect(pick(all, {}).fields[0].values).toHaveLength(4);
  for (const move of all) expect(pick(all, { as: undefined, ...move.input }).move).toBe(move);
});
