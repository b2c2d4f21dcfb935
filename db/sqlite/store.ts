import { type Store, StoreFailure } from '../store.ts';
import { accountReads } from '../queries/accounts.ts';
import { claim } from './files/file-lock.ts';
import { attempt } from './connection.ts';
import { gameReads } from '../queries/games.ts';
import { connect } from './migrate.ts';
import { planOf } from './plan.ts';
import { scribeFor } from './writer/thread-client.ts';
import { stepMakers } from './writer/statements.ts';
import { type WriteListeners, writesOn } from './writer/writer.ts';

interface Options extends Partial<WriteListeners> {
  /** Whether to write on another thread. A database in memory cannot, and has no disk to wait for. */
  readonly hasScribe?: boolean;
}

type Reads = Record<string, (...input: never[]) => Promise<unknown>>;

function open(file: string, { onCommit, onFileNews, hasScribe }: Options): Store {
  const release = claim(file);
  let loss: StoreFailure | undefined;
  const listeners: WriteListeners = {
    onCommit,
    onFileNews(news) {
      if (news.type === 'lost') loss = new StoreFailure(news.reason);
      onFileNews?.(news);
    },
  };

  /** After a loss, reads could mix the pages of two databases. */
  function untilLost<Some extends Reads>(reads: Some): Some {
    const guarded = Object.entries(reads).map(([name, read]) => [
      name,
      (...input: never[]) => (loss ? Promise.reject(loss) : read(...input)),
    ]);
    return Object.fromEntries(guarded) as Some;
  }

  try {
    const db = connect(file);
    const make = stepMakers(db);
    const isThreaded = hasScribe && !db.$client.memory;
    const { carryOut, restartClocks, probe, close, ...accountWrites } = isThreaded
      ? scribeFor(file, listeners)
      : writesOn(db, listeners);
    return {
      accounts: { ...untilLost(accountReads(db)), ...accountWrites },
      games: {
        ...untilLost(gameReads(db)),
        commit: (commit) => carryOut(planOf(make, commit)),
        restartClocks,
      },
      probe,
      async close() {
        if (isThreaded) {
          // The thread closes last, since it knows whether the log may be copied into the database.
          await probe().catch(() => undefined);
          db.$client.close();
          loss ??= new StoreFailure('The database is closed.');
        }
        await close();
        release();
      },
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** Opens the file for this process alone, creating and migrating it as needed. */
export const openSqlite = (file: string, options: Options = {}) =>
  attempt(() => open(file, options));
