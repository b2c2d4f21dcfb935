// Servers under a clock of the test's own, with entrants who use them through the API.
import { createClient } from 'graphql-ws';
import { describe, expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { loadGames } from '../../api/plugins/games.ts';
import { StoreFailure } from '../../db/errors.ts';
import { play } from './any-game.ts';
import { httpClient } from './clients.ts';
import { entrant } from './entrant.ts';
import { gameFile } from './game-files.ts';
import { player } from './operations.ts';
import { StillTime } from './runtime.ts';
import { scratchDatabase } from './scratch.ts';
import { serve } from './server.ts';
import { it } from './with-servers.ts';

/** A game of two moves whose result a test can choose: the higher bid wins. */
export const BID = `import { defineGame, z } from 'wardroom-server/game';
export default defineGame({
  name: 'bid', title: 'Bid', players: 2,
  setup: () => ({ bids: [] }),
  moves: {
    bid: {
      input: z.object({ amount: z.int().min(0).max(99) }),
      legal: () => Array.from({ length: 100 }, (_, amount) => ({ amount })),
      play(state, { amount }) { state.bids.push(amount); },
    },
  },
  result: ({ bids: [a, b] }) => b === undefined ? null : a === b ? { draw: true } : { winner: a > b ? 1 : 2 },
});`;

let usualGames;

/** Each row as `NAME points`, and then its forfeits if it has any. */
export const tableOf = ({ standings }) =>
  standings.map(({ account, points, forfeits }) =>
    [account.username, points, ...(forfeits ? [`(${forfeits} forfeited)`] : [])].join(' '),
  );

const TURNS = 'subscription { myTurns { expects game { id mode legalMoves { move input } } } }';

/** Bids `amount`, and in any other game of turns makes the first legal move. */
function answer(client, { expects, game: { id, mode, legalMoves } }, amount) {
  if (mode === 'BID') return play(client, id, { move: 'bid', input: { amount } });
  if (expects === 'PLACE_SHIPS') return player(client).placeShips({ gameId: id, random: true });
  return expects === 'STEER' ? null : play(client, id, legalMoves[0]);
}

/** A socket that can be closed before the test ends. */
function closableSocket(url, authorization) {
  const socket = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization },
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
  });
  const close = () => socket.dispose().catch(() => {});
  onTestFinished(close);
  const watch = (query, variables) => socket.iterate({ query, variables });
  async function send(query, variables) {
    for await (const result of watch(query, variables)) return result;
  }
  return { close, watch, send, ask: send };
}

class Contest {
  time = new StillTime();
  nodes = [];
  outage = new StoreFailure('The database is down.');
  #connected = new Set();
  #answers = new Set();
  #answerCount = 0;
  #nextNode = 0;

  constructor(options, nodeCount) {
    Object.assign(this, { options, nodeCount });
  }

  async open() {
    while (this.nodes.length < this.nodeCount) await this.addNode();
    this.host = await this.registered('Teacher');
    onTestFinished(() => expect(this.takeErrors()).toEqual([]));
    return this;
  }

  async addNode(options) {
    const games = this.options.games ?? (usualGames ??= loadGames([gameFile(BID)]).games);
    this.nodes.push(await serve({ ...this.options, games, ...options }, { time: this.time }));
  }

