import Database from 'better-sqlite3';
import { openRuntime } from '../../api/runtime/runtime.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { diceOf, seedOf } from '../rig/fleets.ts';
import { types } from '../rig/games.ts';
import { StillTime } from '../rig/runtime.ts';
import { Gate, Outage } from './gate.ts';
import { authorOf, Ledger } from './oracle.ts';

export const BOT_DELAY_MS = 700;

export const PEOPLE = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'].map((username, index) => ({
  id: username,
  username,
  kind: index < 2 ? 'REGISTERED' : 'GUEST',
  ownerId: null,
  address: username,
}));

/** A real runtime on a real database, in which nothing happens until the simulation lets it. */
export class World {
  ledger = new Ledger();
  time = new StillTime();
  /** Null while the server is down. Whatever an earlier runtime still says is not heard. */
  runtime = null;
  /** The ids of the games that have a stray row in the way of their next event. */
  broken = new Set();
  #seedsDealt = 0;

  /** `note` tells the checkers what has happened, and `log` tells whoever reads a failure. */
  constructor({ seed, file, plant, note, log }) {
    Object.assign(this, { seed, file, plant, note, log, dice: diceOf(`simulation ${seed}`) });
  }

  oneIn(count) {
    return this.dice.below(count) === 0;
  }

  async begin() {
    await this.start();
    const createdAt = this.time.now();
    for (const { id, username, kind, ownerId } of PEOPLE) {
      const nameKey = kind === 'GUEST' ? null : id.toLowerCase();
      await this.store.accounts.add(
        { id, username, kind, ownerId, nameKey, passwordHash: null, createdAt },
        { hash: seedOf(id), accountId: id, createdAt, lastUsed: createdAt },
        null,
      );
    }
  }

  async start() {
    const { plant, time } = this;
    this.store = await openSqlite(this.file, types);
    this.gate = new Gate(this.store.games, time);
    const { store } = this.gate;
    const runtime = await this.#seeThrough(
      openRuntime(
        { ...store, ...plant.store?.(store, this) },
        {
          botDelayMs: BOT_DELAY_MS,
          time: plant.time?.(time) ?? time,
          newSeed: () => seedOf(`${this.seed}/${this.#seedsDealt++}`),
          report: (fault, gameId) => this.note('reported', { fault, gameId }),
        },
      ),
    );
    plant.runtime?.(runtime, this);
    this.runtime = runtime;
    for (const gameId of this.ledger.entries.keys()) {
      this.note('reopened', await this.ledger.read(this.store.games, gameId));
    }
  }

  /** As on SIGTERM: what is under way is finished and answered. */
  async stop(downMs) {
    await this.#seeThrough(this.runtime.close());
    await this.crash(downMs);
  }

  /** As on SIGKILL: commits stay stored or not as they are, and no timer of this runtime rings. */
  async crash(downMs) {
    this.runtime = null;
    this.note('down', {});
    this.time = new StillTime(this.time.now() + downMs);
    await this.close();
  }

  async close() {
    await this.store?.close();
    this.store = null;
  }

  /** A freeze, or a step of the system clock either way. */
  interrupt(ms) {
    this.log(`interrupted, and the clock has moved by ${ms} ms`);
    this.note('interrupted', { ms });
    this.time.interrupt(ms);
  }

  breakGame({ config: { id }, version }) {
    this.log(`a stray row breaks ${this.ledger.nameOf(id)}`);
    this.broken.add(id);
    const sql = new Database(this.file);
    sql
      .prepare(`insert or ignore into events values (?, ?, 0, null, 'Stray', '{}', null)`)
      .run(id, version + 1);
    sql.close();
  }

  /** Whether this is what a commit of a broken game fails with. */
  isStrayRow(error, gameId) {
    const isBroken = gameId === undefined ? this.broken.size > 0 : this.broken.has(gameId);
    return isBroken && error.code === 'SQLITE_CONSTRAINT_PRIMARYKEY';
  }

  /** Lets the runtime go as far as it can without an answer to a commit. */
  settle() {
    return this.gate.serve(() => this.runtime.idle());
  }

  /** Stores these commits, and leaves the runtime waiting for their answers. */
  async write(writes) {
    const unstored = writes.filter(({ outcome }) => !outcome);
    await this.gate.write(unstored);
    for (const { gameId, commit, at, uptime, outcome } of unstored) {
      if (outcome.error) this.note('reported', { fault: outcome.error, gameId });
      if (!outcome.value) continue;
      const { request } = commit;
      const change = { ...(await this.ledger.read(this.store.games, gameId)), request, at, uptime };
      const facts = change.events.map(({ fact }) => fact.type).join(', ');
      const version = `${this.ledger.nameOf(gameId)} v${change.game.version}`;
      this.log(`stored ${version}, by the ${authorOf(change)}: ${facts}`);
      this.note('stored', change);
    }
  }

  async commit(writes) {
    await this.write(writes);
    for (const write of writes) this.#answer(write, write.outcome);
  }

  /** If the commit is stored by now, only its answer is lost. */
  fail(write) {
    const { gameId, outcome } = write;
    this.log(
      `${outcome ? 'lost the answer to' : 'failed'} a commit of ${this.ledger.nameOf(gameId)}`,
    );
    this.note('failed', { gameId, isStored: outcome?.value === true });
    this.#answer(write, { error: new Outage('The simulation failed this commit.') });
  }

  #answer(write, outcome) {
    this.note('released', write);
    this.gate.answer(write, outcome);
  }

  async #seeThrough(work) {
    for (;;) {
      await this.gate.serve(() => work);
      if (this.gate.writes.length === 0) return work;
      await this.commit([...this.gate.writes]);
    }
  }
}
