import type { Cluster, GameDelta } from '../../../db/cluster.ts';
import { CommitConflict, isOutage, StoreFailure } from '../../../db/errors.ts';
import type { Commit, GameStore, Request } from '../../../db/store.ts';
import type { Report } from '../../concurrency/background-jobs.ts';
import { Queues } from '../../concurrency/queues.ts';
import type { Time } from '../../concurrency/time.ts';
import { orThrow, Refusal } from '../../engine/refusal.ts';
import type { MoveContext } from '../../engine/rules.ts';
import type { Decision } from '../../engine/table/decide.ts';
import { record } from '../../engine/table/evolve.ts';
import { ended } from '../../engine/table/facts.ts';
import {
  type Change,
  type Game,
  isOver,
  moveContext,
  type Player,
} from '../../engine/table/game.ts';
import { withOpening } from '../../engine/table/opening.ts';
import type { Seat } from '../../engine/vocabulary.ts';
import { chanceFrom } from '../chance.ts';
import { RETRY_MS, Timers } from '../clocks/timers.ts';
import { isFault, noSuchGame, requestIdReused } from '../errors.ts';
import { GameCache } from './game-cache.ts';
import { commitsUpTo, revisionOf } from './game-delta.ts';
import { Outages } from './outages.ts';
import { UncertainCommits } from './uncertain-commits.ts';

type Decide = (context: MoveContext) => Decision;
type Task<T> = (game: Game) => Promise<T>;

/** `isOwn` is false for a commit that another node made. */
type Listener = (commit: Commit, isOwn: boolean) => void;

interface Dependencies {
  readonly store: GameStore;
  readonly cluster: Cluster;
  readonly time: Time;
  readonly report: Report;
}

/** What the real-time rounds that run on this node hold in memory. */
interface RunningRounds {
  worldOf(id: string): unknown;
  unsavedRecording(id: string): Commit['recording'];
}

/** Each try that fails is another node's success, so only a flood of them uses these up. */
const TRIES = 100;

export const abandoned = () => [ended('ABANDONED', null)];

/**
 * The one way that a game changes: in its queue, into the store, and only then to anyone else.
 *
 * A cached game may be behind the store, since other nodes commit too. A commit holds only if it was
 * not. Any other outcome is checked afterwards, and the task runs again if the game had moved on.
 */
export class Executor {
  readonly cache: GameCache;
  readonly outages: Outages;
  /** After an outage, those behind would only wait as long again. */
  readonly #queues = new Queues(isOutage);
  readonly #uncertain: UncertainCommits;
  readonly #abortRetries: Timers;
  readonly #uncertainRetries: Timers;
  readonly #loads = new Map<string, Promise<Game | null>>();
  readonly #listeners: Listener[] = [];

  constructor(
    private readonly deps: Dependencies,
    private readonly rounds: () => RunningRounds,
  ) {
    const { store, cluster, time, report } = deps;
    this.cache = new GameCache(time);
    this.outages = new Outages(time, cluster.membership);
    this.#uncertain = new UncertainCommits(store);
    this.#abortRetries = new Timers(time, this.#abandon, report);
    const settle = (id: string) => this.#queues.run(id, () => this.#settle(id));
    this.#uncertainRetries = new Timers(time, settle, report);
  }

  onCommit(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** The game as last committed by any node. Never call it from within the game's own task. */
  async peek(id: string): Promise<Game | null> {
    const cached = this.cache.get(id);
    if (!cached) return this.#loadOnce(id);
    const delta = await this.#changesSince(cached);
    return delta ? ((await this.receive(delta)) ?? this.#loadOnce(id)) : cached;
  }

  /** Takes in another node's delta, which may be late, repeated or incomplete. Null if not cached. */
  receive(delta: GameDelta): Promise<Game | null> {
    return this.#queues.run(delta.id, async () => {
      await this.#settle(delta.id);
      const cached = this.cache.get(delta.id);
      if (!cached) return null;
      // A deadline can move either way, so only the store knows which of two is the newer.
      const isUnclear =
        delta.version === cached.version && delta.deadline !== revisionOf(cached).deadline;
      const commits = isUnclear ? null : commitsUpTo(cached, delta);
      return commits ? this.#replay(cached, commits) : this.#catchUp(cached);
    });
  }

