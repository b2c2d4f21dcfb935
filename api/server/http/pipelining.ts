import type { RequestListener } from 'node:http';

/** Pipelined requests that may wait on one connection, past which it is closed. */
const MOST_WAITING = 64;

const waiting = new WeakMap<object, number>();

/** A pipelined request waits for the answers before it, which would else pile up unread. */
export const afterEarlierResponses =
  (answer: RequestListener): RequestListener =>
  (request, response) => {
    if (response.socket) {
      answer(request, response);
      return;
    }
    const { socket } = request;
    const count = (waiting.get(socket) ?? 0) + 1;
    waiting.set(socket, count);
    if (count > MOST_WAITING) socket.destroy();
    response.once('socket', () => {
      waiting.set(socket, (waiting.get(socket) ?? 1) - 1);
      setImmediate(answer, request, response);
    });
  };
