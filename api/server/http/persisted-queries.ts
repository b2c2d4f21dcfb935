import { hash } from 'node:crypto';
import { GraphQLError } from 'graphql';
import type { GraphQLParams } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';

export const PERSISTED_QUERY_NOT_FOUND = 'PERSISTED_QUERY_NOT_FOUND';

/** Clients send the text when they see this message or this code, so both are Apollo's. */
export const persistedQueryNotFound = () =>
  new GraphQLError('PersistedQueryNotFound', { extensions: { code: PERSISTED_QUERY_NOT_FOUND } });

export function queryHashIn({ extensions }: GraphQLParams): string | null {
  const { sha256Hash } = (extensions?.persistedQuery ?? {}) as { sha256Hash?: unknown };
  return typeof sha256Hash === 'string' ? sha256Hash : null;
}

/** Apollo's automatic persisted queries: a client sends a text once, and after that its SHA-256. */
export class PersistedQueries {
  readonly #texts = new LRUCache<string, string>({ max: 1000, maxSize: 4 * 1024 * 1024 });

  get(queryHash: string): string | undefined {
    return this.#texts.get(queryHash);
  }

  /** Only under its true hash, or a stranger could choose what another client's hash runs. */
  add(queryHash: string, query: string, requestBytes: number): void {
    if (hash('sha256', query) !== queryHash) return;
    // The text may be a slice that keeps its whole request in memory.
    this.#texts.set(queryHash, query, { size: Math.max(query.length, requestBytes) });
  }
}
