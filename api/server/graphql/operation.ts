import {
  createSourceEventStream,
  type DocumentNode,
  type ExecutionResult,
  type FieldNode,
  getArgumentValues,
  type GraphQLError,
  type GraphQLField,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type OperationTypeNode,
} from 'graphql';
import { Refusal } from '../../engine/refusal.ts';
import { Feed } from '../../runtime/feeds/feed.ts';
import type { Context } from '../../schema/context.ts';
import type { Cost, Variables } from './cost/cost.ts';
import { onlyField, type Result, Runner } from './runner.ts';
import { SharedResults } from './shared-results.ts';
import { Subscription } from './subscription.ts';

export interface Size {
  readonly tokens: number;
  /** With fragments expanded. */
  readonly fields: number;
  readonly cost: Cost;
}

/** One valid operation, ready to run any number of times. Its errors come out masked. */
export class Operation {
  readonly #runner: Runner;
  readonly #onlyField: FieldNode | null;
  readonly #onlyDefinition: GraphQLField<unknown, unknown> | undefined;
  #shared: SharedResults | undefined;

  readonly kind: OperationTypeNode;
  readonly variableNames: readonly string[];

  constructor(
    private readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    definition: OperationDefinitionNode,
    readonly size: Size,
    private readonly mask: (error: unknown) => GraphQLError,
  ) {
    const { operation, variableDefinitions = [], selectionSet } = definition;
    this.#runner = new Runner(schema, document, definition, size.fields);
    this.kind = operation;
    this.variableNames = variableDefinitions.map(({ variable }) => variable.name.value);
    this.#onlyField = onlyField(selectionSet);
    const name = this.#onlyField?.name.value ?? '';
    this.#onlyDefinition = schema.getRootType(operation)?.getFields()[name];
  }

  /** How much of its cost another thread bears. */
  get offThreadPoints(): number {
    const cost = this.#onlyDefinition?.extensions.cost;
    return cost?.isOffThread ? (cost.points ?? 0) : 0;
  }

  /** Whether a run with these variables, which had no error, was one move of a turn-based game. */
  wasMove(variables: Variables): boolean {
    const [node, field] = [this.#onlyField, this.#onlyDefinition];
    // A directive may have skipped the field.
    if (!node || node.directives?.length) return false;
    if (!field?.extensions.isMoveWith) return field?.extensions.isMove ?? false;
    const args = getArgumentValues(field, node, this.#runner.coerce(variables).coerced);
    return field.extensions.isMoveWith(args as never, this.schema);
  }

  execute(context: Context, variables: Variables, root?: unknown): Result {
    const result = this.#runner.run(root, context, variables);
    return result instanceof Promise ? result.then(this.#masked) : this.#masked(result);
  }

  /** With `wait`, it waits before each result. It listens at once, so that no query overtakes it. */
  async subscribe(
    context: Context,
    variables: Variables,
    wait: (() => Promise<void>) | null,
  ): Promise<ExecutionResult | Subscription> {
    const { errors, coerced } = this.#runner.coerce(variables);
    if (errors) return this.#masked({ errors });
    // A resolver's error is returned. What throws is a subscription whose one field is skipped.
    const stream = await createSourceEventStream(this.#runner.arguments(context, variables)).catch(
      () => null,
    );
    if (!stream) {
      const advice = 'A subscription needs its field; do not skip it.';
      return { errors: [this.mask(new Refusal('BAD_INPUT', advice))] };
    }
    if (!(Symbol.asyncIterator in stream)) return this.#masked(stream);
    if (!(stream instanceof Feed)) throw new TypeError('A subscription must give a Feed.');
    this.#shared ??= new SharedResults(this.schema, this.document);
    const run = (item: unknown, viewer: Context) => this.execute(viewer, variables, item);
    const answer = this.#shared.answering(context, coerced, run, wait, stream.isBroadcast);
    return new Subscription(stream, answer, this.mask);
  }

  readonly #masked = (result: ExecutionResult): ExecutionResult =>
    result.errors ? { ...result, errors: result.errors.map(this.mask) } : result;
}
