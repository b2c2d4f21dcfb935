import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  parse,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../../engine/refusal.ts';
import { atMost, type Limits } from '../../limits/limits.ts';
import { costOf } from './cost/cost.ts';
import { checkShape } from './cost/document-size.ts';
import { requestError } from './errors.ts';
import { Operation } from './operation.ts';

const MAX_ERRORS = 10;

/** Each takes some 400 bytes, with its part of the tree and of the compiled code. */
const CACHED_TOKENS = 60_000;

interface Parsed {
  readonly document: DocumentNode;
  readonly size: { readonly tokens: number; readonly fields: number };
  /** By the name that was asked for. */
  readonly operations: Map<string | null, Operation>;
}

/** With its comments, which the parser does not count but keeps. */
function tokensIn({ loc }: DocumentNode): number {
  let count = 0;
  for (let token = loc?.startToken.next; token?.next; token = token.next) count++;
  return count;
}

/** Parses, checks, validates and costs each text once, for as long as it stays in use. */
export class Documents {
  readonly #cache = new LRUCache<string, Parsed>({
    max: 500,
    maxSize: CACHED_TOKENS,
    sizeCalculation: ({ size }, query) => size.tokens + size.fields + (query.length >> 6),
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: Limits,
    private readonly mask: (error: unknown) => GraphQLError,
    private readonly onNewText: (query: string) => void,
  ) {}

  /** The operation, or what validation found. It throws any other refusal. */
  operation(query: string, name: string | null): Operation | GraphQLError[] {
    const parsed = this.#cache.get(query) ?? this.#read(query);
    if (Array.isArray(parsed)) return parsed;
    const { document, size, operations } = parsed;
    const known = operations.get(name);
    if (known) return known;
    const definition = getOperationAST(document, name);
    if (!definition) {
      const advice = 'Set operationName to the name of one of the operations in the document.';
      throw new Refusal('BAD_INPUT', advice);
    }
    const { schema, limits, mask } = this;
    const cost = costOf(schema, document, definition, limits);
    const operation = new Operation(schema, document, definition, { ...size, cost }, mask);
    operations.set(name, operation);
    return operation;
  }

  #read(query: string): Parsed | GraphQLError[] {
    this.onNewText(query);
    const { limits } = this;
    try {
      const document = parse(query, { maxLexicalTokens: limits.tokens });
      const tokens = tokensIn(document);
      atMost(limits, 'tokens', tokens, 'ask for less');
      const size = { tokens, fields: checkShape(document, limits) };
      const errors = validate(this.schema, document, undefined, { maxErrors: MAX_ERRORS });
      if (errors.length > 0) return errors.map((error) => requestError(error));
      // graphql-js would count the lines of the text anew for every error in a result.
      if (document.loc) document.loc.source.body = '';
      const parsed = { document, size, operations: new Map() };
      this.#cache.set(query, parsed);
      return parsed;
    } catch (error) {
      if (error instanceof RangeError) atMost(limits, 'depth', Infinity, 'flatten it');
      if (!(error instanceof GraphQLError)) throw error;
      if (error.message.endsWith('tokens. Parsing aborted.')) {
        atMost(limits, 'tokens', Infinity, 'ask for less');
      }
      return [requestError(error)];
    }
  }
}
