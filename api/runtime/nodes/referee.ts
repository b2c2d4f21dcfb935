import type { Coordination, Tidings } from '../../../db/cluster.ts';
import { type Commit, Overtaken, type Request } from '../../../db/store.ts';
import { Refusal } from '../../engine/refusal.ts';
import { type Change, type Game, isOver, rulesOf } from '../../engine/table/game.ts';
import { isStored } from '../commit/uncertain-commits.ts';
import { noSuchGame, Referee } from '../commit/executor.ts';
import { ImpatientQueues, isOutage } from '../commit/fail-fast-queues.ts';
import { commitsUpTo, markOf } from '../commit/game-delta.ts';

/** Each try that fails is another node's success, so only a flood of them uses these up. */
const TRIES = 100;

type Task<T> = (game: Game) => Promise<T>;

/** What must be had before a commit. It may refuse, and gives the way to hand it back. */
export type Toll = () => Promise<() => void>;

/**
 * A referee to whom the game in memory is a hint. A commit holds only if the hint was right. Any
 * other outcome is checked against the store, and the task runs again if the game had moved on.
 */
export class SharedReferee extends Referee {
  protected override readonly queues = new ImpatientQueues();
  readonly #looks = new Map<string, Promise<Game | null>>();
  readonly #tolls = new Map<string, Toll[]>();
  /** The games whose running task has committed, which shows that its hint was right. */
  readonly #proven = new Set<string>();
  readonly #openings: ((game: Game) => void)[] = [];

  constructor(
    private readonly coordination: Coordination,
    ...rest: ConstructorParameters<typeof Referee>
  ) {
    super(...rest);
  }

  hint(id: string): Game | undefined {
    return this.shelf.get(id);
  }

  /** Never from within the game's queue. All who ask before a look begins share it. */
  override peek(id: string): Promise<Game | null> {
    const waiting = this.#looks.get(id);
    if (waiting) return waiting;
    const forget = () => this.#looks.get(id) === look && this.#looks.delete(id);
    const look: Promise<Game | null> = this.queues.run(id, () => {
      forget();
      const hint = this.hint(id);
      return hint ? this.#catchUp(hint) : this.#fetch(id);
    });
    this.#looks.set(id, look);
    look.catch(forget);
    return look;
  }

  /** Takes in news that may be late, repeated or incomplete. */
  hear(tidings: Tidings): Promise<void> {
    return this.queues.run(tidings.id, async () => {
      const hint = this.hint(tidings.id);
      if (!hint) return;
      // A deadline can move either way, so only the store knows which of two is the newer.
      const isUnclear =
        tidings.version === hint.version && tidings.deadline !== markOf(hint).deadline;
      const commits = isUnclear ? null : commitsUpTo(hint, tidings);
      if (!commits) await this.#catchUp(hint);
      else for (const commit of commits) this.publish(commit, false);
    });
  }

  override withGame<T>(id: string, task: Task<T>): Promise<T> {
    return this.#run(id, task, false);
  }

  /** A round's own node hears of all that others do to it, for as long as it holds the lock. */
  override withRound<T>(id: string, task: Task<T>): Promise<T> {
    return this.#run(id, task, true);
  }

  /** Hears of a new table before its commit. */
  onOpening(listener: (game: Game) => void): void {
    this.#openings.push(listener);
  }

  override open(opening: Change, request: Request | null): Promise<Change> {
    for (const listener of this.#openings) listener(opening.game);
    return super.open(opening, request);
  }

  /** For the commit that is being decided. */
  charge(id: string, toll: Toll): void {
    this.#tolls.set(id, [...(this.#tolls.get(id) ?? []), toll]);
  }

  override async commit(commit: Commit): Promise<Change> {
    const { before, game, request } = commit;
    const { id } = game.charter;
    const tolls = this.#tolls.get(id) ?? [];
    this.#tolls.delete(id);
    const refunds = [];
    try {
      for (const toll of tolls) refunds.push(await toll());
      const change = await super.commit(commit);
      if (before && (before !== game || request)) this.#proven.add(id);
      return change;
    } catch (error) {
      for (const refund of refunds) refund();
      throw error;
    }
  }

  /**
   * The hint stays, so that the next catching up tells viewers of a commit that held. A round cannot
   * wait for that, since it would commit the same tick again.
   */
  protected override async recover(commit: Commit, failure: unknown): Promise<boolean> {
    if (!isOutage(failure) || !rulesOf(commit.game).realTime) return false;
    const hasHeld = commit.events.length > 0 && (await isStored(this.store, commit));
    if (hasHeld) this.publish(commit);
    return hasHeld;
  }

  #run<T>(id: string, task: Task<T>, isTrusting: boolean): Promise<T> {
    const run = () => this.#try(id, task, isTrusting).finally(() => this.#proven.delete(id));
    return this.queues.run(id, run).catch((failure: unknown) => {
      if (isOutage(failure)) this.outages.noteFailure(id);
      throw failure;
    });
  }

  async #try<T>(id: string, task: Task<T>, isTrusting: boolean): Promise<T> {
    const hint = this.hint(id);
    let game = hint ?? (await this.#fetch(id));
    if (!game) throw noSuchGame(id);
    let isCurrent = !hint;
    if (isTrusting && !this.coordination.presence.isSure()) game = await this.#catchUp(game);

    for (let tries = 1; ; tries++, isCurrent = true) {
      const tried: Game = game;
      const [outcome] = await Promise.allSettled([Promise.resolve(tried).then(task)]);
      if (outcome.status === 'fulfilled') {
        if (isCurrent || isTrusting || this.#proven.has(id)) return outcome.value;
        if ((game = await this.#catchUp(tried)) === tried) return outcome.value;
      } else if (outcome.reason instanceof Overtaken && tries < TRIES) {
        game = await this.#catchUp(tried);
      } else {
        if (isCurrent || !(outcome.reason instanceof Refusal)) throw outcome.reason;
        if ((game = await this.#catchUp(tried)) === tried) throw outcome.reason;
      }
    }
  }

  async #fetch(id: string): Promise<Game | null> {
    const game = await this.store.load(id);
    if (game) this.shelf.put(game);
    return game;
  }

  /** Gives the same object if nothing has changed. */
  async #catchUp(known: Game): Promise<Game> {
    const tidings = isOver(known) ? null : await this.coordination.since(markOf(known));
    if (!tidings) return known;
    const commits = commitsUpTo(known, tidings) ?? [];
    for (const commit of commits) this.publish(commit, false);
    // With no way from here to there, the database was set back or edited.
    return commits.at(-1)?.game ?? (await this.#fetch(tidings.id)) ?? known;
  }
}
