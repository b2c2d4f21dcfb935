// Loaded into a node with --import. It counts what the node asks of PostgreSQL and Redis.
import { Redis } from 'ioredis';
import pg from 'pg';

const counts = { statements: 0, commands: 0 };
const heard = new Map();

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
  if (event === 'message') heard.set(channel, (heard.get(channel) ?? 0) + 1);
});

/** `heard` is the number of messages by channel, since the last reading. */
globalThis.tap = () => {
  const reading = { ...counts, heard: [...heard] };
  heard.clear();
  return reading;
};
