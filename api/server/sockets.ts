import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CloseCode, handleProtocols } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Addresses } from './limits/addresses.ts';
import { unitsFor } from './limits/turnstile.ts';
import type { Line } from './line.ts';
import type { Operations } from './operations.ts';
import { type Connection, protocolServer } from './protocol.ts';
import { Socket } from './socket.ts';

const HEARTBEAT_MS = 30_000;
const GOODBYE_MS = 1000;
const GOING_AWAY = 1001;

/** A message up to this many times the limit is read, so that its operation can be answered. */
const OVERSIZE = 4;

function turnAway(stream: Duplex, status: string, headers: string[] = [], body = ''): void {
  const length = `Content-Length: ${Buffer.byteLength(body)}`;
  const lines = [`HTTP/1.1 ${status}`, 'Connection: close', length, ...headers, '', body];
  stream.on('error', () => undefined).end(lines.join('\r\n'), () => stream.destroy());
}

/** Serves queries, mutations and subscriptions over WebSockets. */
export function graphqlOverSockets(operations: Operations, addresses: Addresses) {
  const { turnstile } = operations.traffic;
  const protocol = protocolServer(operations);
  const sockets = new Set<Socket>();
  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: operations.limits.requestBytes * OVERSIZE,
    handleProtocols,
  });
  const heartbeat = setInterval(() => {
    for (const socket of sockets) socket.heartbeat();
  }, HEARTBEAT_MS);

  function accept(ws: WebSocket, stream: Duplex, line: Line, authorization?: string): void {
    const socket = new Socket(ws, stream);
    const connection: Connection = { socket, line, authorization, bytes: 0 };
    const fail = (error: unknown) => {
      socket.close(CloseCode.InternalServerError, operations.mask(error).message);
    };
    const closed = protocol.opened(
      {
        protocol: ws.protocol,
        send: (message) => socket.send(message),
        close: (code, reason) => {
          socket.close(code, reason);
        },
        onMessage: (handle) =>
          ws.on('message', (data: Buffer) => {
            turnstile.admit(line.address, ws, unitsFor(data.length), () => {
              // The socket is about to close, and a client sends again what had no answer. An error
              // would end its subscription for good.
              if (operations.isClosed) return;
              connection.bytes = data.length;
              handle(data.toString()).catch(fail);
            });
          }),
      },
      connection,
    );
    sockets.add(socket);
    ws.once('close', (code, reason) => {
      sockets.delete(socket);
      closed(code, reason.toString()).catch(fail);
    });
  }

  return {
    turnAway,

    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
      const line = operations.line(addresses.of(request), stream);
      const refusal = line.stayOpen();
      if (refusal) {
        const headers = [
          `Retry-After: ${String(refusal.details?.retryAfter)}`,
          'Content-Type: application/json',
        ];
        const body = JSON.stringify({ errors: [operations.mask(refusal)] });
        turnAway(stream, '429 Too Many Requests', headers, body);
        return;
      }
      stream.once('close', line.close.bind(line));
      const { authorization } = request.headers;
      upgrader.handleUpgrade(request, stream, head, (ws) => {
        accept(ws, stream, line, authorization);
      });
    },

    /** Closes with a code that tells clients to come back. */
    async close(): Promise<void> {
      clearInterval(heartbeat);
      upgrader.close();
      const signal = AbortSignal.timeout(GOODBYE_MS);
      const goodbyes = [...sockets].map((socket) => {
        socket.close(GOING_AWAY, 'The server is stopping');
        return once(socket.ws, 'close');
      });
      await Promise.race([Promise.allSettled(goodbyes), once(signal, 'abort')]);
      for (const { ws } of sockets) ws.terminate();
    },
  };
}
