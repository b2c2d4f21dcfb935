/** The same over HTTP and over sockets. */
export const limits = {
  requestBytes: 128 * 1024,
  /** Of an operation's text. */
  tokens: 5000,
  /** Of a socket's unsent messages, past which its subscriptions wait for the reader. */
  unsentBytes: 32 * 1024,
} as const;
