import {
  type FieldNode,
  type GraphQLResolveInfo,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';

/** The fields of a game that show its rows of `board`. */
const BOARD_FIELDS = new Set(['state', 'view', 'text', 'legalMoves', 'scores', 'losers']);

const known = new WeakMap<FieldNode, boolean>();

/** Whether a list's selection has any such field, at any depth. If not, no board need be read. */
export function needsBoards({ fieldNodes, fragments }: GraphQLResolveInfo): boolean {
  const isIn = (set: SelectionSetNode | undefined) => set?.selections.some(isNeededBy) ?? false;

  function isNeededBy(node: SelectionNode): boolean {
    if (node.kind === Kind.FRAGMENT_SPREAD) return isIn(fragments[node.name.value]?.selectionSet);
    if (node.kind === Kind.INLINE_FRAGMENT) return isIn(node.selectionSet);
    const isNeeded =
      known.get(node) ?? (BOARD_FIELDS.has(node.name.value) || isIn(node.selectionSet));
    known.set(node, isNeeded);
    return isNeeded;
  }

  return fieldNodes.some(isNeededBy);
}
