import { readFileSync } from 'node:fs';
import {
  getIntrospectionQuery,
  graphqlSync,
  isIntrospectionType,
  isSpecifiedScalarType,
  printSchema,
} from 'graphql';
import { expect, it } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { schema } from '../../rig/schema.ts';

it('is what schema.graphql says; if not, `npm run schema` prints it again', () => {
  expect(readFileSync(packageFile('schema.graphql'), 'utf8')).toBe(`${printSchema(schema)}\n`);
});

it('describes every type, field, argument and enum value', () => {
  const parts = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type))
    .flatMap((type) => [type, ...Object.values(type.getFields?.() ?? type.getValues?.() ?? [])])
    .flatMap((part) => [part, ...(part.args ?? [])]);
  expect(parts.length).toBeGreaterThan(200);
  expect(parts.filter((part) => !part.description).map((part) => part.name)).toEqual([]);
});

it("lists no directive location that Python's gql cannot read", () => {
  const { data } = graphqlSync({ schema, source: getIntrospectionQuery() });
  const locations = data.__schema.directives.flatMap((directive) => directive.locations);
  expect(locations).toContain('FIELD_DEFINITION');
  expect(locations).not.toContain('DIRECTIVE_DEFINITION');
});
