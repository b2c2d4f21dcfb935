import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionArgs } from 'graphql';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { unknownToken } from '../accounts/sessions.ts';
import { Refusal } from '../games/refusal.ts';
import { Context, type Services } from '../schema/context.ts';
import { LIMITS } from './limits/table.ts';
import type { Operation, Results } from './operation.ts';
import type { Operations } from './operations.ts';
import { textOf } from './shared-results.ts';
import { Socket } from './socket.ts';
import { type Turnstile, unitsFor } from './limits/turnstile.ts';

const HEARTBEAT_MS = 30_000;
const GOODBYE_MS = 1000;
const GOING_AWAY = 1001;

interface Connection {
  readonly socket: Socket;
  readonly context: Context;
}

function authorizationIn(params: unknown): unknown {
  if (typeof params !== 'object' || params === null) return undefined;
  return Object.entries(params).find(([key]) => key.toLowerCase() === 'authorization')?.[1];
}

/** What `onSubscribe` passes along as the root value. */
interface Call {
  readonly operations: Operations;
  readonly operation: Operation;
  readonly socket: Socket;
  readonly id: string;
}

function run({ rootValue, contextValue, variableValues }: ExecutionArgs) {
  const { operations, operation } = rootValue as Call;
  return operations.run(operation, contextValue as Context, variableValues);
}

/** Sends the results itself, since graphql-ws would serialize a shared one for each socket again. */
async function subscribe(args: ExecutionArgs) {
  const results = await run(args);
  if (!(Symbol.asyncIterator in results)) return results;
  const { socket, id } = args.rootValue as Call;
  const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  let isWanted = true;
  const silent: Results = {
    [Symbol.asyncIterator]: () => silent,
    async next() {
      for await (const result of results) {
        if (isWanted) await socket.send(`${head}${textOf(result)}}`);
      }
      return { done: true, value: undefined };
    },
    async return() {
      isWanted = false;
      await results.return?.();
      return { done: true, value: undefined };
    },
  };
  return silent;
}

function protocolServer(operations: Operations, { sessions }: Services) {
  return makeServer<Record<string, unknown>, Connection>({
    // A wrong token is let in, so that each operation can say what is wrong, as over HTTP.
    async onConnect({ connectionParams: params, extra: { socket, context } }) {
      const authorization =
        authorizationIn(params) ??
        authorizationIn(params?.headers) ??
        socket.request.headers.authorization;
      try {
        context.identity = await sessions.identify(authorization);
      } catch (error) {
        operations.mask(error);
        return false;
      }
      const { identity } = context;
      if (identity && !(identity instanceof Refusal) && socket.ws.readyState === socket.ws.OPEN) {
        const stopListening = sessions.onRevoked(identity, () => {
          context.identity = unknownToken();
          // Later, so that a signOut sent on this very socket is answered first.
          setImmediate(() => {
            socket.ws.close(CloseCode.Unauthorized, 'Signed out');
          });
        });
        socket.ws.once('close', stopListening);
      }
      return true;
    },
    onSubscribe({ extra }, id, { query, operationName, variables }) {
      const operation = operations.prepare(query, operationName ?? null);
      if (Array.isArray(operation)) {
        operations.testify(extra.context.identity, operation);
        return operation;
      }
      return {
        schema: operations.schema,
        document: operation.document,
        operationName,
        variableValues: variables,
        contextValue: extra.context,
        rootValue: { operations, operation, socket: extra.socket, id } satisfies Call,
      };
    },
    execute: run,
    subscribe,
  });
}

/** Serves queries, mutations and subscriptions by the graphql-transport-ws protocol. */
export function graphqlOverSockets(
  operations: Operations,
  services: Services,
  turnstile: Turnstile,
) {
  const protocol = protocolServer(operations, services);
  const sockets = new Set<Socket>();
  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.requestBytes.usual * 2,
    handleProtocols,
  });
  const heartbeat = setInterval(() => {
    for (const socket of sockets) socket.heartbeat();
  }, HEARTBEAT_MS);

  function accept(ws: WebSocket, request: IncomingMessage): void {
    const socket = new Socket(ws, request);
    const context = new Context(services, request.socket.remoteAddress ?? '', null);
    const fail = (error: unknown) => {
      ws.close(CloseCode.InternalServerError, operations.mask(error).message);
    };
    const closed = protocol.opened(
      {
        protocol: ws.protocol,
        send: (message) => socket.send(message),
        close: (code, reason) => {
          ws.close(code, reason);
        },
        onMessage: (handle) =>
          ws.on('message', (data: Buffer) => {
            turnstile.admit(ws, unitsFor(data.length), () => {
              // The socket is about to close, and a client sends again what had no answer. An error
              // would end its subscription for good.
              if (!operations.isClosed) handle(data.toString()).catch(fail);
            });
          }),
      },
      { socket, context },
    );
    sockets.add(socket);
    ws.once('close', (code, reason) => {
      sockets.delete(socket);
      // After the messages that still wait, or a subscription among them would never end.
      turnstile.admit(ws, 1, () => void closed(code, reason.toString()).catch(fail));
    });
  }

  return {
    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
      upgrader.handleUpgrade(request, stream, head, accept);
    },

    /** Closes with a code that tells clients to come back. */
    async close(): Promise<void> {
      clearInterval(heartbeat);
      upgrader.close();
      const signal = AbortSignal.timeout(GOODBYE_MS);
      const goodbyes = [...sockets].map(({ ws }) => {
        ws.close(GOING_AWAY, 'The server is stopping');
        return once(ws, 'close');
      });
      await Promise.race([Promise.allSettled(goodbyes), once(signal, 'abort')]);
      for (const { ws } of sockets) ws.terminate();
    },
  };
}
