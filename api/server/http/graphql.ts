import type { IncomingMessage } from 'node:http';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { createYoga, type GraphQLParams, type Plugin, processRegularResult } from 'graphql-yoga';
import { errorCodes, Refusal } from '../../engine/refusal.ts';
import { overLimit } from '../../limits/limits.ts';
import type { Connection } from '../graphql/connection.ts';
import type { Operations, Prepared } from '../graphql/operations.ts';
import { Subscription } from '../graphql/subscription.ts';
import { unitsFor } from '../limits/fair-scheduler.ts';
import { type RequestSize, requestSizeOf } from '../limits/request-size.ts';
import {
  PERSISTED_QUERY_NOT_FOUND,
  PersistedQueries,
  persistedQueryNotFound,
  queryHashIn,
} from './persisted-queries.ts';
import { type Handler, pathOf } from './router.ts';

interface NodeContext {
  req: IncomingMessage;

  connection: Connection;
}

/** Yoga takes time for each item in `Accept`, and no client's comes near this length. */
const ACCEPT_CHARACTERS = 1024;

const NOT_JSON = 'The request cannot be read; `variables` and `extensions` must be JSON.';

const UNSUPPORTED_TYPE =
  'This content type is not supported; send the request with `Content-Type: application/json`.';

/** `spec` lets Yoga answer 200 to clients of the older `application/json`, as the standard asks. */
function statusFor({ extensions: { code, retryAfter } }: GraphQLError): object {
  if (code === 'RATE_LIMITED') return { status: 429, headers: { 'Retry-After': retryAfter } };
  // It is a step of the protocol, and a cache that kept it would repeat it for ever.
  if (code === PERSISTED_QUERY_NOT_FOUND)
    return { status: 200, headers: { 'Cache-Control': 'no-store' } };
  return code === 'UNAVAILABLE' ? { status: 503 } : { status: 400, spec: true };
}

/** The answer to a request that never ran. */
const rejected = (errors: readonly GraphQLError[], http?: object): ExecutionResult => ({
  errors: errors.map((error) =>
    Object.assign(error, { extensions: { ...error.extensions, http: http ?? statusFor(error) } }),
  ),
});

/** Yoga's own serializer makes each error anew, which loses its `locations`. */
const serialized = (result: ExecutionResult, errors: readonly GraphQLError[]) => ({
  ...result,
  errors,
  stringify: () =>
    JSON.stringify({
      ...result,
      errors: errors.map((error) => ({
        ...error.toJSON(),
        extensions: { ...error.extensions, http: undefined },
      })),
    }),
});

