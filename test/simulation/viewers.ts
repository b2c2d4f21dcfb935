import { pick } from '../../api/engine/chance.ts';
import { anyOf } from './calls.ts';
import { PEOPLE } from './world.ts';

const VIEWER_IDS = [null, ...PEOPLE.map(({ id }) => id)];
const MOST_SUBSCRIBERS = 12;

/** For each kind of feed, how it is opened, and where an item has its game. */
const FEEDS = {
  game: {
    open: ({ queries }, { gameId, viewerId, after }) => queries.watch(gameId, viewerId, after),
    read: (update) => update,
  },
  lobby: {
    open: async ({ queries }, { viewerId }) => queries.watchLobby(null, viewerId),
    read: (game) => ({ game }),
  },
  turns: { open: ({ turns }, { viewerId }) => turns.watch(viewerId), read: (turn) => turn },
};

/** Players, spectators and strangers who look, list, subscribe, dawdle, drop out and resume. */
export class Viewers {
  #subscribers = [];
  #dropped = [];
  /** By game, the newest version that any client has been told of. */
  #known = new Map();

  constructor(world) {
    this.world = world;
  }

  get subscribers() {
    return this.#subscribers.filter(({ feed }) => feed);
  }

  subscribe() {
    const { world } = this;
    const { dice, oracle } = world;
    if (this.#subscribers.length >= MOST_SUBSCRIBERS) this.drop();
    const kind = pick(dice, ['game', 'game', 'game', 'turns', 'turns', 'lobby']);
    const viewerId = pick(dice, kind === 'turns' ? VIEWER_IDS.slice(1) : VIEWER_IDS);
    if (kind !== 'game') return this.#open({ kind, viewerId });
    const gameId = anyOf(dice, world.oneIn(5) ? oracle.games : oracle.running)?.config.id;
    const known = this.#known.get(gameId) ?? 0;
    const after = pick(dice, [null, 0, known, dice.below(known + 1)]);
    if (gameId) this.#open({ kind, viewerId, gameId, after });
  }

  drop(subscriber = anyOf(this.world.dice, this.subscribers)) {
    if (!subscriber) return;
    this.world.log(`${subscriber.name} drops out`);
    void subscriber.feed.return();
    this.#forget(subscriber);
    this.#dropped.push(subscriber);
  }

  resume() {
    const subscriber = this.#dropped.pop();
    if (!subscriber) return;
    const { kind, viewerId, gameId, after, version = after } = subscriber;
    this.#open({ kind, viewerId, gameId, after: version });
  }

  /** When a node goes down. */
  cutOff(node) {
    for (const subscriber of this.#subscribers.filter((each) => each.node === node)) {
      this.#forget(subscriber);
      this.#dropped.push(subscriber);
    }
  }

  /** The slow readers ask for one more item. */
  catchUp() {
    for (const each of this.subscribers) if (!each.isWaiting) this.#ask(each);
  }

  /** Reads a game with its events and one of its past positions. */
  look() {
    const { dice, oracle } = this.world;
    const { runtime } = this.world.anyNode();
    const gameId = anyOf(dice, oracle.games)?.config.id;
    const [viewerId, draw] = [pick(dice, VIEWER_IDS), dice.below(1000)];
    if (!gameId) return;
    this.#reportFaults(async () => {
      const game = await runtime.queries.game(gameId, viewerId);
      if (!game) return;
      const version = draw % (game.version + 1);
      const events = await runtime.queries.events(game, version, 20);
      const state = game.mode === 'TERRITORY' ? null : await runtime.queries.stateAt(game, version);
      this.#tell(viewerId, { game, events, replay: state && { version, state } });
    });
  }

  list() {
    const { dice } = this.world;
    const { runtime } = this.world.anyNode();
    const viewerId = pick(dice, VIEWER_IDS);
    const of = this.world.oneIn(2) ? undefined : { accountId: pick(dice, PEOPLE).id, viewerId };
    this.#reportFaults(async () => {
      for (const game of await runtime.lists.games({ of, limit: 5 }, viewerId)) {
        this.#tell(viewerId, { game });
      }
    });
  }

  #reportFaults(reading) {
    reading().catch((fault) => this.world.note('reported', { fault }));
  }

  #tell(viewerId, { game, events = [], replay }) {
    this.#known.set(game.id, Math.max(game.version, this.#known.get(game.id) ?? 0));
    this.world.note('told', { viewerId, game, events, replay });
  }

  #open(wanted) {
    const { world } = this;
    const topic = wanted.gameId
      ? `${world.oracle.nameOf(wanted.gameId)} from ${wanted.after ?? 'now'}`
      : wanted.kind;
    const node = world.anyNode();
    const name = `${wanted.viewerId ?? 'a visitor'} at ${node.name} on ${topic}`;
    const subscriber = { ...wanted, node, name, isSlow: world.oneIn(4), isWaiting: false };
    world.log(`${name} subscribes`);
    this.#subscribers.push(subscriber);
    FEEDS[wanted.kind].open(node.runtime, wanted).then(
      (feed) => {
        subscriber.feed = feed;
        world.note('subscribed', { subscriber });
        this.#ask(subscriber);
      },
      (error) => this.#end(subscriber, error),
    );
  }

  #ask(subscriber) {
    const { world } = this;
    subscriber.isWaiting = true;
    subscriber.feed.next().then(
      ({ done, value }) => {
        if (!this.#subscribers.includes(subscriber)) return;
        if (done) return this.#end(subscriber, null);
        const item = FEEDS[subscriber.kind].read(value);
        const { id, version } = item.game;
        world.log(`${subscriber.name} hears of ${world.oracle.nameOf(id)} v${version}`);
        this.#tell(subscriber.viewerId, item);
        world.note('heard', { subscriber, ...item });
        Object.assign(subscriber, { version, isWaiting: false });
        if (!subscriber.isSlow) this.#ask(subscriber);
      },
      (error) => this.#end(subscriber, error),
    );
  }

  #end(subscriber, error) {
    this.world.log(`${subscriber.name} ends${error ? ` with ${error.code}` : ''}`);
    this.world.note('ended', { subscriber, error });
    this.#forget(subscriber);
  }

  #forget(subscriber) {
    this.#subscribers = this.#subscribers.filter((other) => other !== subscriber);
    this.world.note('gone', { subscriber });
  }
}
