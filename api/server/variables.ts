import {
  type GraphQLSchema,
  type GraphQLType,
  isInputObjectType,
  isListType,
  isNonNullType,
  typeFromAST,
  type VariableDefinitionNode,
} from 'graphql';
import type { Variables } from './limits/cost.ts';

type Check = (value: unknown) => boolean;

const isPlain = (value: unknown) => typeof value !== 'object';

function checkFor(type: GraphQLType | undefined): Check {
  if (isNonNullType(type)) return checkFor(type.ofType);
  if (isListType(type)) {
    const fits = checkFor(type.ofType);
    return (list) => Array.isArray(list) && list.every((item) => item !== null && fits(item));
  }
  if (!isInputObjectType(type)) return isPlain;
  const fields = new Map(Object.values(type.getFields()).map((f) => [f.name, checkFor(f.type)]));
  return (value) => {
    if (typeof value !== 'object' || Array.isArray(value)) return false;
    for (const name in value) {
      const [part, fits] = [(value as Record<string, unknown>)[name], fields.get(name)];
      if (!fits || (part !== null && !fits(part))) return false;
    }
    return true;
  };
}

/**
 * Gives a quick test of whether variables have their types' own shape. graphql-jit judges the
 * values in such a shape as graphql-js does, but lets other shapes by that graphql-js refuses.
 */
export function shapeCheck(schema: GraphQLSchema, definitions: readonly VariableDefinitionNode[]) {
  const checks = definitions.map(({ variable, type }) => ({
    name: variable.name.value,
    fits: checkFor(typeFromAST(schema, type)),
  }));
  return (variables: Variables) =>
    checks.every(({ name, fits }) => variables?.[name] == null || fits(variables[name]));
}
