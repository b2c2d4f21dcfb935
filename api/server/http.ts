import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { createYoga, type GraphQLParams, type Plugin, processRegularResult } from 'graphql-yoga';
import { errorCodes, Refusal } from '../games/refusal.ts';
import type { Addresses } from './limits/addresses.ts';
import { bulkOf } from './limits/bulk.ts';
import { overLimit } from './limits/table.ts';
import { unitsFor } from './limits/turnstile.ts';
import type { Line } from './line.ts';
import type { Operations, Prepared } from './operations.ts';
import { Subscription } from './subscription.ts';

interface NodeContext {
  req: IncomingMessage;
  res: ServerResponse;
  line: Line;
}

/** What a request costs the turnstile, apart from its body. */
const REQUEST_UNITS = 8;

const NOT_JSON = 'The request cannot be read; `variables` and `extensions` must be JSON.';

/** `spec` lets Yoga answer 200 to clients of the older `application/json`, as the standard asks. */
function statusFor({ extensions: { code, retryAfter } }: GraphQLError): object {
  if (code === 'RATE_LIMITED') return { status: 429, headers: { 'Retry-After': retryAfter } };
  return code === 'UNAVAILABLE' ? { status: 503 } : { status: 400, spec: true };
}

/** The answer to a request that never ran. */
const turnedAway = (errors: readonly GraphQLError[], http?: object): ExecutionResult => ({
  errors: errors.map((error) =>
    Object.assign(error, { extensions: { ...error.extensions, http: http ?? statusFor(error) } }),
  ),
});

/** Yoga speaks GraphQL over HTTP, and hands each operation to the same door as the sockets do. */
export function graphqlOverHttp(operations: Operations, addresses: Addresses): RequestListener {
  const { limits, mask, traffic } = operations;

  const badInput = (http: object, sentence: string) =>
    turnedAway([mask(new Refusal('BAD_INPUT', sentence))], http);

  /** Gives our codes to the errors that Yoga raises itself, such as for a body that is not JSON. */
  function recoded(error: GraphQLError): GraphQLError {
    const { code, http } = error.extensions as { code?: string; http?: object };
    if (code !== undefined && code in errorCodes) return error;
    const malformed = { status: 400, ...http, spec: false };
    const refusal =
      malformed.status === 413
        ? overLimit(limits, 'requestBytes', 'send less')
        : new Refusal('BAD_INPUT', error.message.replace('Unexpected error.', NOT_JSON));
    return turnedAway([mask(refusal)], malformed).errors?.[0] ?? error;
  }

  /** A stream of server-sent events counts as a socket, and ends with its token as one does. */
  async function stream(line: Line, prepared: Prepared) {
    const refusal =
      line.stayOpen() ??
      line.stayAs(line.context.identity, () => {
        line.close();
      });
    const result = refusal
      ? { errors: [mask(refusal)] }
      : await operations.subscribe(line, prepared);
    const errors = result instanceof Subscription ? [] : (result.errors ?? []);
    return errors[0]?.extensions.code === 'RATE_LIMITED' ? turnedAway(errors) : result;
  }

  async function answer(params: GraphQLParams, { req, line }: NodeContext) {
    if (typeof (params.operationName ?? '') !== 'string') {
      return badInput({ status: 400 }, 'operationName must be a string, or left out.');
    }
    const bulk = bulkOf(params, req.headers['content-length']);
    const prepared = await new Promise<Prepared | GraphQLError[]>((resolve) => {
      const prepare = () => {
        resolve(operations.prepare(line, params, bulk));
      };
      // A stated length was charged when the request came in.
      const unpaid = req.headers['content-length'] === undefined ? bulk.bytes : 0;
      // It is refused at once, since it would fill the memory while it waited.
      if (bulk.values > limits.values) prepare();
      else traffic.turnstile.admit(line.address, req.socket, unitsFor(unpaid), prepare);
    });
    const { context } = line;
    context.identity = await context.services.sessions.identify(req.headers.authorization);
    if (Array.isArray(prepared)) {
      operations.testify(context.identity, prepared);
      return turnedAway(prepared);
    }
    const { kind } = prepared.operation;
    if (kind === OperationTypeNode.MUTATION && req.method === 'GET') {
      const notByGet = { status: 405, headers: { Allow: 'POST' } };
      return badInput(notByGet, 'A mutation cannot be sent by GET; use POST.');
    }
    if (kind === OperationTypeNode.SUBSCRIPTION) return stream(line, prepared);
    const result = await operations.execute(line, prepared);
    return 'data' in result ? result : turnedAway(result.errors ?? []);
  }

  const throughOperations: Plugin<object, NodeContext> = {
    onParams(hook) {
      hook.setParamsHandler(({ params, context }) =>
        answer(params, context).catch((error: unknown) => ({ errors: [mask(error)] })),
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
    logging: false,
    graphiql: false,
  });

  return (req, res) => {
    const { socket } = req;
    const line = operations.line(addresses.of(req), socket);
    res.once('close', () => {
      line.close();
    });
    // Yoga makes a URL of it, and shows the client its stack if that fails.
    req.headers.host = 'localhost';
    const bytes = Math.min(limits.requestBytes, Number(req.headers['content-length'] ?? 0));
    traffic.turnstile.admit(line.address, socket, REQUEST_UNITS + unitsFor(bytes), () => {
      // Yoga would wait for ever to hear that this client has gone.
      if (!socket.destroyed) void yoga(req, res, { line });
    });
  };
}
