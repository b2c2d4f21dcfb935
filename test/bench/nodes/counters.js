// Loaded into a node with --import. It counts what the node asks of PostgreSQL and Redis.
import { Redis } from 'ioredis';
import pg from 'pg';

const counts = { statements: 0, commands: 0 };
const received = new Map();

function beforeEach(prototype, method, note) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    note(...args);
    return original.apply(this, args);
  };
}

beforeEach(pg.Client.prototype, 'query', () => counts.statements++);
beforeEach(Redis.prototype, 'sendCommand', () => counts.commands++);
beforeEach(Redis.prototype, 'emit', (event, channel) => {
  if (event === 'message') received.set(channel, (received.get(channel) ?? 0) + 1);
});

/** `received` is the number of messages by channel, since the last reading. */
globalThis.readCounters = () => {
  const reading = { ...counts, received: [...received] };
  received.clear();
  return reading;
};
