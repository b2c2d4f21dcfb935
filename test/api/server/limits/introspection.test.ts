import { addTypenameToDocument } from '@apollo/client/utilities';
import {
  executeSync,
  extendSchema,
  getIntrospectionQuery,
  getOperationAST,
  parse,
  print,
} from 'graphql';
import { expect, it } from 'vitest';
import { limitsWith } from '../../../../api/limits/limits.ts';
import { costOf } from '../../../../api/server/graphql/cost/cost.ts';
import { httpClient } from '../../../rig/clients.ts';
import { countTo } from '../../../rig/operations.ts';
import { schema } from '../../../rig/schema.ts';
import { serve } from '../../../rig/server.ts';

const limits = limitsWith({}, true);

const FULLEST = addTypenameToDocument(
  parse(
    getIntrospectionQuery({
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    }),
  ),
);

const cost = (document, on = schema) => costOf(on, document, getOperationAST(document), limits);

const sizeOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum, each) => sum + 1 + sizeOf(each), 0)
    : 0;

const resultSize = (document) => sizeOf(executeSync({ schema, document }).data);

it.each([200, 2000])("lets in Apollo's fullest introspection with %i more types", (count) => {
  const fields = countTo(6).map((n) => `f${n}(a: Int): [Game!]!`);
  const more = countTo(count).map((n) => `type More${n} { ${fields} }`);
  const points = cost(FULLEST, extendSchema(schema, parse(more.join('\n'))));
  expect(points).toBeGreaterThan(cost(FULLEST));
  expect(points).toBeLessThan(limits.cost * 0.75);
});

it('prices introspection by the size of its result', () => {
  const rate = cost(FULLEST) / resultSize(FULLEST);
  const rateOf = (query) => cost(parse(query)) / resultSize(parse(query));
  const nested = 'fields { type { ofType { fields { name args { name } } } } }';
  expect(rateOf(`{ __schema { directives { locations } types { ${nested} } } }`)).toBeCloseTo(
    rate,
    2,
  );
  for (const name of Object.keys(schema.getTypeMap())) {
    const query = `{ __type(name: "${name}") { ${nested} possibleTypes { fields { name } } } }`;
    expect(rateOf(query), name).toBeGreaterThanOrEqual(rate);
  }
});

it('refuses introspection that recurses or multiplies', async () => {
  const client = httpClient((await serve()).url);
  const codeFor = async (query) => (await client.send(query)).errors?.[0].extensions.code;
  const wide = countTo(45).map(
    (n) => `a${n}: fields { name description args { name } type { name kind } }`,
  );
  expect([
    await codeFor(print(FULLEST)),
    await codeFor(
      '{ __schema { types { possibleTypes { interfaces { possibleTypes { name } } } } } }',
    ),
    await codeFor(`{ __schema { types { fields { type { ofType { ${wide} } } } } } }`),
  ]).toEqual([undefined, 'BAD_INPUT', 'TOO_LARGE']);
});
