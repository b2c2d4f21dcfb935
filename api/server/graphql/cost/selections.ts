import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type InlineFragmentNode,
  Kind,
  type SelectionSetNode,
} from 'graphql';

/** An alias is repeated in the result for every item. */
const ALIAS_CHARACTERS_A_POINT = 16;

/** What any field costs each time that it is in a result. */
export const fieldPoints = ({ alias }: FieldNode) =>
  1 + Math.floor((alias?.value.length ?? 0) / ALIAS_CHARACTERS_A_POINT);

export type Fragments = ReadonlyMap<string, FragmentDefinitionNode>;

export const fragmentsIn = ({ definitions }: DocumentNode): Fragments =>
  new Map(
    definitions
      .filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)
      .map((each) => [each.name.value, each]),
  );

/** The fields that share one key in a result. */
export type Merged = [FieldNode, ...FieldNode[]];

/**
 * Expands fragments and merges fields, as running an operation does. `enters` is asked once for
 * each fragment, with the number of fragments around it.
 */
export function mergedFields(
  sets: readonly SelectionSetNode[],
  fragments: Fragments,
  enters: (fragment: FragmentDefinitionNode | InlineFragmentNode, nesting: number) => boolean,
): Merged[] {
  const byKey = new Map<string, Merged>();
  const seen = new Set<object>();
  function collect({ selections }: SelectionSetNode, nesting: number): void {
    for (const each of selections) {
      if (each.kind === Kind.FIELD) {
        const key = (each.alias ?? each.name).value;
        if (!byKey.get(key)?.push(each)) byKey.set(key, [each]);
        continue;
      }
      const fragment = each.kind === Kind.FRAGMENT_SPREAD ? fragments.get(each.name.value) : each;
      if (!fragment || seen.has(fragment)) continue;
      seen.add(fragment);
      if (enters(fragment, nesting)) collect(fragment.selectionSet, nesting + 1);
    }
  }
  for (const set of sets) collect(set, 0);
  return [...byKey.values()];
}

export const setsBelow = (fields: Merged) =>
  fields.flatMap(({ selectionSet }) => selectionSet ?? []);
