import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema-types.d.ts';

/** Parses an operation, and gives it the types that schema.graphql implies. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  // `GameMode` is open, because a server may have games that schema.graphql does not list.
  scalars: { GameMode: string; ID: string; DateTime: string; Coordinate: string; JSON: unknown };
}>();
