import { pick } from '../../api/engine/chance.ts';
import { limitsWith } from '../../api/limits/limits.ts';
import { houseBot } from '../../api/runtime/house-bots.ts';
import { openRuntime } from '../../api/runtime/runtime.ts';
import { openTournaments } from '../../api/tournaments/tournaments.ts';
import { CommitConflict, DuplicateKey } from '../../db/errors.ts';
import { diceOf, seedOf } from '../rig/fleets.ts';
import { SEALED_BIDS, typesWith } from '../rig/plugin-games.ts';
import { StillTime } from '../rig/runtime.ts';
import { Gate, subjectOf } from './gate.ts';
import { Node } from './node.ts';
import { authorOf, Oracle } from './oracle.ts';

const NO_LIMITS = limitsWith({}, false);

export const types = typesWith([SEALED_BIDS]);

export const BOT_DELAY_MS = 700;

const person = (username, kind) => ({
  id: username,
  username,
  kind,
  ownerId: null,
  address: username,
});

export const PEOPLE = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'].map((username, index) =>
  person(username, index < 2 ? 'REGISTERED' : 'GUEST'),
);

/** Enters tournaments, and is never online. */
export const ABSENTEE = person('Zed', 'GUEST');

const ACCOUNTS = [
  ...PEOPLE,
  ABSENTEE,
  ...Object.values(houseBot).map(({ accountId }) => person(accountId, 'HOUSE_BOT')),
];

/** Real runtimes on a real database, in which nothing happens until the simulation lets it. */
export class World {
  oracle = new Oracle();
  time = new StillTime();
  gate = new Gate(this.time);
  /** Those that are up. */
  nodes = [];
  /** The ids of the games that have a stray row in the way of their next event. */
  broken = new Set();
  #seedsDealt = 0;
  #nodesStarted = 0;

  /** `note` tells the checkers what has happened, and `log` tells whoever reads a failure. */
  constructor({ seed, bug, note, log }) {
    Object.assign(this, { seed, bug, note, log, dice: diceOf(`simulation ${seed}`) });
  }

  get isCluster() {
    return this.installation.nodeCount > 1;
  }

  get store() {
    return this.installation.store;
  }

  oneIn(count) {
    return this.dice.below(count) === 0;
  }

  anyNode() {
    return pick(this.dice, this.nodes);
  }

  async begin(form) {
    this.installation = await form(this.time, this.seed);
    while (this.nodes.length < this.installation.nodeCount) await this.start();
    const createdAt = this.time.now();
    for (const { id, username, kind, ownerId } of [...PEOPLE, ABSENTEE]) {
      const nameKey = kind === 'GUEST' ? null : id.toLowerCase();
      await this.store.accounts.add(
        { id, username, kind, ownerId, nameKey, passwordHash: null, createdAt },
        { hash: seedOf(id), accountId: id, createdAt, lastUsed: createdAt },
        null,
      );
    }
  }

