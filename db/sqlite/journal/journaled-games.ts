import type { Time } from '../../../api/concurrency/time.ts';
import { evolve } from '../../../api/engine/table/evolve.ts';
import { type GameEvent, isTableFact } from '../../../api/engine/table/facts.ts';
import { type Game, rulesOf } from '../../../api/engine/table/game.ts';
import { type CommitPlan, planOf, planOfFold } from '../../commit-plan.ts';
import { BadRows, CommitConflict } from '../../errors.ts';
import { receiptRow } from '../../rows.ts';
import type { Commit, GameStore, Request } from '../../store.ts';
import type { Step } from '../writer/statements.ts';
import type { Writer } from '../writer/writer.ts';
import { FoldSchedule } from './fold-schedule.ts';
import type { Entry } from './table.ts';

/** A game that has moves in the journal, or is about to. */
interface Unfolded {
  /** As its rows have it. */
  folded: Game;
  /** With the entries. */
  latest: Game;
  entries: Entry[];
  /** Each of these settles, without rejecting, once that write has ended. */
  committing: Promise<unknown> | null;
  /** A commit that takes the entries along is both. */
  folding: Promise<unknown> | null;
  /** Its last fold failed. The next commit takes the entries along, so its caller learns why. */
  isStuck: boolean;
}

export interface JournalOptions {
  readonly time?: Pick<Time, 'uptime' | 'after'>;
  /** Uses the journal for every move, however few there are. */
  readonly isAlwaysUsed?: boolean;
}

type Reads = Omit<GameStore, 'commit'>;

/** Only such a move changes nothing that lists, ratings or quotas read. */
const isPlainMove = (commit: Commit): commit is Commit & { before: Game } =>
  commit.before?.status === 'STARTED' &&
  commit.before.config === commit.game.config &&
  commit.events.length > 0 &&
  !commit.events.some(({ fact }) => isTableFact(fact)) &&
  !rulesOf(commit.game).realTime;

/** An account's id has no space. */
const keyOf = ({ accountId, requestId }: Omit<Request, 'fingerprint'>) =>
  `${accountId} ${requestId}`;

const eventsAfter = (entries: readonly Entry[], version: number) =>
  entries.flatMap(({ events }) => events).filter((event) => event.version > version);

/**
 * The games of a SQLite store. While the server is busy, a move is stored as an entry of the journal,
 * and folded into the tables along with its game's next moves. Reads add what is not folded yet.
 */
export class JournaledGames {
  readonly #games = new Map<string, Unfolded>();
  /** The entries with a request id that are being written or are not folded yet. */
  readonly #requests = new Map<string, Entry>();
  readonly #schedule: FoldSchedule;

  constructor(
    private readonly reads: Reads,
    private readonly writer: Writer,
    private readonly stepsOf: (plan: CommitPlan) => Step[],
    /** The games whose moves the start could not fold. Nothing may be stored in their place. */
    private readonly leftBehind: ReadonlySet<string>,
    private readonly options: JournalOptions = {},
  ) {
    this.#schedule = new FoldSchedule(this.#fold, options.time);
  }

