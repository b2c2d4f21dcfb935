// Lists that come in pages. An item's id is its cursor, unless the list has another order.
import type { ObjectRef } from '@pothos/core';
import { quoted, Refusal } from '../engine/refusal.ts';
import { isGameId } from '../runtime/lobby/codes.ts';
import { perSchema, type PothosTypes } from './builder.ts';

interface Edge<Node> {
  readonly cursor: string;
  readonly node: Node;
}

export interface Page<Node> {
  readonly edges: readonly Edge<Node>[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
}

export function checkedCursor(after: string | null | undefined): string | null {
  if (after == null || isGameId(after)) return after ?? null;
  throw new Refusal('BAD_INPUT', `${quoted(after)} is no cursor; pass a page's endCursor.`);
}

/** `found` has one more than `size` if more follow. */
export const pageFrom = <Node extends { readonly id: string }>(
  found: readonly Node[],
  size: number,
  after: string | null | undefined,
  cursorOf = (node: Node) => node.id,
): Page<Node> => ({
  edges: found.slice(0, size).map((node) => ({ cursor: cursorOf(node), node })),
  hasNextPage: found.length > size,
  hasPreviousPage: !!after,
});

export const connectionTypes = perSchema((builder) => {
  const PageInfo = builder.objectRef<Page<unknown>>('PageInfo').implement({
    description: 'Where a page lies in its list.',
    fields: (t) => ({
      hasNextPage: t.exposeBoolean('hasNextPage', { description: 'More follow `endCursor`.' }),
      hasPreviousPage: t.exposeBoolean('hasPreviousPage', { description: '`after` was given.' }),
      startCursor: t.string({
        nullable: true,
        description: "The first edge's cursor; null on an empty page.",
        resolve: ({ edges }) => edges.at(0)?.cursor,
      }),
      endCursor: t.string({
        nullable: true,
        description: "The last edge's cursor; null on an empty page.",
        resolve: ({ edges }) => edges.at(-1)?.cursor,
      }),
    }),
  });

  /** `Game` gives `GameConnection` and `GameEdge`. */
  function connectionOf<Node>(node: ObjectRef<PothosTypes, Node>, noun: string) {
    const anyNode = node as ObjectRef<PothosTypes, unknown>;
    const EdgeRef = builder.objectRef<Edge<unknown>>(`${node.name}Edge`).implement({
      description: `A ${noun} in a list.`,
      fields: (t) => ({
        cursor: t.exposeString('cursor', {
          description: `As \`after\`, it gives the ${noun}s past this one.`,
        }),
        node: t.expose('node', { type: anyNode, description: `The ${noun}.` }),
      }),
    });
    const ref = builder.objectRef<Page<unknown>>(`${node.name}Connection`).implement({
      description: `A page of ${noun}s.`,
      fields: (t) => ({
        edges: t.expose('edges', {
          type: [EdgeRef],
          description: 'Newest first.',
          extensions: { cost: { times: 1 } },
        }),
        pageInfo: t.field({
          type: PageInfo,
          description: 'How to go on.',
          resolve: (page) => page,
        }),
      }),
    });
    return ref as ObjectRef<PothosTypes, Page<Node>>;
  }

  return { connectionOf };
});
