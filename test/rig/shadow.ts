// Each operation that graphql-js runs in a test's server is run again with graphql-jit. The second
// run's resolvers act on nothing: they give back what the first run's gave, if asked the same.
import { isDeepStrictEqual } from 'node:util';
import { isObjectType, print, responsePathAsArray } from 'graphql';
import { afterEach } from 'vitest';
import { Runner } from '../../api/server/graphql/runner.ts';
import { schema } from './schema.ts';

const STAND_IN = Symbol('stands in for each resolver');

for (const type of Object.values(schema.getTypeMap())) {
  if (!isObjectType(type) || type.name.startsWith('__')) continue;
  for (const field of Object.values(type.getFields()).filter(({ resolve }) => resolve)) {
    const { resolve } = field;
    field.resolve = (parent, args, context, info) => {
      const call = () => resolve(parent, args, context, info);
      const standIn = context[STAND_IN];
      return standIn
        ? standIn(responsePathAsArray(info.path).join(), plain(args, true), call)
        : call();
    };
  }
}

export const standingIn = (context, standIn) =>
  new Proxy(context, { get: (target, key) => (key === STAND_IN ? standIn : target[key]) });

/** With no prototypes and nothing undefined, as JSON would have it. A result's keys have an order. */
function plain(value, isUnordered = false) {
  if (Array.isArray(value)) return value.map((each) => plain(each, isUnordered));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => [key, plain(each, isUnordered)]);
  return isUnordered ? Object.fromEntries(entries) : { entries };
}

const outcomeOf = ({ data, errors = [] }) => ({
  data: plain(data),
  errors: errors.map(({ path, message }) => `${path}: ${message}`).sort(),
});

const compiledByText = new Map();
const { interpret } = Runner.prototype;

export const shadow = { compared: 0, differences: [] };

async function compare(runner, [root, context, variables], tape, result) {
  const text = print(runner.document);
  const key = `${runner.arguments().operationName} ${text}`;
  if (!compiledByText.has(key)) compiledByText.set(key, runner.compile());
  const replaying = standingIn(context, (path, args) => {
    const { given, replay } = tape.get(path) ?? {};
    if (!isDeepStrictEqual(args, given)) throw new Error('The resolver was asked something else.');
    return replay();
  });
  const interpreted = outcomeOf(await result);
  const again = await compiledByText.get(key)?.(root, replaying, variables);
  if (!again) return;
  shadow.compared++;
  const compiled = outcomeOf(again);
  if (!isDeepStrictEqual(compiled, interpreted))
    shadow.differences.push({ text, variables, interpreted, compiled });
}

Runner.prototype.interpret = function (root, context, variables) {
  if (context[STAND_IN]) return interpret.call(this, root, context, variables);
  const tape = new Map();
  const recording = standingIn(context, (path, given, call) => {
    try {
      const value = call();
      tape.set(path, { given, replay: () => value });
      return value;
    } catch (error) {
      tape.set(path, {
        given,
        replay() {
          throw error;
        },
      });
      throw error;
    }
  });
  const result = interpret.call(this, root, recording, variables);
  void compare(this, [root, context, variables], tape, result);
  return result;
};

afterEach(() => {
  const [first] = shadow.differences.splice(0);
  if (first) throw new Error(`graphql-jit differs from graphql-js: ${JSON.stringify(first)}`);
});