  /** Runs `task` with the game to itself on this node. It may be run more than once. */
  withGame<T>(id: string, task: Task<T>): Promise<T> {
    return this.#queues.run(id, () => this.#run(id, task, false));
  }

  /** For a round's own node, which is sent all that others do to it, and so checks no outcome. */
  withRound<T>(id: string, task: Task<T>): Promise<T> {
    return this.#queues.run(id, () => this.#run(id, task, true));
  }

  /** Within a task: decides one action and commits what follows. A fault on the way stops the game. */
  async act(before: Game, actor: Seat | null, request: Request | null, decide: Decide) {
    try {
      return await this.#decideAndCommit(before, actor, request, decide);
    } catch (error) {
      if (isFault(error)) void this.abort(before.config.id);
      throw error;
    }
  }

  /** A new table waits in its own queue too, since the store may show it before this returns. */
  open({ game, events }: Change, request: Request | null): Promise<Change> {
    const commit = { before: null, game, events, request };
    return this.#queues.run(game.config.id, () => this.commit(commit));
  }

  async commit(commit: Commit): Promise<Change> {
    const { before, game, request } = commit;
    if (before === game && !request) return commit;
    let isNew;
    try {
      isNew = await this.deps.store.commit(commit);
    } catch (failure) {
      if (isOutage(failure)) this.outages.noteFailure(game.config.id);
      if (isOutage(failure) && before !== game) {
        this.#uncertain.add(commit);
        this.#uncertainRetries.set(game.config.id, 0);
      }
      throw failure;
    }
    if (!isNew) throw requestIdReused();
    if (before !== game) this.#publish(commit, true);
    return commit;
  }