  get store(): GameStore {
    const { reads } = this;
    return {
      ...reads,
      commit: this.#commit,
      load: async (id) => {
        const entries = this.#entriesOf(id);
        const game = await reads.load(id);
        return game && eventsAfter(entries, game.version).reduce(evolve, game);
      },
      list: async (listing) => (await reads.list(listing)).map((game) => this.#upToDate(game)),
      events: async (id, afterVersion, limit) => {
        const entries = this.#entriesOf(id);
        const folded = await reads.events(id, afterVersion, limit);
        const newer = eventsAfter(entries, folded.at(-1)?.version ?? afterVersion);
        // As they will be read once they are folded.
        const copies = JSON.stringify(newer.slice(0, limit - folded.length));
        return [...folded, ...(JSON.parse(copies) as GameEvent[])];
      },
      receipt: async (accountId, requestId) => {
        const entry = this.#requests.get(keyOf({ accountId, requestId }));
        if (!entry?.request || !this.#entriesOf(entry.gameId).includes(entry))
          return reads.receipt(accountId, requestId);
        return receiptRow(entry.request, entry.gameId, entry.afterVersion, entry.events.length);
      },
    };
  }

  /** Folds what it can. The rest stays in the journal, for the next start. */
  async close(): Promise<void> {
    this.#schedule.stop();
    const foldWhenFree = async ([id, held]: [string, Unfolded]) => {
      await held.committing;
      await held.folding;
      this.#fold(id);
      await held.folding;
    };
    await Promise.all([...this.#games].map(foldWhenFree));
  }

  /** It takes the position from memory, since a list may have read only a part of the stored one. */
  #upToDate(read: Game): Game {
    const latest = this.#games.get(read.config.id)?.latest;
    if (!latest || latest.version <= read.version) return read;
    // A rename changes the rows alone.
    const players = latest.players.map((player, index) => ({
      ...player,
      username: read.players[index]?.username ?? player.username,
    }));
    return { ...latest, players };
  }

  #entriesOf(id: string): readonly Entry[] {
    return this.#games.get(id)?.entries ?? [];
  }

  readonly #commit = (commit: Commit): Promise<boolean> => {
    const { before, game, request } = commit;
    if (this.leftBehind.has(game.config.id))
      return Promise.reject(new BadRows('Its last moves could not be folded from the journal.'));
    const held = this.#games.get(game.config.id);
    const sameRequest = request && this.#requests.get(keyOf(request));
    const isDeferred =
      isPlainMove(commit) &&
      (this.#schedule.isBusyWithMove() || this.options.isAlwaysUsed) &&
      !held?.isStuck;

    // Whether this one may be stored, and on top of which rows, depends on how those writes end.
    const underWay =
      held?.committing ??
      (sameRequest && this.#games.get(sameRequest.gameId)?.committing) ??
      (isDeferred ? null : held?.folding);
    if (underWay) return underWay.then(() => this.#commit(commit));
    if (sameRequest) return Promise.resolve(false);

    if (held && !isSameRevision(held.latest, before))
      return Promise.reject(new CommitConflict('The game has changed since it was read.'));
    if (isDeferred) return this.#append(commit, held);
    if (held) return this.#commitWithFold(commit, held);
    const plan = planOf(commit);
    return this.writer.commit(this.stepsOf(plan), plan.rated, null);
  };

  #append({ before, game, events, request }: Commit & { before: Game }, known?: Unfolded) {
    const gameId = game.config.id;
    const held: Unfolded = known ?? {
      ...{ folded: before, latest: before, entries: [] },
      ...{ committing: null, folding: null, isStuck: false },
    };
    const entry = { gameId, afterVersion: before.version, events, request };
    if (!known) this.#games.set(gameId, held);
    if (request) this.#requests.set(keyOf(request), entry);
    const expected = known ? null : { deadline: before.clock?.deadline ?? null };
    return this.#track(held, this.writer.append(entry, expected), (isStored) => {
      if (isStored) {
        held.entries.push(entry);
        held.latest = game;
        this.#schedule.add(gameId);
      } else if (request) {
        this.#requests.delete(keyOf(request));
      }
    });
  }

  #commitWithFold(commit: Commit, held: Unfolded) {
    const plan = planOf(commit, held.folded);
    const fold = { gameId: commit.game.config.id, version: held.latest.version };
    const written = this.writer.commit(this.stepsOf(plan), plan.rated, fold);
    void this.#track(held, written, (isStored) => {
      held.folding = null;
      if (isStored) this.#forget(held, held.entries.length);
    });
    held.folding = held.committing;
    return written;
  }

  /** `ended` runs before the caller goes on. */
  #track(held: Unfolded, written: Promise<boolean>, ended: (isStored: boolean) => void) {
    const end = (isStored: boolean) => {
      held.committing = null;
      ended(isStored);
      this.#release(held);
    };
    held.committing = written.then(end, () => {
      end(false);
    });
    return written;
  }

  readonly #fold = (gameId: string): void => {
    const held = this.#games.get(gameId);
    if (!held || held.entries.length === 0) return;
    if (held.folding) {
      this.#schedule.add(gameId);
      return;
    }
    const {
      folded,
      latest,
      entries: { length: count },
    } = held;
    const write = async () => {
      const steps = this.stepsOf(planOfFold(folded, latest));
      await this.writer.commit(steps, null, { gameId, version: latest.version });
    };
    const end = (isFolded: boolean) => () => {
      held.folding = null;
      held.isStuck = !isFolded;
      if (isFolded) {
        held.folded = latest;
        this.#forget(held, count);
        this.#release(held);
      } else {
        this.#schedule.retry(gameId);
      }
    };
    held.folding = write().then(end(true), end(false));
  };

  /** The array is replaced, since a read may be holding it. */
  #forget(held: Unfolded, count: number): void {
    for (const { request } of held.entries.slice(0, count))
      if (request) this.#requests.delete(keyOf(request));
    held.entries = held.entries.slice(count);
  }

  #release({ entries, committing, folding, latest }: Unfolded): void {
    if (entries.length === 0 && !committing && !folding) this.#games.delete(latest.config.id);
  }
}

const isSameRevision = (one: Game, other: Game | null) =>
  one.version === other?.version && one.clock?.deadline === other.clock?.deadline;
