import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Limits } from '../../limits/limits.ts';
import { type Addresses, networkOf } from './addresses.ts';
import { ConcurrencyLimit } from './concurrency-limit.ts';

const SWEEP_MS = 250;

/** All readers together may have this many times the bytes queued that one may. */
const FULL_QUEUES = 32;

interface Backlog {
  /** The bytes that had gone out when it was last seen. */
  readonly sent: number;
  readonly stalledMs: number;
  readonly wasOver: boolean;
}

/** Bounds TCP connections of every kind, and drops those whose reader has stopped. */
export function guardConnections(server: Server, limits: Limits, addresses: Addresses): void {
  const byAddress = new ConcurrencyLimit(limits, 'addressConnections', 1);
  const open = new Set<Socket>();
  let backlogs = new Map<Socket, Backlog>();

  server.maxConnections = limits.connections;
  server.on('connection', (socket) => {
    const peer = socket.remoteAddress ?? '';
    const address = networkOf(peer) ?? peer;
    if (byAddress.refusalFor(address) && !addresses.isProxy(peer)) {
      socket.destroy();
      return;
    }
    byAddress.add(address, 1);
    open.add(socket);
    socket.once('close', () => {
      byAddress.add(address, -1);
      open.delete(socket);
    });
  });

  function sweep(): void {
    const earlier = backlogs;
    backlogs = new Map();
    for (const socket of open) {
      if (socket.writableLength === 0) continue;
      const before = earlier.get(socket);
      const sent = socket.bytesWritten - socket.writableLength;
      const stalledMs = before && before.sent >= sent ? before.stalledMs + SWEEP_MS : 0;
      // One large answer may pass the limit for a moment, on its way to a reader who keeps up.
      const wasOver = socket.writableLength > limits.unsentBytes;
      if (stalledMs >= limits.stallMs || (wasOver && before?.wasOver)) socket.destroy();
      else backlogs.set(socket, { sent, stalledMs, wasOver });
    }
    let room = limits.unsentBytes * FULL_QUEUES;
    for (const socket of [...backlogs.keys()].sort((a, b) => a.writableLength - b.writableLength)) {
      room -= socket.writableLength;
      if (room < 0) socket.destroy();
    }
  }

  const sweeper = setInterval(sweep, SWEEP_MS).unref();
  server.once('close', () => {
    clearInterval(sweeper);
  });
}
