import {
  type DocumentNode,
  getNamedType,
  getNullableType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
  type ValueNode,
} from 'graphql';
import type { Limits } from '../../../limits/limits.ts';
import type { Paging } from '../../../schema/pages.ts';
import { introspectionCost, isIntrospection } from './introspection.ts';
import { fieldPoints, fragmentsIn, type Merged, mergedFields, setsBelow } from './selections.ts';

const USUAL_LIST = 8;
const MUTATION_POINTS = 50;

export type Variables = Readonly<Record<string, unknown>> | null | undefined;

/** A number, unless a page's size comes from a variable. */
export type Cost = number | ((variables: Variables) => number);

export const pointsOf = (cost: Cost, variables: Variables) =>
  typeof cost === 'number' ? cost : cost(variables);

function combined(costs: readonly Cost[], combine: (points: number[]) => number): Cost {
  if (costs.every((each) => typeof each === 'number')) return combine([...costs]);
  return (variables) => combine(costs.map((each) => pointsOf(each, variables)));
}

/** What a valid operation costs at most: with fragments expanded and page sizes multiplied in. */
export function costOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  limits: Limits,
): Cost {
  const fragments = fragmentsIn(document);

  function ofType(type: GraphQLNamedType | null | undefined, sets: SelectionSetNode[]): Cost {
    if (isObjectType(type)) return ofObject(type, sets);
    if (!isAbstractType(type)) return 0;
    const branches = schema.getPossibleTypes(type).map((each) => ofObject(each, sets));
    return combined(branches, (points) => Math.max(...points));
  }

  function ofObject(type: GraphQLObjectType, sets: SelectionSetNode[]): Cost {
    const fields = mergedFields(sets, fragments, ({ typeCondition }) => {
      const wanted = typeCondition ? schema.getType(typeCondition.name.value) : type;
      return wanted === type || (isAbstractType(wanted) && schema.isSubType(wanted, type));
    });
    const costs = fields.map((each) => ofField(type, each));
    return combined(costs, (points) => points.reduce((sum, each) => sum + each, 0));
  }

  function ofField(parent: GraphQLObjectType, merged: Merged): Cost {
    const [field] = merged;
    if (isIntrospection(merged)) {
      return fieldPoints(field) + introspectionCost(schema, merged, fragments);
    }
    const { name, arguments: given = [] } = field;
    const argument = (wanted: string) => given.find((each) => each.name.value === wanted)?.value;
    const { type, extensions } = parent.getFields()[name.value] ?? {};
    const price = extensions?.cost ?? {
      points: parent === schema.getMutationType() ? MUTATION_POINTS : 0,
    };
    const own =
      fieldPoints(field) + (!price.onlyWith || argument(price.onlyWith) ? (price.points ?? 0) : 0);
    const isList = isListType(getNullableType(type));
    const times = price.paging
      ? pageIn(argument('first'), price.paging)
      : (price.times ?? (isList ? USUAL_LIST : 1));
    const anItem = price.pointsAnItem ?? (isList ? 1 : 0);
    const below = ofType(getNamedType(type), setsBelow(merged));
    return combined([times, below], ([count = 0, each = 0]) => own + count * (anItem + each));
  }

  /** A size out of range is left for the field to refuse, in its own words. */
  function pageIn(first: ValueNode | undefined, { usual, most }: Paging): Cost {
    const size = (asked: unknown) =>
      typeof asked !== 'number' ? usual : asked < 0 || asked > limits[most] ? 0 : asked;
    if (first?.kind !== Kind.VARIABLE) return size(first && valueFromASTUntyped(first));
    const { value: name } = first.name;
    const { defaultValue } =
      operation.variableDefinitions?.find(({ variable }) => variable.name.value === name) ?? {};
    const fallback = defaultValue && valueFromASTUntyped(defaultValue);
    return (variables) =>
      size(variables && Object.hasOwn(variables, name) ? variables[name] : fallback);
  }

  return ofType(schema.getRootType(operation.operation), [operation.selectionSet]);
}
