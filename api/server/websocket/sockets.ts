import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL, handleProtocols } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Connection } from '../graphql/connection.ts';
import type { Operations } from '../graphql/operations.ts';
import { refuseUpgradeForNow } from '../http/responses.ts';
import type { Caller } from '../http/router.ts';
import { unitsFor } from '../limits/fair-scheduler.ts';
import { valuesIn } from '../limits/request-size.ts';
import { startHeartbeat } from './heartbeat.ts';
import { protocolServer, type SocketState, TRY_AGAIN_LATER } from './protocol.ts';
import { Socket } from './socket.ts';

const CLOSING_MS = 1000;
const GOING_AWAY = 1001;
const TOO_BIG = 1009;

/** A message up to this many times the limit is read, so that its operation can be answered. */
const OVERSIZE = 4;

/** The subprotocol of subscriptions-transport-ws, which has the name of the newer library. */
const LEGACY_PROTOCOL = 'graphql-ws';

function refuseProtocol(socket: Socket): void {
  const message = `Use the subprotocol ${GRAPHQL_TRANSPORT_WS_PROTOCOL}; the older ${LEGACY_PROTOCOL} and others are not supported.`;
  // Its clients show this message, and not the reason for closing.
  if (socket.ws.protocol === LEGACY_PROTOCOL) {
    const payload = { message, extensions: { code: 'BAD_INPUT' } };
    void socket.send(JSON.stringify({ type: 'connection_error', payload }));
  }
  socket.close(CloseCode.SubprotocolNotAcceptable, message);
}

/** Serves queries, mutations and subscriptions over WebSockets. */
export function graphqlOverSockets(operations: Operations) {
  const { limits, traffic } = operations;
  const protocol = protocolServer(operations);
  const sockets = new Map<Socket, Connection>();
  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.requestBytes * OVERSIZE,
    // A browser tells nothing of a failed handshake, so any offer is taken, and refused afterwards.
    handleProtocols: (offers) => handleProtocols(offers) || ([...offers][0] ?? false),
  });
  const stopHeartbeat = startHeartbeat(operations.services.runtime, sockets);

  /** A `connection_init`, a `ping` or a `complete` can be refused only by closing. */
  function limitOtherMessage({ socket, connection, size }: SocketState): void {
    if (!size) return;
    if (size.bytes > limits.requestBytes || size.values > limits.values) {
      socket.close(TOO_BIG, 'TOO_LARGE: Send less.');
    }
    const refusal = traffic.spendOnConnection(connection);
    if (refusal) socket.close(TRY_AGAIN_LATER, `${refusal.code}: ${refusal.message}`);
  }

  function accept(
    ws: WebSocket,
    stream: Duplex,
    connection: Connection,
    authorization?: string,
  ): void {
    const socket = new Socket(ws, stream);
    if (ws.protocol !== GRAPHQL_TRANSPORT_WS_PROTOCOL) refuseProtocol(socket);
    const state: SocketState = { socket, connection, authorization, size: null };
    const fail = (error: unknown) => {
      if (error instanceof Error && error.message.startsWith('Unexpected message')) {
        socket.close(CloseCode.BadRequest, 'Only a server sends such a message');
      } else {
        socket.close(CloseCode.InternalServerError, operations.mask(error).message);
      }
    };
    const closed = protocol.opened(
      {
        protocol: ws.protocol,
        // It must not wait for a slow reader, since it would hold on to the request meanwhile.
        send: (message) => void socket.send(message),
        close: (code, reason) => {
          socket.close(code, reason);
        },
        onMessage: (handle) =>
          ws.on('message', (data: Buffer) => {
            traffic.scheduler.admit(connection.address, ws, unitsFor(data.length), () => {
              // The socket is about to close, and a client sends again what had no answer. An error
              // would end its subscription for good.
              if (operations.isClosed) return;
              const text = data.toString();
              state.size = { bytes: data.length, values: valuesIn(text) };
              handle(text).catch(fail);
              limitOtherMessage(state);
            });
          }),
      },
      state,
    );
    sockets.set(socket, connection);
    ws.once('close', (code, reason) => {
      sockets.delete(socket);
      closed(code, reason.toString()).catch(fail);
    });
  }

  return {
    upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer, { address }: Caller) => {
      const connection = operations.connection(address, stream);
      const refusal = connection.countSocket();
      if (refusal) {
        refuseUpgradeForNow(stream, operations.mask(refusal));
        return;
      }
      stream.once('close', connection.close.bind(connection));
      const { authorization } = request.headers;
      upgrader.handleUpgrade(request, stream, head, (ws) => {
        accept(ws, stream, connection, authorization);
      });
    },

    /** Closes with a code that tells clients to come back. */
    async close(): Promise<void> {
      stopHeartbeat();
      upgrader.close();
      const signal = AbortSignal.timeout(CLOSING_MS);
      const closings = [...sockets.keys()].map((socket) => {
        socket.close(GOING_AWAY, 'The server is stopping');
        return once(socket.ws, 'close');
      });
      await Promise.race([Promise.allSettled(closings), once(signal, 'abort')]);
      for (const { ws } of sockets.keys()) ws.terminate();
    },
  };
}