  /** Everyone is disconnected by it. */
  async restart(options) {
    for (const each of this.#connected) await each.disconnect();
    await Promise.all(this.nodes.splice(0).map((node) => node.close()));
    while (this.nodes.length < this.nodeCount) await this.addNode(options);
  }

  storeOf(node = this.nodes[0]) {
    return node.services.tournaments.queries.store;
  }

  /** What the servers have logged as errors since the last call. A test fails on any that it leaves. */
  takeErrors() {
    const lines = this.nodes.flatMap(({ logged }) =>
      logged.splice(0).map((line) => JSON.parse(line)),
    );
    const errors = lines.filter(({ level }) => level === 'error' || level >= 50);
    return errors.map(({ msg, err }) => `${msg}: ${err?.message}`);
  }

  /** Accounts are given to the nodes in turn. They call over HTTP, and play once they connect. */
  as({ token, account }, amount = 0) {
    const home = this.#nextNode++;
    const node = () => this.nodes[home % this.nodes.length];
    const send = (query, variables) => httpClient(node().url, token).send(query, variables);
    const ask = (query, variables) => httpClient(node().url, token).ask(query, variables);
    const self = {
      ...entrant({ token, send, ask }),
      ...account,
      node,
      /** With `isIdle`, it leaves its turns unanswered. */
      connect: async ({ isIdle = false } = {}) => {
        const client = (self.socket = closableSocket(node().url, token));
        const turns = client.watch(TURNS);
        const listen = async () => {
          for await (const { data } of turns)
            if (!isIdle) this.#track(answer(client, data.myTurns, amount));
        };
        listen().catch(() => {});
        await client.ask('{ __typename }');
        this.#connected.add(self);
        await this.settle();
        return self;
      },
      disconnect: async () => {
        const { presence } = node().services.runtime;
        this.#connected.delete(self);
        await self.socket.close();
        await expect.poll(() => presence.isOnline(self.id, Infinity), { interval: 2 }).toBe(false);
      },
    };
    return self;
  }

  get anonymous() {
    return entrant(httpClient(this.nodes.at(-1).url));
  }

  async registered(username, amount) {
    return this.as(await this.anonymous.register({ username, password: 'long enough' }), amount);
  }

  async guest(username, amount) {
    return this.as(await this.anonymous.signInAsGuest({ username }), amount);
  }

  /** One that has never called. */
  async bot(username, amount, owner = this.host) {
    return Object.assign(this.as(await owner.createBot({ username }), amount), { owner });
  }

  /** Connected bots of the host's, named A, B and so on, who bid less and less. */
  async bots(count, how) {
    const bots = [];
    for (let index = 0; index < count; index++) {
      bots.push(await this.bot(`Bot${'ABCDEFGH'[index]}`, 50 - index));
      await bots[index].connect(how);
    }
    return bots;
  }

  /** Opens a round robin of Bid unless the terms say otherwise, and enters these in their order. */
  async create(entrants, terms) {
    const usual = { name: 'Class 7b', mode: 'BID', format: 'ROUND_ROBIN' };
    const { id, code } = await this.host.createTournament({ ...usual, ...terms });
    for (const each of entrants) await this.enter(code, each);
    return Object.assign(this, { id, code }).id;
  }

  enter(code, { owner, username, joinTournament }) {
    return owner ? owner.joinTournament({ code, bot: username }) : joinTournament({ code });
  }

  /** As `create`, and then starts it. Nodes get time to tell each other who is online. */
  async start(entrants, terms) {
    const tournamentId = await this.create(entrants, terms);
    if (this.nodeCount > 1) await this.pass(1);
    await this.host.startTournament({ tournamentId });
    await this.settle();
    return tournamentId;
  }

  /** The tournament that was last created, as its host sees it. */
  read() {
    return this.host.tournament(this.id);
  }

  /** Lets time pass until the tournament fits, and gives it. */
  async until(fits = ({ status }) => status === 'FINISHED', mostSeconds = 200) {
    await this.settle();
    for (let seconds = 0; ; seconds++) {
      const tournament = await this.read();
      if (fits(tournament)) return tournament;
      if (seconds === mostSeconds) throw new Error(`It stalled: ${JSON.stringify(tournament)}`);
      await this.pass(1);
    }
  }

  async pass(seconds) {
    for (let left = seconds; left > 0; left--) {
      const end = this.time.uptime() + 1000;
      while (this.time.advance(end));
      await this.settle();
    }
  }

  /** Lets the servers and the connected entrants do all that takes no time. */
  async settle() {
    for (let seen = null; seen !== this.#answerCount;) {
      seen = this.#answerCount;
      await Promise.all(this.#answers);
      do {
        for (const { services } of [...this.nodes, ...this.nodes]) {
          await services.runtime.idle();
          await services.tournaments.idle();
        }
      } while (this.time.advance(this.time.uptime()));
      // An answer comes after all that the server had sent on that socket before.
      await Promise.allSettled(
        [...this.#connected].map(({ socket }) => socket.ask('{ __typename }')),
      );
    }
  }

  #track(call) {
    // A game can end before its turn is answered.
    const done = Promise.allSettled([call]).then(() => this.#answers.delete(done));
    this.#answers.add(done);
    this.#answerCount++;
  }
}

const opening = (backend, nodeCount) => (options) =>
  new Contest({ ...backend, ...options }, nodeCount).open();

/** Their tests are given `contest`, which takes a server's options. */
export const ALONE = it.extend({
  contest: ({ task }, use) => use(task && opening({ database: scratchDatabase() }, 1)),
});

/** Without Redis, every message between the nodes is lost. */
export const WITHOUT_MESSAGES = it.extend({
  contest: ({ database }, use) => use(opening({ database }, 2)),
});

export const WITH_REDIS = it.extend({
  contest: ({ database, redis }, use) => use(opening({ database, redis: redis.url }, 2)),
});

export function onBothForms(suite) {
  describe('one server on SQLite', () => suite(ALONE));
  describe('two nodes on PostgreSQL that get no messages', () => suite(WITHOUT_MESSAGES));
}