/** Yoga speaks GraphQL over HTTP, and hands each operation to `Operations`, as the sockets do. */
export function graphqlOverHttp(operations: Operations): Handler {
  const { limits, mask, traffic } = operations;
  const persisted = new PersistedQueries();

  const badInput = (http: object, sentence: string) =>
    rejected([mask(new Refusal('BAD_INPUT', sentence))], http);

  /** Gives our codes to the errors that Yoga raises itself, such as for a body that is not JSON. */
  function recoded(error: GraphQLError): GraphQLError {
    const { code, http } = error.extensions as { code?: string; http?: object };
    if (code === PERSISTED_QUERY_NOT_FOUND || (code && code in errorCodes)) return error;
    const malformed = { status: 400, ...http, spec: false };
    const refusal =
      malformed.status === 413
        ? overLimit(limits, 'requestBytes', 'send less')
        : new Refusal('BAD_INPUT', error.message.replace('Unexpected error.', NOT_JSON));
    return rejected([mask(refusal)], malformed).errors?.[0] ?? error;
  }

  /** A stream of server-sent events counts as a socket, and ends with its token as one does. */
  async function stream(connection: Connection, prepared: Prepared) {
    const refusal =
      connection.countSocket() ??
      connection.bindIdentity(connection.context.identity, () => {
        connection.close();
      });
    const result = refusal
      ? { errors: [mask(refusal)] }
      : await operations.subscribe(connection, prepared);
    const errors = result instanceof Subscription ? [] : (result.errors ?? []);
    return errors[0]?.extensions.code === 'RATE_LIMITED' ? rejected(errors) : result;
  }

  /** A persisted query passes the same limits as if its text had been sent. */
  function prepareOperation(
    connection: Connection,
    params: GraphQLParams,
    size: RequestSize,
  ): Prepared | GraphQLError[] {
    const queryHash = queryHashIn(params);
    if (queryHash === null) return operations.prepare(connection, params, size);
    if (params.query) {
      const prepared = operations.prepare(connection, params, size);
      if (!Array.isArray(prepared)) persisted.add(queryHash, params.query, size.bytes);
      return prepared;
    }
    const query = persisted.get(queryHash);
    if (query === undefined) {
      const tooFast = traffic.spend(connection);
      return [tooFast ? mask(tooFast) : persistedQueryNotFound()];
    }
    const bytes = size.bytes + query.length;
    return operations.prepare(connection, { ...params, query }, { ...size, bytes });
  }

  async function answer(params: GraphQLParams, { req, connection }: NodeContext) {
    if (typeof (params.operationName ?? '') !== 'string') {
      return badInput({ status: 400 }, 'operationName must be a string, or left out.');
    }
    const size = requestSizeOf(params, req.headers['content-length']);
    const prepared = await new Promise<Prepared | GraphQLError[]>((resolve) => {
      const prepare = () => {
        resolve(prepareOperation(connection, params, size));
      };
      // A stated length was charged when the request came in.
      const unpaid = req.headers['content-length'] === undefined ? size.bytes : 0;
      // It is refused at once, since it would fill the memory while it waited.
      if (size.values > limits.values) prepare();
      else traffic.scheduler.admit(connection.address, req.socket, unitsFor(unpaid), prepare);
    });
    const { context } = connection;
    context.identity = await context.services.sessions.identify(req.headers.authorization);
    if (Array.isArray(prepared)) {
      const isMiss = prepared[0]?.extensions.code === PERSISTED_QUERY_NOT_FOUND;
      if (!isMiss) operations.reportCall(context.identity, prepared);
      return rejected(prepared);
    }
    const { kind } = prepared.operation;
    if (kind === OperationTypeNode.MUTATION && req.method === 'GET') {
      const notByGet = { status: 405, headers: { Allow: 'POST' } };
      return badInput(notByGet, 'A mutation cannot be sent by GET; use POST.');
    }
    if (kind === OperationTypeNode.SUBSCRIPTION) return stream(connection, prepared);
    const result = await operations.execute(connection, prepared);
    return 'data' in result ? result : rejected(result.errors ?? []);
  }

  const throughOperations: Plugin<object, NodeContext> = {
    onRequestParse({ request, requestParser }) {
      if (requestParser || request.method !== 'POST') return;
      throw new GraphQLError(UNSUPPORTED_TYPE, { extensions: { http: { status: 415 } } });
    },
    onParams(hook) {
      // Yoga refuses a request that has no text.
      if (queryHashIn(hook.params) !== null) {
        hook.setParams({ ...hook.params, query: hook.params.query ?? '' });
      }
      hook.setParamsHandler(({ params, context }) =>
        answer(params, context).catch((error: unknown) => ({ errors: [mask(error)] })),
      );
    },
    onResultProcess(hook) {
      const { result } = hook;
      if ('errors' in result && result.errors) {
        hook.setResult(serialized(result, result.errors.map(recoded)));
      }
      if (hook.resultProcessor) return;
      // The operation has run, so Yoga's empty 406 would hide a move or strand a subscription.
      hook.setResultProcessor(processRegularResult, 'application/json');
      if (result instanceof Subscription) {
        result.close();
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
    maxRequestBodySize: limits.requestBytes,
    maskedErrors: { isDev: false },
    parserAndValidationCache: false,
    multipart: false,
    landingPage: false,
    // Yoga's own health check takes any URL that ends in this, and none can end in a space.
    healthCheckEndpoint: ' ',
    logging: false,
    graphiql: false,
  });

  return (req, res, { address }) => {
    const connection = operations.connection(address, req.socket);
    res.once('close', () => {
      connection.close();
    });
    // Yoga knows only this path.
    req.url = `/graphql${req.url?.slice(pathOf(req).length) ?? ''}`;
    // Yoga makes a URL of it, and shows the client its stack if that fails.
    req.headers.host = 'localhost';
    if (req.headers.accept) req.headers.accept = req.headers.accept.slice(0, ACCEPT_CHARACTERS);
    void yoga(req, res, { connection });
  };
}
