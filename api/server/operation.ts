import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionResult,
  getVariableValues,
  type GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../schema/context.ts';
import { requestError, turnedAway } from './errors.ts';
import { isSameForAll, SharedResults } from './shared-results.ts';

export type Variables = Readonly<Record<string, unknown>> | null | undefined;
export type Results = AsyncIterableIterator<ExecutionResult, undefined>;

/** Compiling pays only for an operation that is sent again and again. */
const RUNS_BEFORE_COMPILING = 20;

const MAX_VARIABLE_ERRORS = 10;

/**
 * graphql-jit runs unlike graphql-js in two ways: it goes on to the next mutation after one has
 * failed, and it takes a null for a variable with a default as the server's fault.
 */
function compilesFaithfully(definition: OperationDefinitionNode): boolean {
  const { operation, selectionSet, variableDefinitions = [] } = definition;
  const [first, ...others] = selectionSet.selections;
  const hasOneField = first?.kind === Kind.FIELD && others.length === 0;
  return (
    (operation !== OperationTypeNode.MUTATION || hasOneField) &&
    variableDefinitions.every(({ defaultValue }) => !defaultValue)
  );
}

/** One valid operation, ready to run any number of times. Its errors come out masked. */
export class Operation {
  #runs = 0;
  #compiled: CompiledQuery | undefined;
  readonly #shared = new SharedResults();

  constructor(
    private readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    private readonly definition: OperationDefinitionNode,
    private readonly mask: (error: unknown) => GraphQLError,
  ) {}

  get kind(): OperationTypeNode {
    return this.definition.operation;
  }

  run(
    context: Context,
    variables: Variables,
  ): Promise<ExecutionResult | Results> | ExecutionResult {
    // graphql-js judges the variables, since graphql-jit is more lenient and words errors otherwise.
    const { variableDefinitions = [] } = this.definition;
    const { errors, coerced } = getVariableValues(
      this.schema,
      variableDefinitions,
      variables ?? {},
      {
        maxErrors: MAX_VARIABLE_ERRORS,
      },
    );
    if (errors) return { errors: errors.map((error) => requestError(error)) };
    return this.kind === OperationTypeNode.SUBSCRIPTION
      ? this.#subscribe(context, variables, coerced)
      : this.#execute(undefined, context, variables);
  }

  #execute(root: unknown, context: Context, variables: Variables) {
    if (++this.#runs === RUNS_BEFORE_COMPILING) this.#compile();
    const result =
      this.#compiled?.query(root, context, variables) ??
      execute({ ...this.#arguments(context, variables), rootValue: root });
    return result instanceof Promise ? result.then(this.#masked) : this.#masked(result);
  }

  /** `declared` leaves out the variables that the operation has no use for, which nothing has checked. */
  async #subscribe(
    context: Context,
    variables: Variables,
    declared: Variables,
  ): Promise<ExecutionResult | Results> {
    // A resolver's error is returned. What throws is a subscription whose one field is skipped.
    const stream = await createSourceEventStream(this.#arguments(context, variables)).catch(
      () => null,
    );
    if (!stream) {
      return {
        errors: [turnedAway('BAD_INPUT', 'A subscription needs its field; do not skip it.')],
      };
    }
    if (!(Symbol.asyncIterator in stream)) return this.#masked(stream);
    const source = stream[Symbol.asyncIterator]();
    const resultFor = (news: unknown) => this.#execute(news, context, variables);
    const answer = isSameForAll(this.schema, this.document, this.definition)
      ? this.#shared.answering(declared, resultFor)
      : resultFor;
    const results: Results = {
      [Symbol.asyncIterator]: () => results,
      next: async () => {
        try {
          const news = await source.next();
          if (news.done) return { done: true, value: undefined };
          const result = answer(news.value);
          return { done: false, value: result instanceof Promise ? await result : result };
        } catch (error) {
          return { done: false, value: { errors: [this.mask(error)] } };
        }
      },
      return: async () => {
        await source.return?.();
        return { done: true, value: undefined };
      },
    };
    return results;
  }

  #arguments(contextValue: Context, variableValues: Variables) {
    const { schema, document } = this;
    const operationName = this.definition.name?.value;
    return { schema, document, operationName, contextValue, variableValues };
  }

  #compile(): void {
    if (!compilesFaithfully(this.definition)) return;
    const compiled = compileQuery(this.schema, this.document, this.definition.name?.value);
    if (isCompiledQuery(compiled)) this.#compiled = compiled;
  }

  readonly #masked = (result: ExecutionResult): ExecutionResult =>
    result.errors ? { ...result, errors: result.errors.map(this.mask) } : result;
}
