import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ExecutionArgs } from 'graphql';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { unknownToken } from '../accounts/sessions.ts';
import { Refusal } from '../games/refusal.ts';
import { Context, type Services } from '../schema/context.ts';
import { limits } from './limits.ts';
import type { Operation } from './operation.ts';
import type { Operations } from './operations.ts';
import { Socket } from './socket.ts';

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

/** `onSubscribe` passes the prepared operation along as the root value. */
const run = ({ rootValue, contextValue, variableValues }: ExecutionArgs) =>
  (rootValue as Operation).run(contextValue as Context, variableValues);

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
    onSubscribe({ extra }, _, { query, operationName, variables }) {
      const operation = operations.prepare(query, operationName ?? null);
      if (Array.isArray(operation)) return operation;
      return {
        schema: operations.schema,
        document: operation.document,
        operationName,
        variableValues: variables,
        contextValue: extra.context,
        rootValue: operation,
      };
    },
    execute: run,
    subscribe: run,
  });
}

/** Serves queries, mutations and subscriptions by the graphql-transport-ws protocol. */
export function graphqlOverSockets(operations: Operations, services: Services) {
  const protocol = protocolServer(operations, services);
  const sockets = new Set<Socket>();
  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.requestBytes,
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
          ws.on('message', (data: Buffer) => void handle(data.toString()).catch(fail)),
      },
      { socket, context },
    );
    sockets.add(socket);
    ws.once('close', (code, reason) => {
      sockets.delete(socket);
      closed(code, reason.toString()).catch(fail);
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
