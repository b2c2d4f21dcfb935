import {
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';

/** Yoga calls `stringify`, where a result has one, in place of `JSON.stringify`. */
interface Serialized extends ExecutionResult {
  readonly stringify?: () => string;
}

type Result = ExecutionResult | Promise<ExecutionResult>;
type Answer = (news: unknown) => Result;

export const textOf = (result: Serialized) => result.stringify?.() ?? JSON.stringify(result);

/** Whether the schema marks the subscription's field as one in which no viewer sees more. */
export function isSameForAll(
  schema: GraphQLSchema,
  { definitions }: DocumentNode,
  operation: OperationDefinitionNode,
): boolean {
  const fields = schema.getSubscriptionType()?.getFields() ?? {};
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const verdicts = new Map<string, boolean>();

  function holdsFor({ selections }: SelectionSetNode): boolean {
    return selections.every((each) => {
      if (each.kind === Kind.INLINE_FRAGMENT) return holdsFor(each.selectionSet);
      const name = each.name.value;
      if (each.kind === Kind.FIELD) return fields[name]?.extensions.isSameForAll === true;
      const spread = fragments.find((fragment) => fragment.name.value === name);
      const verdict = verdicts.get(name) ?? (!!spread && holdsFor(spread.selectionSet));
      verdicts.set(name, verdict);
      return verdict;
    });
  }
  return holdsFor(operation.selectionSet);
}

/** One operation's results, worked out and serialized once for all who get the same news. */
export class SharedResults {
  readonly #byNews = new WeakMap<object, Map<string, Result>>();

  answering(variables: unknown, answer: Answer): Answer {
    const key = JSON.stringify(variables ?? {});
    return (news) => {
      const byVariables = this.#byNews.get(news as object) ?? new Map<string, Result>();
      this.#byNews.set(news as object, byVariables);
      let result = byVariables.get(key);
      if (!result) {
        const fresh = answer(news);
        result = fresh instanceof Promise ? fresh.then(serialized) : serialized(fresh);
        byVariables.set(key, result);
      }
      return result;
    };
  }
}

/** Only the text is kept: it lives until the next news, long enough to burden the collector. */
function serialized(result: ExecutionResult): Serialized {
  const text = JSON.stringify(result);
  return { stringify: () => text };
}
