import { CommitConflict } from '../../errors.ts';
import type { Connection } from '../connection.ts';
import type { CommitGroup } from '../writer/commit-group.ts';
import { entryWriter } from './entry-writer.ts';
import type { Entry } from './table.ts';

/** A game's entries before this version are to be folded. */
export interface Fold {
  readonly gameId: string;
  readonly version: number;
}

/** The deadline that the game's row must have, beside the entry's version; none if it has unfolded moves. */
export type Expected = { readonly deadline: number | null } | null;

interface Row {
  readonly id: number | bigint;
  /** How many of its entries are not folded yet. */
  unfolded: number;
}

type Outcome = 'stored' | 'retry' | 'conflict';

interface Batch {
  readonly moves: [Entry, Expected][];
  readonly outcomes: Promise<Outcome[]>;
}

/**
 * The journal as the writer sees it. A transaction may be rolled back and run again, so what is
 * remembered here changes only after a commit.
 */
export class JournalWriter {
  readonly #unfolded = new Map<string, { entry: Entry; row: Row }[]>();
  /** Rows whose entries are all folded. They go with the next write, which spares an fsync. */
  readonly #spent = new Set<Row>();
  readonly #sql;
  readonly #writeEntry;
  #batch: Batch | null = null;

  constructor(
    db: Connection,
    private readonly group: CommitGroup,
  ) {
    const prepare = (text: string) => db.$client.prepare(text);
    this.#sql = {
      insert: prepare('insert into journal (entries) values (?)'),
      remove: prepare('delete from journal where id = ?'),
      receipt: prepare('select 1 from requests where account = ? and request_id = ?').pluck(),
      game: prepare(
        'select 1 from game_status where id = ? and version = ? and deadline is ?',
      ).pluck(),
    };
    this.#writeEntry = entryWriter(db);
  }

  /** False, with nothing stored, if `requests` has its request id. */
  async append(entry: Entry, expected: Expected): Promise<boolean> {
    const { moves, outcomes } = (this.#batch ??= this.#newBatch());
    const index = moves.push([entry, expected]) - 1;
    const outcome = (await outcomes)[index];
    if (outcome === 'conflict') throw new CommitConflict('The game has changed since it was read.');
    return outcome === 'stored';
  }

  /** Runs `work` after the moves that came before it. If that gives true, the fold shares its transaction. */
  async writeWith(fold: Fold | null, work: () => boolean): Promise<boolean> {
    this.#batch = null;
    if (!fold) return this.group.write(work);
    const { gameId, version } = fold;
    const held = () => this.#unfolded.get(gameId) ?? [];
    const due = held().filter(({ entry }) => entry.afterVersion < version);
    const isDone = await this.group.write(() => {
      if (!work()) return false;
      for (const { entry } of due) this.#writeEntry(entry);
      return true;
    });
    if (!isDone) return false;
    for (const { row } of due) if (--row.unfolded === 0) this.#spent.add(row);
    const left = held().slice(due.length);
    if (left.length > 0) this.#unfolded.set(gameId, left);
    else this.#unfolded.delete(gameId);
    return true;
  }

  /** For the last transaction before closing. If it fails, the next start passes over those rows. */
  removeSpent(): void {
    if (this.#spent.size > 0) this.#withRemoval(() => undefined).catch(() => undefined);
  }

  #newBatch(): Batch {
    const moves: Batch['moves'] = [];
    const written = this.#withRemoval(() => {
      if (this.#batch?.moves === moves) this.#batch = null;
      const outcomes = moves.map(this.#outcomeOf);
      const entries = moves
        .filter((_, index) => outcomes[index] === 'stored')
        .map(([each]) => each);
      if (entries.length === 0) return { outcomes, entries, id: 0 };
      return {
        outcomes,
        entries,
        id: this.#sql.insert.run(JSON.stringify(entries)).lastInsertRowid,
      };
    });
    const outcomes = written.then(
      ({ outcomes, entries, id }) => {
        const row = { id, unfolded: entries.length };
        for (const entry of entries) {
          const held = this.#unfolded.get(entry.gameId);
          if (held) held.push({ entry, row });
          else this.#unfolded.set(entry.gameId, [{ entry, row }]);
        }
        return outcomes;
      },
      (failure: unknown) => {
        // A transaction that could not begin has not run the work above.
        if (this.#batch?.moves === moves) this.#batch = null;
        throw failure;
      },
    );
    return { moves, outcomes };
  }

  readonly #outcomeOf = ([
    { gameId, afterVersion, request },
    expected,
  ]: Batch['moves'][0]): Outcome => {
    if (request && this.#sql.receipt.get(request.accountId, request.requestId)) return 'retry';
    if (expected && !this.#sql.game.get(gameId, afterVersion, expected.deadline)) return 'conflict';
    return 'stored';
  };

  /** SQLite gives a deleted row's id to a new one, so each is handed to one write at a time. */
  async #withRemoval<T>(work: () => T): Promise<T> {
    const spent = [...this.#spent];
    this.#spent.clear();
    try {
      return await this.group.write(() => {
        const result = work();
        for (const { id } of spent) this.#sql.remove.run(id);
        return result;
      });
    } catch (failure) {
      for (const row of spent) this.#spent.add(row);
      throw failure;
    }
  }
}
