import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** Past this many unsent bytes, a socket's subscriptions wait for its reader. */
const BEHIND_BYTES = 32 * 1024;

/** WebSocket allows no more. */
const REASON_BYTES = 123;

/** A client's socket, whose messages of one event-loop turn go out in one write. */
export class Socket {
  static #corked: Duplex[] = [];

  static readonly #uncorkAll = () => {
    const streams = Socket.#corked;
    Socket.#corked = [];
    for (const stream of streams) stream.uncork();
  };

  /** Whether it has sent anything since the last heartbeat. */
  #isAlive = true;
  /** The turns that waited for its account when it fell silent, and that wait still. */
  #openTurns: readonly string[] | null = null;

  constructor(
    readonly ws: WebSocket,
    private readonly stream: Duplex,
  ) {
    const markAlive = () => {
      this.#isAlive = true;
      this.#openTurns = null;
    };
    ws.on('pong', markAlive).on('message', markAlive);
    // `ws` closes the socket itself after a bad or oversized frame.
    ws.on('error', ignore);
  }

  /** Returns a promise only when the reader is behind, which makes the sender wait for it. */
  send(message: string): Promise<void> | undefined {
    const { ws, stream } = this;
    if (ws.readyState !== ws.OPEN) return undefined;
    if (stream.writableCorked === 0) {
      stream.cork();
      // From within a promise job, this runs once all the jobs that one commit set off are done.
      if (Socket.#corked.push(stream) === 1) process.nextTick(Socket.#uncorkAll);
    }
    if (stream.writableLength < BEHIND_BYTES) {
      ws.send(message);
      return undefined;
    }
    return new Promise((resolve) => {
      ws.send(message, () => {
        resolve();
      });
    });
  }

  close(code?: number, reason = ''): void {
    this.ws.close(code, Buffer.byteLength(reason) > REASON_BYTES ? '' : reason);
  }

  /**
   * Drops a client that has gone without closing. A bot that thinks on its event loop answers no
   * ping either, so it is kept for as long as a turn lasts that it may be thinking about.
   */
  async heartbeat(waitingTurns: () => Promise<string[]>): Promise<void> {
    if (!this.#isAlive) {
      const turns = await waitingTurns();
      this.#dropUnlessThinking(turns);
    }
    this.#isAlive = false;
    this.ws.ping();
  }

  #dropUnlessThinking(turns: readonly string[]): void {
    if (this.#isAlive) return;
    this.#openTurns = this.#openTurns?.filter((turn) => turns.includes(turn)) ?? turns;
    if (this.#openTurns.length === 0) this.ws.terminate();
  }
}

const ignore = () => undefined;
