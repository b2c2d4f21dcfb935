import { Queues } from '../../concurrency/queues.ts';
import { type Commit, type GameStore, type Request, StoreFailure } from '../../../db/store.ts';
import { orThrow, quoted, Refusal } from '../../engine/refusal.ts';
import type { Moment, Seat } from '../../engine/rules.ts';
import type { Decision } from '../../engine/table/decide.ts';
import { record } from '../../engine/table/evolve.ts';
import { ended } from '../../engine/table/facts.ts';
import { type Change, type Game, isOver, momentIn } from '../../engine/table/game.ts';
import { Alarms, type Report, RETRY_MS } from '../clocks/timers.ts';
import { chanceFrom } from '../chance.ts';
import { Doubts } from './uncertain-commits.ts';
import { Outages } from './outages.ts';
import { requestIdReused } from './idempotency.ts';
import { Shelf } from './game-cache.ts';
import type { Time } from '../../concurrency/time.ts';

type Decide = (moment: Moment) => Decision;

/** `isOwn` is false for a commit that this node has only heard of. */
type Listener = (commit: Commit, isOwn: boolean) => void;

export const noSuchGame = (id: string) =>
  new Refusal('NOT_FOUND', `There is no game ${quoted(id)}; check the id, or join by its code.`);

export const abandoned = () => [ended('ABANDONED', null)];

/** Neither a refusal nor an outage: an error in the code, which would only recur. */
export const isFault = (error: unknown) =>
  !(error instanceof Refusal || error instanceof StoreFailure);

/** The one way that a game changes: in its turn, into the store, and only then to anyone else. */
export class Referee {
  protected readonly queues = new Queues();
  readonly #aborts: Alarms;
  readonly #doubts: Doubts;
  readonly #inquiries: Alarms;
  readonly #listeners: Listener[] = [];

  constructor(
    protected readonly store: GameStore,
    private readonly time: Time,
    private readonly worldOf: (id: string) => unknown,
    private readonly report: Report,
    protected readonly shelf = new Shelf(time),
    readonly outages = new Outages(time),
  ) {
    this.#aborts = new Alarms(time, this.#abandon, report);
    this.#doubts = new Doubts(store);
    this.#inquiries = new Alarms(
      time,
      (id) => this.queues.run(id, () => this.#clearUp(id)),
      report,
    );
  }

