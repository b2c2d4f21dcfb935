import fc from 'fast-check';
import { expect, it } from 'vitest';
import { frozen, jsonCopy } from '../../../../api/engine/plugin/json.ts';
import { patchBetween, patched } from '../../../../api/engine/plugin/patch.ts';

// Few keys, so that two values overlap. JavaScript orders "0" and "7" first, and inherits the last two.
const key = fc.constantFrom('a', 'b', 'c', '0', '7', 'length', 'constructor', 'toString');
// A long text makes replacing its whole container dearer than editing it.
const leaf = fc.constantFrom(null, 0, 1, false, '', 'x'.repeat(200));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, tie('list'), tie('object')),
  list: fc.array(tie('value'), { maxLength: 4 }),
  object: fc.dictionary(key, tie('value'), { maxKeys: 4 }),
}));

/** The same value with a few of its parts replaced, removed, added or moved. */
function changed(before, draw) {
  if (draw(fc.nat, 7) === 0) return draw(() => value);
  if (typeof before !== 'object' || before === null) return before;
  const parts = Object.entries(before).map(([name, part]) => [name, changed(part, draw)]);
  if (draw(fc.nat, 3) === 0) parts.splice(draw(fc.nat, 3), 1);
  if (draw(fc.nat, 3) === 0) parts.push([draw(() => key), draw(() => leaf)]);
  if (draw(fc.nat, 7) === 0) parts.reverse();
  return Array.isArray(before) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

it('gives the same JSON with the same order of keys once stored, and changes no input', () => {
  fc.assert(
    fc.property(value, fc.gen(), (drawn, draw) => {
      const before = frozen(jsonCopy(drawn, 'state'));
      const after = frozen(jsonCopy(changed(before, draw), 'state'));
      const stored = frozen(JSON.parse(JSON.stringify(patchBetween(before, after))));
      expect(JSON.stringify(patched(before, stored))).toBe(JSON.stringify(after));
      expect(patchBetween(before, jsonCopy(before, 'state'))).toEqual([]);
    }),
    { numRuns: 1500 },
  );
});

it('holds only what changed, in the form that stored events have', () => {
  const kept = { note: 'x'.repeat(100) };
  const before = { kept, gone: 1, grows: [1], shrinks: [1, 2, 3] };
  const patch = patchBetween(before, { kept, grows: [1, 2], shrinks: [1], added: null });
  expect(patch).toEqual([[['gone']], [['grows', 1], 2], [['shrinks', 1]], [['added'], null]]);
  expect(patched(before, patch).kept).toBe(kept);
});

it('is no longer than the list when the first of many cards is taken', () => {
  const deck = Array.from({ length: 5000 }, (_, card) => card);
  expect(patchBetween({ deck }, { deck: deck.slice(1) })).toEqual([[['deck'], deck.slice(1)]]);
});
