import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** Past this many unsent bytes, a socket's subscriptions wait for its reader. */
const BEHIND_BYTES = 32 * 1024;

/** WebSocket allows no more. */
const REASON_BYTES = 123;

/** A client's socket, whose messages of one event-loop turn go out in one write. */
export class Socket {
  static #corked: Socket[] = [];

  static readonly #uncorkAll = () => {
    const sockets = Socket.#corked;
    Socket.#corked = [];
    for (const socket of sockets) {
      socket.#isCorked = false;
      socket.stream.uncork();
    }
  };

  /** Whether it has been heard from since the last heartbeat. */
  #isAlive = true;
  #isCorked = false;

  constructor(
    readonly ws: WebSocket,
    private readonly stream: Duplex,
  ) {
    const heard = () => (this.#isAlive = true);
    ws.on('pong', heard).on('message', heard);
    // `ws` closes the socket itself after a bad or oversized frame.
    ws.on('error', () => undefined);
  }

  /** Returns a promise only when the reader is behind, which makes the sender wait for it. */
  send(message: string): Promise<void> | undefined {
    if (this.ws.readyState !== this.ws.OPEN) return undefined;
    if (!this.#isCorked) {
      this.#isCorked = true;
      this.stream.cork();
      // From within a promise job, this runs once all the jobs that one commit set off are done.
      if (Socket.#corked.push(this) === 1) process.nextTick(Socket.#uncorkAll);
    }
    if (this.ws.bufferedAmount < BEHIND_BYTES) {
      this.ws.send(message);
      return undefined;
    }
    return new Promise((resolve) => {
      this.ws.send(message, () => {
        resolve();
      });
    });
  }

  close(code?: number, reason = ''): void {
    this.ws.close(code, Buffer.byteLength(reason) > REASON_BYTES ? '' : reason);
  }

  /** Drops a client that has gone without a word. */
  heartbeat(): void {
    if (this.#isAlive) this.ws.ping();
    else this.ws.terminate();
    this.#isAlive = false;
  }
}
