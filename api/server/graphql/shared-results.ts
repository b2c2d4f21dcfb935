import { type DocumentNode, type GraphQLSchema, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import { Context } from '../../schema/context.ts';
import type { Variables } from './cost/cost.ts';
import type { Result } from './runner.ts';
import type { Text } from './subscription.ts';

type Run = (item: unknown, context: Context) => Result;

interface Made {
  readonly item: unknown;
  readonly key: string;
  readonly text: Text;
  readonly context: Context;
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
 * resolver asks who the viewer is. They get it one after another, so only the last is kept.
 */
export class SharedResults {
  readonly #variableNames: readonly string[];
  #last: Made | null = null;

  constructor(schema: GraphQLSchema, document: DocumentNode) {
    this.#variableNames = shapingVariables(schema, document);
  }

  answering(viewer: Context, coerced: Variables, run: Run): (item: unknown) => Text {
    const key = JSON.stringify(this.#variableNames.map((name) => coerced?.[name]));
    return (item) => {
      const last = this.#last;
      if (!last || last.item !== item || last.key !== key)
        return this.#make(item, key, viewer, run);
      const sharing = (text: string) =>
        last.context.isPersonal ? textOf(run(item, viewer)) : text;
      return typeof last.text === 'string' ? sharing(last.text) : last.text.then(sharing);
    };
  }

  #make(item: unknown, key: string, { services, address, identity }: Context, run: Run): Text {
    const context = new Context(services, address, identity);
    const text = textOf(run(item, context));
    if (!this.#last) setImmediate(this.#forget);
    this.#last = { item, key, text, context };
    return text;
  }

  readonly #forget = () => {
    this.#last = null;
  };
}

const textOf = (result: Result): Text =>
  result instanceof Promise ? result.then(textOf) : JSON.stringify(result);
