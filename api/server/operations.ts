import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  OperationTypeNode,
  parse,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Identity } from '../accounts/sessions.ts';
import { Refusal } from '../games/refusal.ts';
import type { Context } from '../schema/context.ts';
import { maskedError, requestError, turnedAway } from './errors.ts';
import { LIMITS } from './limits/table.ts';
import { Operation, type Variables } from './operation.ts';

interface Parsed {
  readonly document: DocumentNode;
  /** By the name that was asked for. */
  readonly operations: Map<string | null, Operation>;
}

/** An operation that an account sent, and what became of it. */
export interface Call {
  readonly accountId: string;
  /** A mutation, or an operation too faulty to tell. */
  readonly isAction: boolean;
  /** The first error's message. */
  readonly refusal: string | null;
}

export type Witness = (call: Call) => void;

/** The door that both transports go through, so that they share every rule and every error. */
export class Operations {
  readonly #cache = new LRUCache<string, Parsed>({
    max: 500,
    maxSize: 512 * 1024,
    sizeCalculation: (_, query) => query.length,
  });
  isClosed = false;

  constructor(
    readonly schema: GraphQLSchema,
    private readonly log: Logger,
    readonly witness?: Witness,
  ) {}

  readonly mask = (error: unknown) => maskedError(error, this.log);

  /** The operation, or what is wrong with the request. */
  prepare(query: string, name: string | null): Operation | GraphQLError[] {
    if (this.isClosed) {
      return [turnedAway('UNAVAILABLE', 'The server is stopping; try again in a moment.')];
    }
    const parsed = this.#cache.get(query) ?? this.#parse(query);
    if (Array.isArray(parsed)) return parsed;
    const known = parsed.operations.get(name);
    if (known) return known;
    const definition = getOperationAST(parsed.document, name);
    if (!definition) {
      const advice = 'Set operationName to the name of one of the operations in the document.';
      return [turnedAway('BAD_INPUT', advice)];
    }
    const operation = new Operation(this.schema, parsed.document, definition, this.mask);
    parsed.operations.set(name, operation);
    return operation;
  }

  run(operation: Operation, context: Context, variables: Variables): ReturnType<Operation['run']> {
    const running = operation.run(context, variables);
    if (!this.witness) return running;
    return Promise.resolve(running).then((result) => {
      const errors = Symbol.asyncIterator in result ? [] : (result.errors ?? []);
      this.testify(context.identity, errors, operation.kind === OperationTypeNode.MUTATION);
      return result;
    });
  }

  testify(identity: Identity, [error]: readonly GraphQLError[], isAction = true): void {
    if (identity === null || identity instanceof Refusal) return;
    this.witness?.({ accountId: identity.accountId, isAction, refusal: error?.message ?? null });
  }

  close(): void {
    this.isClosed = true;
  }

  #parse(query: string): Parsed | GraphQLError[] {
    try {
      const document = parse(query, { maxLexicalTokens: LIMITS.tokens.usual });
      const errors = validate(this.schema, document);
      if (errors.length > 0) return errors.map((error) => requestError(error));
      const parsed = { document, operations: new Map() };
      this.#cache.set(query, parsed);
      return parsed;
    } catch (error) {
      if (error instanceof RangeError) {
        return [turnedAway('TOO_LARGE', 'The operation nests too deeply; flatten it.')];
      }
      if (!(error instanceof GraphQLError)) return [this.mask(error)];
      const tooLong = error.message.includes(`${LIMITS.tokens.usual} tokens`);
      return [requestError(error, tooLong ? 'TOO_LARGE' : 'BAD_INPUT')];
    }
  }
}
