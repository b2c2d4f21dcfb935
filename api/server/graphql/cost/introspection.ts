import {
  __Schema,
  __Type,
  getIntrospectionQuery,
  getNamedType,
  getNullableType,
  getOperationAST,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isListType,
  isObjectType,
  parse,
} from 'graphql';
import { LIMITS } from '../../../limits/limits.ts';
import {
  fieldPoints,
  type Fragments,
  fragmentsIn,
  type Merged,
  mergedFields,
  setsBelow,
} from './selections.ts';

/** Types, fields or other parts of a schema, with how many times each is in a result. */
type Occurrences = ReadonlyMap<unknown, number>;

const sum = (numbers: Iterable<number>) => [...numbers].reduce((total, each) => total + each, 0);

/**
 * What introspection gives at one path, such as `__schema.types.fields`. Validation lets lists
 * nest only two deep, so a schema has few paths that give anything, and each is worked out once.
 */
class ResultPath {
  /** The most values that a result can have here. */
  readonly count: number;
  readonly #below = new Map<string, ResultPath>();

  constructor(
    private readonly schema: GraphQLSchema,
    /** One for each result that there can be: `__type` has one for each name. */
    private readonly results: readonly Occurrences[],
  ) {
    this.count = Math.max(0, ...results.map((each) => sum(each.values())));
  }

  below({ name, resolve }: GraphQLField<unknown, unknown>): ResultPath {
    const known = this.#below.get(name);
    if (known) return known;
    const info = { schema: this.schema } as GraphQLResolveInfo;
    const results = this.results.map((parents) => {
      const children = new Map<unknown, number>();
      for (const [parent, times] of parents) {
        for (const child of [resolve?.(parent, { includeDeprecated: true }, null, info)].flat()) {
          if (child != null) children.set(child, (children.get(child) ?? 0) + times);
        }
      }
      return children;
    });
    const path = new ResultPath(
      this.schema,
      results.filter(({ size }) => size > 0),
    );
    this.#below.set(name, path);
    return path;
  }
}

function pointsAt(path: ResultPath, type: GraphQLObjectType, parent: Merged, fragments: Fragments) {
  if (path.count === 0) return 0;
  let points = 0;
  for (const merged of mergedFields(setsBelow(parent), fragments, () => true)) {
    points += path.count * fieldPoints(merged[0]);
    const field = type.getFields()[merged[0].name.value];
    if (!field) continue;
    const named = getNamedType(field.type);
    if (isListType(getNullableType(field.type))) points += path.below(field).count;
    if (isObjectType(named)) points += pointsAt(path.below(field), named, merged, fragments);
  }
  return points;
}

const FULLEST_QUERY = getIntrospectionQuery({
  descriptions: true,
  specifiedByUrl: true,
  directiveIsRepeatable: true,
  schemaDescription: true,
  inputValueDeprecation: true,
  oneOf: true,
});

/** The most that it costs on any schema. The rest is for what clients add, such as `__typename`. */
const FULLEST_QUERY_POINTS = LIMITS.cost.usual / 2;

type Pricing = (root: Merged, fragments: Fragments) => number;

function pricingFor(schema: GraphQLSchema): Pricing {
  const oneOf = (values: readonly unknown[]) =>
    new ResultPath(
      schema,
      values.map((value) => new Map([[value, 1]])),
    );
  const [whole, anyType] = [oneOf([schema]), oneOf(Object.values(schema.getTypeMap()))];
  const size: Pricing = (root, fragments) =>
    root[0].name.value === '__schema'
      ? pointsAt(whole, __Schema, root, fragments)
      : pointsAt(anyType, __Type, root, fragments);

  const fullest = parse(FULLEST_QUERY);
  const sets = [getOperationAST(fullest)?.selectionSet ?? []].flat();
  const roots = mergedFields(sets, new Map(), () => true);
  const fullestSize = sum(roots.map((root) => size(root, fragmentsIn(fullest))));
  const scale = Math.min(1, FULLEST_QUERY_POINTS / fullestSize);
  return (root, fragments) => size(root, fragments) * scale;
}

const pricings = new WeakMap<GraphQLSchema, Pricing>();

export const isIntrospection = ([{ name }]: Merged) =>
  name.value === '__schema' || name.value === '__type';

/** What the selection of a valid `__schema` or `__type` costs, by the size of its result. */
export function introspectionCost(schema: GraphQLSchema, root: Merged, fragments: Fragments) {
  const pricing = pricings.get(schema) ?? pricingFor(schema);
  pricings.set(schema, pricing);
  return pricing(root, fragments);
}
