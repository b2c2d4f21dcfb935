import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Bus } from '../cluster.ts';
import { prefixFor } from './connection.ts';

/** A connection that only listens would not notice that it has died. */
const PING_MS = 2000;

const ignore = () => undefined;

export class RedisBus implements Bus {
  /** Begins each message, so that a node can drop its own unparsed. */
  readonly #signature = randomUUID().slice(-12);
  readonly #listeners = new Map<string, (message: never) => void>();
  readonly #prefix: string;
  readonly #pings: NodeJS.Timeout;

  constructor(
    private readonly publisher: Redis,
    private readonly subscriber: Redis,
    report: (fault: unknown) => void,
  ) {
    this.#prefix = prefixFor(publisher);
    this.#pings = setInterval(() => void subscriber.ping().catch(ignore), PING_MS);
    subscriber.on('ready', () => {
      for (const name of this.#listeners.keys()) subscriber.subscribe(name).catch(ignore);
    });
    subscriber.on('message', (name: string, text: string) => {
      if (text.startsWith(this.#signature)) return;
      try {
        this.#listeners.get(name)?.(JSON.parse(text.slice(this.#signature.length)) as never);
      } catch (fault) {
        // The parser's own words would quote the message.
        report(
          fault instanceof SyntaxError ? new Error(`A message on ${name} is no JSON.`) : fault,
        );
      }
    });
  }

  listen(channel: string, listener: (message: never) => void): Promise<void> {
    this.#listeners.set(this.#prefix + channel, listener);
    return this.subscriber.subscribe(this.#prefix + channel).then(ignore, ignore);
  }

  leave(channel: string): void {
    const name = this.#prefix + channel;
    if (this.#listeners.delete(name)) this.subscriber.unsubscribe(name).catch(ignore);
  }

  publish(channel: string, message: unknown): Promise<boolean> {
    return this.publisher
      .publish(this.#prefix + channel, this.#signature + JSON.stringify(message))
      .then(Boolean, () => false);
  }

  close(): void {
    clearInterval(this.#pings);
    this.#listeners.clear();
    this.subscriber.disconnect();
    this.publisher.disconnect();
  }
}
