import {
  type ArgumentNode,
  type DocumentNode,
  execute,
  type ExecutionResult,
  getVariableValues,
  type GraphQLSchema,
  Kind,
  type ObjectFieldNode,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionSetNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../../schema/context.ts';
import type { Variables } from './cost/cost.ts';
import { requestError } from './errors.ts';
import { isJson, shapeCheck } from './variables.ts';

export type Result = ExecutionResult | Promise<ExecutionResult>;

/** Null, with nothing run, if graphql-js must judge the variables. */
type Compiled = (root: unknown, context: Context, variables: Variables) => Result | null;

/** Compiling pays only for an operation that is sent again and again. */
const RUNS_BEFORE_COMPILING = 20;

/** Compiling a larger one would hold up the games, and fill the memory. */
const MOST_COMPILED_FIELDS = 500;

const MAX_VARIABLE_ERRORS = 10;

export function onlyField({ selections: [first, ...others] }: SelectionSetNode) {
  return first?.kind === Kind.FIELD && others.length === 0 ? first : null;
}

/**
 * graphql-jit runs unlike graphql-js in five ways. It goes on to the next mutation after one has
 * failed. It takes a null for a variable with a default as the server's fault. It orders a result's
 * fields as if none were skipped. It loses a field whose alias is `__proto__`. And it reads a JSON
 * literal without the variables in it, and writes a warning to the console.
 */
function compilesFaithfully(
  schema: GraphQLSchema,
  document: DocumentNode,
  definition: OperationDefinitionNode,
): boolean {
  const { operation, selectionSet, variableDefinitions = [] } = definition;
  const oddities: unknown[] = [];
  const types = new TypeInfo(schema);
  const noteJsonLiteral = ({ value }: ArgumentNode | ObjectFieldNode) => {
    if (isJson(types.getInputType()) && value.kind !== Kind.VARIABLE) oddities.push(value);
  };
  const visitor = visitWithTypeInfo(types, {
    Argument: noteJsonLiteral,
    ObjectField: noteJsonLiteral,
    Field({ alias }) {
      if (alias?.value === '__proto__') oddities.push(alias);
    },
    Directive(directive) {
      oddities.push(directive);
    },
  });
  visit(document, visitor);
  return (
    (operation !== OperationTypeNode.MUTATION || onlyField(selectionSet) !== null) &&
    variableDefinitions.every(({ defaultValue }) => !defaultValue) &&
    oddities.length === 0
  );
}

/** Runs one operation with graphql-js, and once it has been run often, with graphql-jit. */
export class Runner {
  #runs = 0;
  #compiled: Compiled | null = null;

  constructor(
    private readonly schema: GraphQLSchema,
    readonly document: DocumentNode,
    private readonly definition: OperationDefinitionNode,
    /** With fragments expanded. */
    private readonly fields: number,
  ) {}

  run(root: unknown, context: Context, variables: Variables): Result {
    if (++this.#runs === RUNS_BEFORE_COMPILING) this.#compiled = this.compile();
    return this.#compiled?.(root, context, variables) ?? this.interpret(root, context, variables);
  }

  interpret(rootValue: unknown, context: Context, variables: Variables): Result {
    const { errors } = this.coerce(variables);
    return errors ? { errors } : execute({ ...this.arguments(context, variables), rootValue });
  }

  isCompilable(): boolean {
    return (
      this.fields <= MOST_COMPILED_FIELDS &&
      compilesFaithfully(this.schema, this.document, this.definition)
    );
  }

  /** Null for an operation that is better left to graphql-js. */
  compile(): Compiled | null {
    const { schema, document, definition } = this;
    if (!this.isCompilable()) return null;
    const compiled = compileQuery(schema, document, definition.name?.value);
    if (!isCompiledQuery(compiled)) return null;
    const isWellShaped = shapeCheck(schema, document, definition.variableDefinitions ?? []);
    return (root, context, variables) => {
      if (!isWellShaped(variables)) return null;
      const result = compiled.query(root, context, variables);
      // Without `data`, it has refused a variable, in other words than graphql-js would.
      return result instanceof Promise || 'data' in result ? result : null;
    };
  }

  coerce(variables: Variables) {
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

  arguments(contextValue: Context, variableValues: Variables) {
    const { schema, document } = this;
    const operationName = this.definition.name?.value;
    return { schema, document, operationName, contextValue, variableValues };
  }
}