  async start() {
    const { bug } = this;
    const node = new Node(`node ${++this.#nodesStarted}`, this.time);
    this.log(`${node.name} starts`);
    node.cluster = await this.installation.join();
    const { store, tournamentStore, cluster } = this.gate.around(node, this.store, node.cluster);
    const runtime = await this.#seeThrough(
      openRuntime({
        store: { ...store, ...bug.store?.(store, this) },
        cluster: { ...cluster, ...bug.cluster?.(cluster, this) },
        time: { ...node.time, ...bug.time?.(node.time) },
        types,
        directory: { blockersOf: async () => [], isInTournament: tournamentStore.hasPart },
        limits: NO_LIMITS,
        botDelayMs: BOT_DELAY_MS,
        newSeed: () => seedOf(`${this.seed}/${this.#seedsDealt++}`),
        report: (fault, gameId) => this.note('reported', { fault, gameId }),
      }),
    );
    for (const { id } of PEOPLE) runtime.presence.noteSocket({ accountId: id, isBot: false });
    bug.runtime?.(runtime, this);
    node.runtime = runtime;
    node.tournaments = await this.#seeThrough(
      openTournaments({
        store: { ...tournamentStore, ...bug.tournamentStore?.(tournamentStore) },
        accounts: { byId: async (id) => ACCOUNTS.find((account) => account.id === id) },
        runtime,
        cluster,
        types,
        limits: NO_LIMITS,
        report: (fault) => this.note('reported', { fault }),
      }),
    );
    this.nodes.push(node);
    // Only a server on its own changes games as it starts.
    for (const gameId of this.isCluster ? [] : this.oracle.entries.keys()) {
      this.note('reopened', await this.oracle.read(this.store.games, gameId));
    }
  }

  /** As on SIGTERM: what is under way is finished and answered. */
  async stop(node) {
    await this.#seeThrough(node.tournaments.close().then(node.runtime.close));
    await this.crash(node);
  }

  /** As on SIGKILL. */
  async crash(node) {
    node.goDown();
    this.nodes = this.nodes.filter((other) => other !== node);
    for (const write of this.gate.writes) if (write.node === node) this.#noteReleased(write);
    this.gate.forget(node);
    this.note('down', { node });
    await node.cluster.close();
  }

  async close() {
    for (const node of this.nodes) node.goDown();
    await this.gate.serve();
    await this.installation?.close();
  }

  /** A freeze, or a step of the system clock either way. */
  interrupt(ms) {
    this.log(`interrupted, and the clock has moved by ${ms} ms`);
    this.note('interrupted', { ms });
    this.time.interrupt(ms);
  }

  async breakGame({ config: { id }, version }) {
    this.log(`a stray row breaks ${this.oracle.nameOf(id)}`);
    this.broken.add(id);
    await this.installation.sql(`insert into events (game, version, at, type, data)
      values ('${id}', ${version + 1}, 0, 'Stray', '{}') on conflict do nothing`);
  }

  /** Whether this is what a commit of a broken game fails with. */
  isStrayRow(error, gameId) {
    const isBroken = gameId === undefined ? this.broken.size > 0 : this.broken.has(gameId);
    // From another node, only the code comes back.
    return isBroken && (error instanceof DuplicateKey || error.code === 'INTERNAL');
  }

  /** Stores these commits, and leaves their nodes waiting for the answers. */
  async write(writes) {
    const unstored = writes.filter(({ outcome }) => !outcome);
    // PostgreSQL would settle a race by real time, so there the order is the list's.
    for (const group of this.isCluster ? unstored.map((write) => [write]) : [unstored]) {
      await this.gate.write(group);
      for (const write of group) await this.#noteOutcome(write);
    }
  }

  async commit(writes) {
    await this.write(writes);
    for (const write of writes) {
      this.#noteReleased(write);
      this.gate.answer(write);
    }
  }

  /** If the commit is stored by now, only its answer is lost. */
  fail(write, spoilsRead) {
    const { gameId, outcome } = write;
    const what = outcome ? 'lost the answer to' : 'failed';
    const more = spoilsRead ? ', and the read that follows fails too' : '';
    this.log(`${what} a commit of ${this.oracle.nameOf(subjectOf(write))}${more}`);
    this.note(gameId ? 'failed' : 'tournamentFailed', { write, isStored: outcome?.value === true });
    this.#noteReleased(write);
    this.gate.fail(write, spoilsRead);
  }

  /** The messages that nodes have published and that have not arrived. */
  get messages() {
    return this.installation.network?.inFlight ?? [];
  }

  deliver(messages) {
    this.installation.network?.deliver(messages);
  }

  lose(messages) {
    if (messages.length === 0) return;
    this.log(`${messages.length} messages are lost`);
    this.installation.network.inFlight = this.messages.filter((each) => !messages.includes(each));
  }

  #noteReleased(write) {
    if (write.gameId) this.note('released', write);
  }

  async #noteOutcome(write) {
    const { node, gameId, tournamentId, commit, at, uptime, outcome } = write;
    // Two nodes can open the same game of a tournament, under the id that its pairing names.
    const isSecondOpening = commit.before === null && this.oracle.entries.has(gameId);
    if (outcome.error instanceof CommitConflict || (outcome.error && isSecondOpening)) {
      this.log(`${node.name} loses a race for ${this.oracle.nameOf(subjectOf(write))}`);
    } else if (outcome.error) {
      this.note('reported', { fault: outcome.error, gameId });
    } else if (tournamentId) {
      const change = await this.oracle.readTournament(this.store.tournaments, tournamentId);
      const { version, status } = change.state.row;
      const outcomes = commit.results.map((each) => `, ${each.outcome}`).join('');
      const name = this.oracle.nameOf(tournamentId);
      this.log(`${node.name} stored ${name} v${version}: ${status}${outcomes}`);
      this.note('tournamentStored', change);
    } else if (outcome.value) {
      const { request } = commit;
      const stored = await this.oracle.read(this.store.games, gameId);
      const change = { ...stored, node, request, at, uptime };
      const facts = change.events.map(({ fact }) => fact.type).join(', ');
      const version = `${this.oracle.nameOf(gameId)} v${change.game.version}`;
      this.log(`${node.name} stored ${version}, by the ${authorOf(change)}: ${facts}`);
      this.note('stored', change);
    }
  }

  async #seeThrough(work) {
    let isDone = false;
    work.finally(() => (isDone = true)).catch(() => undefined);
    for (;;) {
      await this.gate.serve();
      if (this.gate.writes.length > 0) await this.commit([...this.gate.writes]);
      else if (isDone) return work;
      else if (this.messages.length > 0) this.deliver(this.messages);
      else this.time.advance(Infinity);
    }
  }
}
