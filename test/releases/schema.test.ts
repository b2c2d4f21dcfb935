import { readFileSync } from 'node:fs';
import {
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  printSchema,
} from 'graphql';
import { expect, it } from 'vitest';
import { schema } from '../rig/schema.ts';
import { releases } from './releases.ts';

const today = printSchema(schema);

/** A changed default breaks no operation, but changes what it does. */
function breaksBetween(...texts) {
  const [old, now] = texts.map((text) => buildSchema(text));
  const newDefaults = findDangerousChanges(old, now).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(old, now), ...newDefaults].map(({ description }) => description);
}

it.each(releases())('breaks no program written for %s', (_, files) => {
  expect(breaksBetween(readFileSync(files.schema, 'utf8'), today)).toEqual([]);
});

it.each([
  ['  now: DateTime!', '  time: DateTime!', 'Query.now was removed'],
  ['  now: DateTime!', '  now: DateTime', 'Query.now changed type'],
  ['  now: DateTime!', '  now(zone: String!): DateTime!', 'required arg zone'],
  ['input GameInput {', 'input GameInput { reason: String!', 'required field reason'],
  ['\n  RESIGNED\n', '\n  GAVE_UP\n', 'RESIGNED was removed'],
  [' | LudoState', '', 'LudoState was removed'],
])('would notice %j becoming %j', (part, changed, complaint) => {
  expect(breaksBetween(today, today.replace(part, changed))).toEqual([
    expect.stringContaining(complaint),
  ]);
});

it('would notice a changed default, and lets a schema grow', () => {
  const old = 'type Query { games(first: Int = 20): Int }';
  expect(breaksBetween(old, old.replace('20', '10'))).toHaveLength(1);
  expect(breaksBetween(old, old.replace('): Int', ', after: ID): Int! more: Int'))).toEqual([]);
});
