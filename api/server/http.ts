import type { IncomingMessage, RequestListener } from 'node:http';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { createYoga, type GraphQLParams, type Plugin, processRegularResult } from 'graphql-yoga';
import { errorCodes, Refusal } from '../games/refusal.ts';
import { Context, type Services } from '../schema/context.ts';
import { turnedAway } from './errors.ts';
import { LIMITS } from './limits/table.ts';
import type { Results } from './operation.ts';
import type { Operations } from './operations.ts';
import { type Turnstile, unitsFor } from './limits/turnstile.ts';

interface NodeContext {
  req: IncomingMessage;
}

/** `spec` lets Yoga answer 200 to clients of the older `application/json`, as the standard asks. */
const BAD_REQUEST = { status: 400, spec: true };
const NOT_BY_GET = { status: 405, headers: { Allow: 'POST' } };

/** What a request costs the turnstile before its body is read. */
const REQUEST_UNITS = 8;

const withHttp = (http: object, errors: readonly GraphQLError[]): ExecutionResult => ({
  errors: errors.map((error) =>
    Object.assign(error, { extensions: { ...error.extensions, http } }),
  ),
});

const badInput = (http: object, sentence: string) =>
  withHttp(http, [turnedAway('BAD_INPUT', sentence)]);

/** Gives our codes to the errors that Yoga raises itself, such as for a body that is not JSON. */
function recoded(error: GraphQLError): GraphQLError {
  const { code, http } = error.extensions as { code?: string; http?: object };
  if (code !== undefined && code in errorCodes) return error;
  const malformed = { status: 400, ...http, spec: false };
  const extensions = {
    code: malformed.status === 413 ? 'TOO_LARGE' : 'BAD_INPUT',
    http: malformed,
  };
  return new GraphQLError(error.message, { extensions });
}

/** A stream of server-sent events ends with its token, as a socket does. */
function endingWithSession(results: Results, { services, identity }: Context): Results {
  if (identity === null || identity instanceof Refusal) return results;
  const stopListening = services.sessions.onRevoked(identity, () => void wrapped.return?.());
  const wrapped: Results = {
    [Symbol.asyncIterator]: () => wrapped,
    async next() {
      const next = await results.next();
      if (next.done) stopListening();
      return next;
    },
    async return() {
      stopListening();
      await results.return?.();
      return { done: true, value: undefined };
    },
  };
  return wrapped;
}

/** Yoga speaks GraphQL over HTTP, and hands each operation to the same door as the sockets do. */
export function graphqlOverHttp(
  operations: Operations,
  services: Services,
  turnstile: Turnstile,
): RequestListener {
  async function answer({ query, operationName, variables }: GraphQLParams, req: IncomingMessage) {
    if (typeof (operationName ?? '') !== 'string') {
      return badInput({ status: 400 }, 'operationName must be a string, or left out.');
    }
    await new Promise<void>((resolve) => {
      turnstile.admit(req.socket, unitsFor(query?.length ?? 0), resolve);
    });
    if (req.socket.destroyed) {
      return { errors: [turnedAway('UNAVAILABLE', 'The client has gone.')] };
    }
    const operation = operations.prepare(query ?? '', operationName ?? null);
    const identify = () => services.sessions.identify(req.headers.authorization);
    if (Array.isArray(operation)) {
      if (operations.witness) operations.testify(await identify(), operation);
      const isStopping = operation[0]?.extensions.code === 'UNAVAILABLE';
      return withHttp(isStopping ? { status: 503 } : BAD_REQUEST, operation);
    }
    if (operation.kind === OperationTypeNode.MUTATION && req.method === 'GET') {
      return badInput(NOT_BY_GET, 'A mutation cannot be sent by GET; use POST.');
    }
    const context = new Context(services, req.socket.remoteAddress ?? '', await identify());
    const result = await operations.run(operation, context, variables);
    if (Symbol.asyncIterator in result) return endingWithSession(result, context);
    const neverRan = !('data' in result) && operation.kind !== OperationTypeNode.SUBSCRIPTION;
    return neverRan ? withHttp(BAD_REQUEST, result.errors ?? []) : result;
  }

  const throughOperations: Plugin<object, NodeContext> = {
    onParams(hook) {
      hook.setParamsHandler(({ params, context }) =>
        answer(params, context.req).catch((error: unknown) => ({
          errors: [operations.mask(error)],
        })),
      );
    },
    onResultProcess(hook) {
      const { result } = hook;
      if ('errors' in result && result.errors) {
        hook.setResult({ ...result, errors: result.errors.map(recoded) });
      }
      if (hook.resultProcessor) return;
      // The operation has run, so Yoga's empty 406 would hide a move or strand a subscription.
      hook.setResultProcessor(processRegularResult, 'application/json');
      if (Symbol.asyncIterator in result) {
        void (result as Results).return?.();
        const advice = 'A subscription over HTTP needs `Accept: text/event-stream`.';
        hook.setResult(badInput({ status: 406 }, advice));
      }
    },
  };

  const yoga = createYoga<NodeContext>({
    schema: operations.schema,
    plugins: [throughOperations],
    // Any page may call the API, which is safe because no cookie carries a token.
    cors: { origin: '*', credentials: false },
    maxRequestBodySize: LIMITS.requestBytes.usual * 2,
    maskedErrors: { isDev: false },
    parserAndValidationCache: false,
    multipart: false,
    landingPage: false,
    logging: false,
    graphiql: false,
  });

  return (request, response) => {
    const { socket } = request;
    // Node goes on reading a connection that pipelines its requests, even when it is paused.
    if (turnstile.waitingOn(socket) >= 64) socket.destroy();
    if (socket.destroyed) return;
    turnstile.admit(socket, REQUEST_UNITS, () => {
      // Yoga would wait for ever to hear that this client has gone.
      if (!socket.destroyed) void yoga(request, response);
    });
  };
}