  /** Ends a game that cannot go on, with no winner. Through an outage it keeps trying. */
  abort(id: string): Promise<void> {
    return this.#abandon(id).catch((fault: unknown) => {
      this.deps.report(fault, id);
      if (fault instanceof StoreFailure) this.#abortRetries.set(id, RETRY_MS);
    });
  }

  /** Gives the cached games these players' names, by account id. The store has them already. */
  async rename(names: ReadonlyMap<string, string>): Promise<void> {
    const nameOf = ({ accountId, username }: Player) => names.get(accountId) ?? username;
    const renamed = (player: Player) => ({ ...player, username: nameOf(player) });
    const isStale = (game: Game) => game.players.some((each) => each.username !== nameOf(each));
    const replace = (id: string) =>
      this.#queues.run(id, async () => {
        await this.#settle(id);
        const game = this.cache.get(id);
        if (game) this.cache.put({ ...game, players: game.players.map(renamed) });
      });
    await Promise.all(
      this.cache
        .all()
        .filter(isStale)
        .map(({ config }) => replace(config.id)),
    );
  }

  /** For a call about one game: if its rules fail in `read`, it stops and the caller gets the error. */
  abortOnFault<T>({ config: { id } }: Game, read: () => T): T {
    try {
      return read();
    } catch (fault) {
      void this.abort(id);
      throw fault;
    }
  }

  /** For a call about many: if one game's rules fail in `read`, it stops and this gives null. */
  skipOnFault<T>(game: Game, read: () => T): T | null {
    try {
      return this.abortOnFault(game, read);
    } catch (fault) {
      this.deps.report(fault, game.config.id);
      return null;
    }
  }

  idle(): Promise<void> {
    return this.#queues.drained();
  }

  async stop(): Promise<void> {
    this.#abortRetries.stop();
    this.#uncertainRetries.stop();
    await this.idle();
    this.cache.stop();
  }

  readonly #abandon = (id: string) =>
    this.withGame(id, async (game) => {
      if (!isOver(game)) await this.#decideAndCommit(game, null, null, abandoned);
    });

  #decideAndCommit(before: Game, actor: Seat | null, request: Request | null, decide: Decide) {
    const now = this.deps.time.now();
    const { id, seed } = before.config;
    const context = moveContext(before, now, chanceFrom(seed), this.rounds().worldOf(id));
    const facts = orThrow(withOpening(before, decide(context), context.chance));
    const { game, events } = record(before, facts, now, actor);
    const recording = isOver(game) ? this.rounds().unsavedRecording(id) : undefined;
    return this.commit({ before, game, events, request, recording });
  }

  async #run<T>(id: string, task: Task<T>, ownsRound: boolean): Promise<T> {
    try {
      if (this.#uncertain.has(id)) await this.#settle(id);
      const cached = this.cache.get(id);
      let game = cached ?? (await this.#load(id));
      if (!game) throw noSuchGame(id);
      if (ownsRound && !this.deps.cluster.membership.holdsLocks()) game = await this.#catchUp(game);

      for (let tries = 1, isCurrent = !cached; ; tries++, isCurrent = true) {
        const tried: Game = game;
        try {
          const result = await task(tried);
          const hasCommitted = this.cache.get(id) !== tried;
          if (isCurrent || ownsRound || hasCommitted) return result;
          if ((game = await this.#catchUp(tried)) === tried) return result;
        } catch (error) {
          const isConflict = error instanceof CommitConflict && tries < TRIES;
          if (!isConflict && (isCurrent || !(error instanceof Refusal))) throw error;
          if ((game = await this.#catchUp(tried)) !== tried) continue;
          if (!isConflict) throw error;
          game = (await this.#load(id)) ?? tried;
        }
      }
    } catch (error) {
      if (isOutage(error)) this.outages.noteFailure(id);
      throw error;
    }
  }

  /** Clocks, bots and feeds must learn of a commit that held although its call failed. */
  async #settle(id: string): Promise<void> {
    const held = await this.#uncertain.settle(id);
    if (held) this.#publish(held, true);
  }

  /** All who ask before the load begins share it. */
  #loadOnce(id: string): Promise<Game | null> {
    const waiting = this.#loads.get(id);
    if (waiting) return waiting;
    const forget = () => this.#loads.get(id) === load && this.#loads.delete(id);
    const load: Promise<Game | null> = this.#queues.run(id, async () => {
      forget();
      await this.#settle(id);
      const cached = this.cache.get(id);
      return cached ? this.#catchUp(cached) : this.#load(id);
    });
    this.#loads.set(id, load);
    load.catch(forget);
    return load;
  }

  async #load(id: string): Promise<Game | null> {
    const game = await this.deps.store.load(id);
    if (game) this.cache.put(game);
    return game;
  }

  #changesSince(known: Game): Promise<GameDelta | null> | null {
    return isOver(known) ? null : this.deps.cluster.catchUp.changesSince(revisionOf(known));
  }

  /** Gives the same object if nothing has changed. */
  async #catchUp(known: Game): Promise<Game> {
    const delta = await this.#changesSince(known);
    if (!delta) return known;
    const commits = commitsUpTo(known, delta);
    // With no way from here to there, the database was set back or edited.
    return commits?.length ? this.#replay(known, commits) : ((await this.#load(delta.id)) ?? known);
  }

  #replay(known: Game, commits: readonly Commit[]): Game {
    for (const commit of commits) this.#publish(commit, false);
    return commits.at(-1)?.game ?? known;
  }

  #publish(commit: Commit, isOwn: boolean): void {
    const { game } = commit;
    this.outages.noteSuccess(game.config.id);
    this.cache.put(game);
    // As `skipOnFault` does, but without its closures, which every move would make for each listener.
    for (const listener of this.#listeners) {
      try {
        listener(commit, isOwn);
      } catch (fault) {
        void this.abort(game.config.id);
        this.deps.report(fault, game.config.id);
      }
    }
  }
}
