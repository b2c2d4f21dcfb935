import {
  type DocumentNode,
  getNamedType,
  type GraphQLSchema,
  type GraphQLType,
  isInputObjectType,
  isListType,
  isNonNullType,
  Kind,
  typeFromAST,
  type VariableDefinitionNode,
  visit,
} from 'graphql';
import type { Variables } from './cost/cost.ts';

type Check = (value: unknown) => boolean;

const isPlain = (value: unknown) => typeof value !== 'object';

export const isJson = (type: GraphQLType | null | undefined) => getNamedType(type)?.name === 'JSON';

function checkFor(type: GraphQLType | undefined): Check {
  if (isNonNullType(type)) return checkFor(type.ofType);
  if (isListType(type)) {
    const fits = checkFor(type.ofType);
    return (list) => Array.isArray(list) && list.every((item) => item !== null && fits(item));
  }
  if (isJson(type)) return () => true;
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

/** The variables that stand for a field of an input object. */
function fieldVariables(document: DocumentNode): Set<string> {
  const names = new Set<string>();
  visit(document, {
    ObjectField({ value }) {
      if (value.kind === Kind.VARIABLE) names.add(value.name.value);
    },
  });
  return names;
}

/**
 * Gives a quick test of whether graphql-jit will judge these variables as graphql-js would. It lets
 * by some values that do not have their type's shape, and makes a null of a field that is left out.
 */
export function shapeCheck(
  schema: GraphQLSchema,
  document: DocumentNode,
  definitions: readonly VariableDefinitionNode[],
) {
  const fields = fieldVariables(document);
  const checks = definitions.map(({ variable, type }) => {
    const name = variable.name.value;
    const fits = checkFor(typeFromAST(schema, type));
    return (variables: Variables) => {
      const value = variables?.[name];
      return value === undefined ? !fields.has(name) : value === null || fits(value);
    };
  });
  return (variables: Variables) => checks.every((passes) => passes(variables));
}
