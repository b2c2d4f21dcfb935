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
  type SelectionSetNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { Refusal } from '../games/refusal.ts';
import type { Feed } from '../hall/feed.ts';
import type { Context } from '../schema/context.ts';
import { requestError } from './errors.ts';
import type { Cost, Variables } from './limits/cost.ts';
import { SharedResults } from './shared-results.ts';
import { Subscription } from './subscription.ts';
import { shapeCheck } from './variables.ts';

export interface Size {
  readonly tokens: number;
  /** With fragments expanded. */
  readonly fields: number;
  readonly cost: Cost;
}

/** Compiling pays only for an operation that is sent again and again. */
const RUNS_BEFORE_COMPILING = 20;

/** Compiling a larger one would hold up the games, and fill the memory. */
const MOST_COMPILED_FIELDS = 500;

const MAX_VARIABLE_ERRORS = 10;

function onlyField({ selections: [first, ...others] }: SelectionSetNode) {
  return first?.kind === Kind.FIELD && others.length === 0 ? first : null;
}

/**
 * graphql-jit runs unlike graphql-js in two ways: it goes on to the next mutation after one has
 * failed, and it takes a null for a variable with a default as the server's fault.
 */
function compilesFaithfully(definition: OperationDefinitionNode): boolean {
  const { operation, selectionSet, variableDefinitions = [] } = definition;
  return (
    (operation !== OperationTypeNode.MUTATION || onlyField(selectionSet) !== null) &&
    variableDefinitions.every(({ defaultValue }) => !defaultValue)
  );
}

/** One valid operation, ready to run any number of times. Its errors come out masked. */
export class Operation {
  #runs = 0;
  #compiled: CompiledQuery | undefined;
  #shared: SharedResults | undefined;
  #isWellShaped: ((variables: Variables) => boolean) | undefined;

  readonly variableNames: readonly string[];
  /** Whether it is one mutation, and one that is stored. */
  readonly isStored: boolean;

  constructor(
    private readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    private readonly definition: OperationDefinitionNode,
    readonly size: Size,
    private readonly mask: (error: unknown) => GraphQLError,
  ) {
    const { variableDefinitions = [], selectionSet } = definition;
    this.variableNames = variableDefinitions.map(({ variable }) => variable.name.value);
    const fields = schema.getMutationType()?.getFields() ?? {};
    const name = onlyField(selectionSet)?.name.value ?? '';
    this.isStored =
      this.kind === OperationTypeNode.MUTATION &&
      !(fields[name]?.extensions.isFleeting ?? !fields[name]);
  }

  get kind(): OperationTypeNode {
    return this.definition.operation;
  }

  execute(context: Context, variables: Variables): Promise<ExecutionResult> | ExecutionResult {
    if (this.#compiled && this.#isWellShaped?.(variables)) {
      const result = this.#compiled.query(undefined, context, variables);
      if (result instanceof Promise) return result.then(this.#masked);
      // Without `data`, it has refused a variable and run nothing.
      if ('data' in result) return this.#masked(result);
    }
    const { errors } = this.#coerce(variables);
    return errors ? this.#masked({ errors }) : this.#execute(undefined, context, variables);
  }

  /** With `wait`, it waits before it begins and before each result. */
  async subscribe(
    context: Context,
    variables: Variables,
    wait: (() => Promise<void>) | null,
  ): Promise<ExecutionResult | Subscription> {
    const { errors, coerced } = this.#coerce(variables);
    if (errors) return this.#masked({ errors });
    if (wait) await wait();
    // A resolver's error is returned. What throws is a subscription whose one field is skipped.
    const stream = await createSourceEventStream(this.#arguments(context, variables)).catch(
      () => null,
    );
    if (!stream) {
      const advice = 'A subscription needs its field; do not skip it.';
      return { errors: [this.mask(new Refusal('BAD_INPUT', advice))] };
    }
    if (!(Symbol.asyncIterator in stream)) return this.#masked(stream);
    this.#shared ??= new SharedResults(this.schema, this.document);
    const answer = this.#shared.answering(context, coerced, (news, viewer) =>
      this.#execute(news, viewer, variables),
    );
    return new Subscription(stream as Feed<unknown>, answer, this.mask, wait);
  }

  /** graphql-js judges any variables that are in doubt, since graphql-jit words errors otherwise. */
  #coerce(variables: Variables) {
    const { variableDefinitions = [] } = this.definition;
    const options = { maxErrors: MAX_VARIABLE_ERRORS };
    const { errors, coerced } = getVariableValues(
      this.schema,
      variableDefinitions,
      variables ?? {},
      options,
    );
    return { errors: errors?.map(requestError), coerced };
  }

  #execute(root: unknown, context: Context, variables: Variables) {
    if (++this.#runs === RUNS_BEFORE_COMPILING) this.#compile();
    const result =
      this.#compiled?.query(root, context, variables) ??
      execute({ ...this.#arguments(context, variables), rootValue: root });
    return result instanceof Promise ? result.then(this.#masked) : this.#masked(result);
  }

  #arguments(contextValue: Context, variableValues: Variables) {
    const { schema, document } = this;
    const operationName = this.definition.name?.value;
    return { schema, document, operationName, contextValue, variableValues };
  }

  #compile(): void {
    if (this.size.fields > MOST_COMPILED_FIELDS || !compilesFaithfully(this.definition)) return;
    const compiled = compileQuery(this.schema, this.document, this.definition.name?.value);
    if (!isCompiledQuery(compiled)) return;
 this.#compiled = compiled;
 this.#isWellShaped = shapeCheck(this.schema, this.definition.variableDefinitions ?? []);
  }

  readonly #masked = (result: ExecutionResult): ExecutionResult =>
    result.errors ? { ...result, errors: result.errors.map(this.mask) } : result;
}
