import type { DocumentNode, FragmentDefinitionNode } from 'graphql';
import type { Fragments } from './mode.ts';
import { allFragments } from './registry.ts';

/** The shared fragments that games extend, and which of a game's fragments each one gains. */
const EXTENDED: Partial<Record<string, keyof Fragments>> = {
  StateFields: 'state',
  StateBrief: 'brief',
  EventFields: 'events',
};

function spreadOf({ definitions }: DocumentNode) {
  const { name } = definitions[0] as FragmentDefinitionNode;
  return { kind: 'FragmentSpread', name };
}

/** Adds the registered games' fragments to an operation, which gql.tada has typed without them. */
export function withGameFields<Document extends DocumentNode>(operation: Document): Document {
  const definitions = operation.definitions.flatMap((definition) => {
    if (!('typeCondition' in definition)) return definition;
    const key = EXTENDED[definition.name.value];
    if (!key) return definition;
    // Variants of a game share its fragments.
    const added = [...new Set(allFragments().flatMap((fragments) => fragments[key] ?? []))];
    const { selectionSet } = definition;
    const selections = [...selectionSet.selections, ...added.map(spreadOf)];
    return [
      { ...definition, selectionSet: { ...selectionSet, selections } },
      ...added.flatMap((fragment) => fragment.definitions),
    ];
  });
  return { ...operation, definitions: [...new Set(definitions)] };
}
