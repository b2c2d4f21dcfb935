import fc from 'fast-check';
import { expect, it } from 'vitest';
import { frozen, isSameJson, jsonCopy } from '../../../../api/engine/plugin/json.ts';

it('copies a value as a trip through the database would', () => {
  const storable = fc.jsonValue().filter((value) => !JSON.stringify(value).includes('__proto__'));
  fc.assert(
    fc.property(storable, (value) => {
      expect(jsonCopy(value, 'state')).toStrictEqual(JSON.parse(JSON.stringify(value)));
    }),
  );
  expect(jsonCopy({ zero: -0, none: undefined }, 'state')).toStrictEqual({ zero: 0 });
});

it('shares nothing, even what the value had in two places', () => {
  const row = [0];
  const copy = jsonCopy([row, row], 'state');
  copy[0].push(1);
  expect([row, copy]).toEqual([[0], [[0, 1], [0]]]);
});

const circle = {};
circle.next = circle;

it.each([
  ['state.a[1] is NaN', { a: [0, NaN] }],
  ['state.a is Infinity', { a: Infinity }],
  ['state.a[0] is undefined', { a: Array(2) }],
  ['state.a is a Set', { a: new Set() }],
  ['state.a is a Date', { a: new Date(0) }],
  ['state.a is a Card', { a: new (class Card extends Object {})() }],
  ['state.a is a bigint', { a: 1n }],
  ['state.a is a function', { a: () => 0 }],
  ['state.__proto__ has a name that JavaScript reserves', JSON.parse('{"__proto__":1}')],
  ['.next contains itself', circle],
])('says "%s"', (problem, value) => {
  expect(() => jsonCopy(value, 'state', 'setup')).toThrow(problem);
});

it('freezes all the way down', () => {
  expect(() => frozen({ a: [{ b: [] }] }).a[0].b.push(1)).toThrow(TypeError);
});

it.each([
  [true, { a: 1, b: [2] }, { b: [2], a: 1 }],
  [true, { a: undefined }, {}],
  [true, Object.assign(Object.create(null), { a: 1 }), { a: 1 }],
  [false, { a: null }, {}],
  [false, [1, 2], [2, 1]],
  [false, [], {}],
  [false, {}, { constructor: 1 }],
  [false, new Set([1]), new Set([2])],
])('gives %s for whether %j and %j are the same', (isSame, a, b) => {
  expect([isSameJson(a, b), isSameJson(b, a)]).toEqual([isSame, isSame]);
});
