import { type DocumentNode, type GraphQLSchema, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import { Context } from '../../schema/context.ts';
import type { Variables } from './cost/cost.ts';
import type { Result } from './runner.ts';
import type { Text } from './subscription.ts';

type Run = (item: unknown, context: Context) => Result;

type Wait = () => Promise<void>;

/** One item's result, for all who were given the item together. */
interface Shared {
  readonly item: unknown;
  readonly key: string;
  made?: { readonly text: Text; readonly context: Context };
  /** By address, its turn in the low-priority queue. No address waits for another's. */
  turns?: Map<string, Promise<void>>;
}

/** The variables that shape a result. Those of the root field only choose the feed. */
function shapingVariables(schema: GraphQLSchema, document: DocumentNode): string[] {
  const types = new TypeInfo(schema);
  const names = new Set<string>();
  const isOfRoot = () => types.getParentType() === schema.getSubscriptionType();
  const visitor = visitWithTypeInfo(types, {
    VariableDefinition: () => false,
    Argument: () => (isOfRoot() && !types.getDirective() ? false : undefined),
    Variable({ name }) {
      names.add(name.value);
    },
  });
  visit(document, visitor);
  return [...names];
}

/**
 * One operation's results, worked out and serialized once for all who get the same item, unless a
 * resolver asks who the viewer is. They get it one after another, so only the last is kept. A
 * broadcast takes its time, so its result lasts as long as its item.
 */
export class SharedResults {
  readonly #variableNames: readonly string[];
  readonly #broadcasts = new WeakMap<object, Shared>();
  #last: Shared | null = null;

  constructor(schema: GraphQLSchema, document: DocumentNode) {
    this.#variableNames = shapingVariables(schema, document);
  }

  /** With `wait`, a result is costly, and is worked out only after that. */
  answering(
    viewer: Context,
    coerced: Variables,
    run: Run,
    wait: Wait | null,
    isBroadcast: boolean,
  ): (item: unknown) => Text {
    const key = JSON.stringify(this.#variableNames.map((name) => coerced?.[name]));
    function resultOf(shared: Shared): Text {
      const { item, made } = shared;
      if (!made) {
        const context = new Context(viewer.services, viewer.address, viewer.identity);
        shared.made = { text: textOf(run(item, context)), context };
        return shared.made.text;
      }
      const sharing = (text: string) =>
        made.context.isPersonal
          ? textOf(wait ? wait().then(() => run(item, viewer)) : run(item, viewer))
          : text;
      return typeof made.text === 'string' ? sharing(made.text) : made.text.then(sharing);
    }
    return (item) => {
      const shared = isBroadcast ? this.#lasting(item as object, key) : this.#sharedFor(item, key);
      if (!wait || (isBroadcast && shared.made)) return resultOf(shared);
      const turn = shared.turns?.get(viewer.address) ?? wait();
      (shared.turns ??= new Map()).set(viewer.address, turn);
      return turn.then(() => resultOf(shared));
    };
  }

  #sharedFor(item: unknown, key: string): Shared {
    const last = this.#last;
    if (!last) setImmediate(this.#forget);
    return last && last.item === item && last.key === key ? last : (this.#last = { item, key });
  }

  #lasting(item: object, key: string): Shared {
    const known = this.#broadcasts.get(item);
    const shared = known?.key === key ? known : { item, key };
    this.#broadcasts.set(item, shared);
    return shared;
  }

  readonly #forget = () => {
    this.#last = null;
  };
}

const textOf = (result: Result): Text =>
  result instanceof Promise ? result.then(textOf) : JSON.stringify(result);
