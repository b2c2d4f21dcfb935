import { Queues } from '../../api/concurrency/queues.ts';
import { postgresCluster } from '../../api/runtime/cluster/postgres-and-redis.ts';
import { withoutRedis } from '../../db/cluster.ts';

/**
 * Joins runtimes on one real PostgreSQL, under a fake clock. Their queries are the product's. The
 * bus, the heartbeat and the locks depend on real time, so they are stood in for here.
 */
export class SimulatedCluster {
  /** Published and not yet delivered, the oldest first. Taking one out loses it. */
  inFlight = [];
  /** Asked about each message as it is published. */
  loses = () => false;
  #lastOutage = -Infinity;
  #nodes = new Set();
  #locks = new Queues();
  #counts = new Map();

  /** The count by which nodes take turns to search for overdue games. It lasts a second. */
  #sweeps = {
    penalty: async (name) => {
      const key = `${name} ${Math.floor(this.time.uptime() / 1000)}`;
      return { consumedPoints: this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1).get(key) };
    },
  };

  /** With `deliversAtOnce` false, messages wait for `deliver`. */
  constructor(time, { deliversAtOnce = true } = {}) {
    Object.assign(this, { time, deliversAtOnce });
  }

  /** Gives a node's `Cluster`. Closing it frees the node's locks, as the end of its session does. */
  join(postgres, types) {
    const { promise: gone, resolve: leave } = withResolvers();
    const node = { listeners: new Map(), rounds: new Set() };
    const real = postgresCluster(postgres, '', withoutRedis, types);
    if (this.#nodes.size === 0) this.#noteOutage(this.time.now() - 1);
    this.#nodes.add(node);
    const isLocked = (id) => [...this.#nodes].some(({ rounds }) => rounds.has(id));
    return {
      ...real,
      bus: this.#busOf(node),
      counters: (terms) => (terms.keyPrefix === 'sweeps' ? this.#sweeps : real.counters(terms)),
      overdue: {
        ...real.overdue,
        rounds: async () => (await real.overdue.rounds()).filter((id) => !isLocked(id)),
      },
      membership: {
        now: () => this.time.now(),
        heartbeat: async () => this.#lastOutage,
        noteOutage: (at) => this.#noteOutage(at),
        lockRound: async (id) => void node.rounds.add(id),
        unlockRound: (id) => void node.rounds.delete(id),
        holdsLocks: () => true,
      },
      withLock: (key, task) =>
        this.#locks.run(key, async () => {
          if (this.#nodes.has(node)) return Promise.race([task(), gone]);
        }),
      close: async () => {
        if (this.#nodes.delete(node)) this.#noteOutage(this.time.now() - 1);
        node.listeners.clear();
        leave();
      },
    };
  }

  deliver(messages = this.inFlight) {
    this.inFlight = this.inFlight.filter((each) => !messages.includes(each));
    for (const { to, channel, text } of messages) to.listeners.get(channel)?.(JSON.parse(text));
  }

  #noteOutage(at) {
    this.#lastOutage = at;
  }

  #busOf(node) {
    return {
      listen: async (channel, listener) => void node.listeners.set(channel, listener),
      leave: (channel) => void node.listeners.delete(channel),
      publish: async (channel, message) => {
        const text = JSON.stringify(message);
        const others = [...this.#nodes].filter((to) => to !== node && to.listeners.has(channel));
        const messages = others.map((to) => ({ to, channel, text }));
        this.inFlight.push(...messages.filter((each) => !this.loses(each)));
        if (this.deliversAtOnce) queueMicrotask(() => this.deliver());
        return others.length > 0;
      },
    };
  }
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
