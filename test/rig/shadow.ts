// Each operation that graphql-js runs in a test's server is run again with graphql-jit. The second
// run's resolvers act on nothing: they give back what the first run's gave, if asked the same.
import { isDeepStrictEqual } from 'node:util';
import { isObjectType, print, responsePathAsArray } from 'graphql';
import { afterEach } from 'vitest';
import { Runner } from '../../api/server/graphql/runner.ts';
import { shapeCheck } from '../../api/server/graphql/variables.ts';

const STAND_IN = Symbol('stands in for each resolver');

const instrumented = new WeakSet();

/** Lets a context stand in for each resolver of this schema. */
export function instrument(schema) {
  if (instrumented.has(schema)) return;
  instrumented.add(schema);
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter(({ name }) => !name.startsWith('__'))) {
    for (const field of Object.values(type.getFields()).filter(({ resolve }) => resolve)) {
      const { resolve } = field;
      field.resolve = (parent, args, context, info) => {
        const call = () => resolve(parent, args, context, info);
        const path = () => responsePathAsArray(info.path).join();
        return context[STAND_IN] ? context[STAND_IN](path(), plain(args, true), call) : call();
      };
    }
  }
}

export const standingIn = (context, standIn) =>
  new Proxy(context, {
    get(target, key) {
      if (key === STAND_IN) return standIn;
      // A proxy does not have its target's private members, so methods must run on the target.
      return typeof target[key] === 'function' ? target[key].bind(target) : target[key];
    },
  });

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

const compiledByRunner = new WeakMap();
const underWay = new Set();
const { interpret } = Runner.prototype;

export const shadow = { compared: 0, differences: [] };

async function compare(runner, [root, context, variables], tape, result) {
  if (!runner.isCompilable()) return;
  const differs = (what) =>
    shadow.differences.push({ text: print(runner.document), variables, ...what });
  if (!compiledByRunner.has(runner)) compiledByRunner.set(runner, runner.compile());
  const run = compiledByRunner.get(runner);
  if (!run) return differs({ compiled: 'graphql-jit could not compile it.' });
  const replaying = standingIn(context, (path, args) => {
    const { given, replay } = tape.get(path) ?? {};
    if (!isDeepStrictEqual(args, given)) throw new Error('The resolver was asked something else.');
    return replay();
  });
  const interpreted = outcomeOf(await result);
  const again = await run(root, replaying, variables);
  if (!again) {
    // graphql-js answers for odd variables. For ordinary ones, graphql-jit must not pass.
    const isOrdinary =
      interpreted.data &&
      shapeCheck(
        runner.schema,
        runner.document,
        runner.definition.variableDefinitions ?? [],
      )(variables);
    return isOrdinary && differs({ compiled: 'graphql-jit refused its variables.' });
  }
  shadow.compared++;
  const compiled = outcomeOf(again);
  if (!isDeepStrictEqual(compiled, interpreted)) differs({ interpreted, compiled });
}

Runner.prototype.interpret = function (root, context, variables) {
  if (context[STAND_IN]) return interpret.call(this, root, context, variables);
  instrument(this.schema);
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
  const comparing = compare(this, [root, context, variables], tape, result).catch((error) =>
    shadow.differences.push({ thrown: error.stack }),
  );
  // One whose own result never comes has nothing to compare.
  void Promise.resolve(result).then(() => underWay.add(comparing));
  return result;
};

afterEach(async () => {
  await Promise.all(underWay);
  underWay.clear();
  const [first] = shadow.differences.splice(0);
  if (first) throw new Error(`graphql-jit differs from graphql-js: ${JSON.stringify(first)}`);
});
