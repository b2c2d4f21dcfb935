import fc from 'fast-check';
import {
  getNullableType,
  GraphQLInt,
  isEnumType,
  isInputObjectType,
  isListType,
  parse,
} from 'graphql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Runner } from '../../../api/server/graphql/runner.ts';
import { httpClient } from '../../rig/clients.ts';
import { schema } from '../../rig/schema.ts';
import { serve } from '../../rig/server.ts';
import { instrument, shadow, standingIn } from '../../rig/shadow.ts';

it("compares the two engines on a test's operations, and notices a difference", async () => {
  const client = httpClient((await serve()).url);
  const before = shadow.compared;
  await client.send('{ now me { id } games(first: -1) { edges { cursor } } }');
  expect([shadow.compared - before, shadow.differences]).toEqual([1, []]);

  const wrong = vi.spyOn(Runner.prototype, 'compile').mockReturnValue(() => ({ data: { me: {} } }));
  onTestFinished(() => wrong.mockRestore());
  await client.send('{ me { username } }');
  expect(shadow.differences.splice(0)).toHaveLength(1);
});

const ODD = fc.constantFrom(
  null,
  0,
  1.5,
  2 ** 31,
  '',
  '5',
  'toString',
  true,
  [],
  [null],
  [[]],
  {},
  { a: 1 },
);

const SAMPLES = { Boolean: true, Float: 0.5, DateTime: '2030-01-01T00:00:00Z' };

/** Values of a type, some of whose parts are not. */
function nearly(wrapped) {
  const type = getNullableType(wrapped);
  let right;
  if (isListType(type)) {
    right = fc.oneof(fc.array(nearly(type.ofType), { maxLength: 2 }), nearly(type.ofType));
  } else if (isInputObjectType(type)) {
    const fields = Object.values(type.getFields());
    const requiredKeys = fields.filter((each) => getNullableType(each.type) !== each.type);
    right = fc.record(Object.fromEntries(fields.map((each) => [each.name, nearly(each.type)])), {
      requiredKeys: requiredKeys.map(({ name }) => name),
    });
  } else if (isEnumType(type)) {
    right = fc.constantFrom(...type.getValues().map(({ name }) => name));
  } else {
    right = type === GraphQLInt ? fc.nat(9) : fc.constant(SAMPLES[type.name] ?? 'b7');
  }
  return fc.oneof({ arbitrary: right, weight: 12 }, { arbitrary: ODD, weight: 1 });
}

const withInput = Object.values(schema.getMutationType().getFields()).filter(({ args }) => args[0]);

it.each(withInput)(
  '$name, compiled, takes only input that graphql-js takes, and reads it alike',
  ({ name, args }) => {
    const [{ type }] = args;
    const document = parse(`mutation ($input: ${type}) { ${name}(input: $input) { __typename } }`);
    instrument(schema);
    const runner = new Runner(schema, document, document.definitions[0], 2);
    const compiled = runner.compile();
    function argumentsSeenBy(run, input) {
      let seen;
      const context = standingIn({}, (_, given) => (seen = given));
      run(undefined, context, JSON.parse(JSON.stringify({ input })));
      return seen;
    }
    let taken = 0;
    const property = fc.property(nearly(type), (input) => {
      const seen = argumentsSeenBy(compiled, input);
      if (!seen) return;
      taken++;
      expect(seen).toEqual(argumentsSeenBy(runner.interpret.bind(runner), input));
    });
    fc.assert(property, { numRuns: 300 });
    expect(taken).toBeGreaterThan(10);
  },
);