  onCommit(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** The game as last committed, without waiting for its queue. */
  async peek(id: string): Promise<Game | null> {
    return this.shelf.get(id) ?? this.store.load(id);
  }

  /** For a call that serves many games: one that cannot be read is reported and left out. */
  async peekAll(ids: readonly string[]): Promise<Game[]> {
    const read = (id: string) =>
      this.peek(id).catch((error: unknown) => {
        if (!isFault(error)) throw error;
        this.report(error, id);
        return null;
      });
    return (await Promise.all(ids.map(read))).filter((game) => game !== null);
  }

  /** For the same calls: if a game's rules fail in `look`, that game stops and this gives null. */
  guard<T>({ charter: { id } }: Game, look: () => T): T | null {
    try {
      return look();
    } catch (fault) {
      this.report(fault, id);
      void this.abort(id);
      return null;
    }
  }

  /** For a call about one game: if its rules fail in `look`, it stops and the caller hears why. */
  show<T>({ charter: { id } }: Game, look: () => T): T {
    try {
      return look();
    } catch (fault) {
      void this.abort(id);
      throw fault;
    }
  }

  /** Ends a game that cannot go on, with no winner. Through an outage it keeps trying. */
  abort(id: string): Promise<void> {
    return this.#abandon(id).catch((fault: unknown) => {
      this.report(fault, id);
      if (fault instanceof StoreFailure) this.#aborts.set(id, RETRY_MS);
    });
  }

  readonly #abandon = (id: string) =>
    this.withGame(id, async (game) => {
      if (!isOver(game)) await this.#carryOut(game, null, null, abandoned);
    });

  /** Runs `task` with the game to itself. Nothing else may commit to a game that exists. */
  withGame<T>(id: string, task: (game: Game) => Promise<T>): Promise<T> {
    return this.queues.run(id, async () => task(this.shelf.get(id) ?? (await this.#load(id))));
  }

  /** As `withGame`, for a task that changes a round's world, and so must not run twice. */
  withRound<T>(id: string, task: (game: Game) => Promise<T>): Promise<T> {
    return this.withGame(id, task);
  }

  /** Decides one action and commits what follows from it. A fault on the way stops the game. */
  async act(before: Game, actor: Seat | null, request: Request | null, decide: Decide) {
    try {
      return await this.#carryOut(before, actor, request, decide);
    } catch (error) {
      if (isFault(error)) void this.abort(before.charter.id);
      throw error;
    }
  }

  #carryOut(before: Game, actor: Seat | null, request: Request | null, decide: Decide) {
    const now = this.time.now();
    const { id, seed } = before.charter;
    const facts = orThrow(decide(momentIn(before, now, chanceFrom(seed), this.worldOf(id))));
    const { game, events } = record(before, facts, now, actor);
    return this.commit({ before, game, events, request });
  }

  /** A new table waits in its own queue too, since the store may show it before this returns. */
  open({ game, events }: Change, request: Request | null): Promise<Change> {
    const commit = { before: null, game, events, request };
    return this.queues.run(game.charter.id, () => this.commit(commit));
  }

  async commit(commit: Commit): Promise<Change> {
    const { before, game, request } = commit;
    if (before === game && !request) return commit;
    let stored;
    try {
      stored = await this.store.commit(commit);
    } catch (failure) {
      if (await this.recover(commit, failure)) return commit;
      throw failure;
    }
    if (!stored) throw requestIdReused();
    if (before !== game) this.publish(commit);
    return commit;
  }

  idle(): Promise<void> {
    return this.queues.drained();
  }

  async stop(): Promise<void> {
    this.#aborts.stop();
    this.#inquiries.stop();
    await this.idle();
    this.shelf.stop();
  }

  /** Whatever became of a commit that failed, the store knows. Gives whether it held. */
  protected async recover(commit: Commit, failure: unknown): Promise<boolean> {
    this.shelf.drop(commit.game.charter.id);
    if (!(failure instanceof StoreFailure)) return false;
    this.outages.noteFailure(commit.game.charter.id);
    return commit.before !== commit.game && this.#hasHeld(commit);
  }

  protected publish(commit: Commit, isOwn = true): void {
    const { game } = commit;
    this.outages.noteSuccess(game.charter.id);
    this.shelf.put(game);
    for (const listener of this.#listeners) {
      this.guard(game, () => {
        listener(commit, isOwn);
      });
    }
  }

  /** False also if the store cannot say. It is then asked again until it can. */
  #hasHeld(commit: Commit): Promise<boolean> {
    const { id } = commit.game.charter;
    this.#doubts.add(commit);
    return this.#clearUp(id).catch(() => {
      this.#inquiries.set(id, RETRY_MS);
      return false;
    });
  }

  /** Clocks, bots and feeds must hear of a commit that held, even if its answer was lost. */
  async #clearUp(id: string): Promise<boolean> {
    const held = await this.#noting(id, this.#doubts.clearUp(id));
    if (held) this.publish(held);
    return held !== null;
  }

  #noting<T>(id: string, read: Promise<T>): Promise<T> {
    return read.catch((failure: unknown) => {
      if (failure instanceof StoreFailure) this.outages.noteFailure(id);
      throw failure;
    });
  }

  async #load(id: string): Promise<Game> {
    await this.#clearUp(id);
    const game = await this.#noting(id, this.store.load(id));
    if (!game) throw noSuchGame(id);
    this.shelf.put(game);
    return game;
  }
}
