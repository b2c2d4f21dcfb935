/** The same over HTTP and over sockets. */
export const limits = {
  requestBytes: 128 * 1024,
  /** Of an operation's text. */
  tokens: 5000,
  /** Pipelined requests that wait on one HTTP connection, past which it is closed. */
  waitingRequests: 64,
  /** Of a socket's unsent messages, past which its subscriptions wait for the reader. */
  unsentBytes: 32 * 1024,
} as const;
