import { LRUCache } from 'lru-cache';
import type { CommitPlan } from '../../commit-plan.ts';
import { CommitConflict } from '../../errors.ts';
import type { Dialect, Statement, Values } from '../../queries/dialect.ts';
import type { OnTransaction, Store } from '../../store.ts';
import { attempt, type Connection } from '../connection.ts';
import { FileGuard, type FileEvent } from '../files/file-guard.ts';
import { type Fold, JournalWriter } from '../journal/journal-writer.ts';
import { CommitGroup } from './commit-group.ts';
import { ratingWriter } from './ratings.ts';
import { type Step, stepRunner } from './statements.ts';

/** All that writes to the database. Its arguments and results are plain data. */
export interface Writer extends Pick<Dialect, 'write'>, Pick<Store, 'probe' | 'close'> {
  /** False, with nothing stored, if the request id is used. */
  readonly commit: (
    steps: readonly Step[],
    rated: CommitPlan['rated'],
    fold: Fold | null,
  ) => Promise<boolean>;
  readonly append: JournalWriter['append'];
}

export interface WriterListeners {
  readonly onTransaction?: OnTransaction;
  readonly onFileEvent: (event: FileEvent) => void;
}

/** Closing it closes the connection. */
export function writerOn(db: Connection, { onTransaction, onFileEvent }: WriterListeners): Writer {
  const { $client: sqlite } = db;
  const guard = sqlite.memory ? null : new FileGuard(sqlite, onFileEvent);
  const group = new CommitGroup(db, onTransaction, () => guard?.loss() ?? null);
  const [run, rate] = [stepRunner(db), ratingWriter(db)];
  const journal = new JournalWriter(db, group);
  const prepared = new LRUCache({ max: 200, memoMethod: (text: string) => sqlite.prepare(text) });

  function execute({ sql, params, isRequired }: Statement): Values[] {
    const statement = prepared.memo(sql);
    if (statement.reader) return statement.all(params) as Values[];
    if (statement.run(params).changes > 0 || !isRequired) return [];
    throw new CommitConflict('The row has changed since it was read.');
  }

  return {
    append: (entry, expected) => journal.append(entry, expected),
    commit: (steps, rated, fold) =>
      journal.writeWith(fold, () => {
        const isNew = run(steps);
        if (isNew && rated) rate(rated.mode, rated.finishes);
        return isNew;
      }),
    write: (statements) => group.write(() => statements.map(execute)),
    probe: () => group.probe(),
    close: () =>
      attempt(() => {
        journal.removeSpent();
        group.flush();
        (guard ?? sqlite).close();
      }),
  };
}
